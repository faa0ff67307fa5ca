"""Playing and watching Pac-Man, driven by commands and `advance(now)`."""
