"""Othello: views of `parlour.app.othello`. `page` has the table of its screens."""

from parlour.views.othello.page import OthelloPage

open_page = OthelloPage
