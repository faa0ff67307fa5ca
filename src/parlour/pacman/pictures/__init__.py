"""How a maze and its actors look, on the page, in a GIF and in a notebook."""
