"""The Games tab: My games, and games in and out."""
