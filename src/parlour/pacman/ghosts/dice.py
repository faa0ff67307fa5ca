"""The ghosts' random generator."""

from dataclasses import dataclass


@dataclass(slots=True)
class Dice:
    """A linear congruential generator. Unlike `random.Random`, it is one integer to copy."""

    value: int

    def roll(self, sides: int) -> int:
        """A number from 0 to `sides` - 1."""
        # Knuth's MMIX constants. The high bits are the random ones.
        self.value = (self.value * 6364136223846793005 + 1442695040888963407) % 2**64
        return self.value * sides >> 64
