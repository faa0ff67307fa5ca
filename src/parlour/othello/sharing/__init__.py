"""Games and problems as pages and pictures that need no other file."""
