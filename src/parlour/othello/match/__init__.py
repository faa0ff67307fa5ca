"""Matches between two players: paired games from balanced openings, with error bars."""
