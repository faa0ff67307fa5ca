"""Parlour in a browser: `page` and `script` run there, and `build` makes the site of them."""
