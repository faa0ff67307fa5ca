"""Othello: rules, players and tools."""
