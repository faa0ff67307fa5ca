"""The library of games, as the window uses it."""
