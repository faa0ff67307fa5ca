"""The opening book: searched positions whose values are backed up by negamax."""
