"""Reading and writing positions and games, one module for each format."""
