"""The Othello window."""
