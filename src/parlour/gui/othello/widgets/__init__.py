"""Widgets that know nothing of Othello."""
