"""The Othello window.

A view of `parlour.app.othello`. Start at `window`, which builds everything.
"""
