"""Pac-Man in a page: a canvas for the cabinet, and elements for what a canvas does badly."""

from parlour.web.page.pacman.page import PacmanPage as open_page

__all__ = ["open_page"]
