"""The archive: importing and searching games, a position in them, and a player's report."""
