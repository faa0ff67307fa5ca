"""Programs that play Pac-Man, the model they plan on, and games without a window."""
