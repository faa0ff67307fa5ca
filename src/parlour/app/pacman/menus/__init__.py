"""Pac-Man's menus, as pages of rows."""
