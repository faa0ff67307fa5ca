"""Rating a player against fixed opponents, and against perfect play in fixed endgames."""
