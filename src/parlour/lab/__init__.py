"""Experiments on both games. Each `compare_...` function returns rows, ready to print or plot."""
