"""The board: what it shows, how that is painted, and its widget."""
