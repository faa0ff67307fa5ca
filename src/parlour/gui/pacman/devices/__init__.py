"""Sound and gamepads, through SDL."""
