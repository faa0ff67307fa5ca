"""Playing: setups, a game in progress, its controls and sound, scores and kept games."""
