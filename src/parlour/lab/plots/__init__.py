"""A plot for each experiment. Each module's `draw` fills a canvas that `canvas.render` gives it."""
