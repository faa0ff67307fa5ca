"""The Play tab: setting a game up, and playing it."""
