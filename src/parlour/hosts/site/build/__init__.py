"""Building and serving the site. This runs on the desktop."""
