"""Many games of Pac-Man stepped together, in one process or several."""
