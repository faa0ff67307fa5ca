"""Both games in a terminal."""
