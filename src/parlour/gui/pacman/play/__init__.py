"""Games, settings and high scores, free of any toolkit, so that the terminal shares them."""
