"""The library of other people's games."""
