"""The watchdog's earlier home, kept for programs that import it from here."""

from parlour.parallel.watchdog import watch

__all__ = ["watch"]
