"""Many games stepped together: Othello by kernels, and Pac-Man in one process or several."""
