"""Positions to practise, the record of how that went, and when each is due again."""
