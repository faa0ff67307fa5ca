"""The Study tab: the board, and the panels under it."""
