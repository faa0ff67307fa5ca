"""Our players as engines for other programs."""
