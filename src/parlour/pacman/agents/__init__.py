"""Programs that play Pac-Man, the model they plan on, and games with nothing shown."""
