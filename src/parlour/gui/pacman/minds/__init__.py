"""The overlay that shows how the ghosts think."""
