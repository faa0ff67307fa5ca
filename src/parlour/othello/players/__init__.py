"""The players that can be chosen by name, and the ten levels."""
