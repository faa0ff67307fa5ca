"""The game itself, a tick at a time, with the arcade's tables."""
