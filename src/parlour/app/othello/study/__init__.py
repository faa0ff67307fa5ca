"""Looking into a game: its lines, live scores and review."""
