"""Othello: a view of `parlour.app.othello`."""

from parlour.views.othello.page import OthelloPage

open_page = OthelloPage
