"""Pac-Man: a view of `parlour.app.pacman`."""

from parlour.views.pacman.page import PacmanPage

open_page = PacmanPage
