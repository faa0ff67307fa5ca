"""Othello in a page: a view of `parlour.app.othello`, styled by static/othello.css."""

from parlour.web.page.othello.page import OthelloPage

open_page = embed = OthelloPage
