"""Self-play and fitting, which make the engine's weights."""
