"""Opening, pasting and saving games, and keeping the session between runs."""
