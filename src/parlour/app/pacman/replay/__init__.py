"""Watching a replay, and taking it over."""
