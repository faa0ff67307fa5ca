"""Othello in a page: a view of `parlour.app.othello`, styled by static/othello.css."""

from parlour.othello.board import Colour
from parlour.views.browser import Browser, Page
from parlour.views.othello.page import OthelloPage

open_page = OthelloPage


def embed(browser: Browser, black: str, white: str) -> Page:
    """For the workshop. White is the learner's, and is loaded now so that a slip shows at once."""
    page = OthelloPage(browser, black, white)
    page.othello.session.prepare(Colour.WHITE)
    return page
