"""Pac-Man in a page: a canvas for the cabinet, and elements for what a canvas does badly."""

from typing import Any

from parlour.app.pacman.host import Choices
from parlour.views.browser import Browser, Page
from parlour.views.pacman.page import PacmanPage

open_page = PacmanPage


def embed(browser: Browser, **options: Any) -> Page:
    """For the workshop. The options are the command line's."""
    return PacmanPage(browser, Choices(**options))
