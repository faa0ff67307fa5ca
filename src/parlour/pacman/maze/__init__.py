"""Mazes: their tiles, their files, their checker, and random ones."""
