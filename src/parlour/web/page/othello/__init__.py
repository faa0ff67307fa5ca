"""Othello in a page: a view of `parlour.app.othello`, styled by static/othello.css."""

from parlour.othello.board import Colour
from parlour.web.page.browser import Browser, Page
from parlour.web.page.othello.page import OthelloPage

open_page = OthelloPage


def embed(browser: Browser, black: str, white: str) -> Page:
    """For the workshop. White is the learner's, and is loaded now so that a slip shows at once."""
    page = OthelloPage(browser, black, white)
    page.othello.session.prepare(Colour.WHITE)
    return page
