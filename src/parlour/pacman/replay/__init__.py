"""Recording games, winding them back, and playing them again."""
