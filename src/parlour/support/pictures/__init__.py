"""Drawings as plain data, and the painters that turn them into SVG or pixels."""
