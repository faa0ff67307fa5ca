"""Pac-Man and Othello, with opponents you can play, watch think, measure and replace."""

import sys

from parlour.former_names import keep_former_names

__version__ = "1.1.0"

keep_former_names(sys.modules[__name__])
