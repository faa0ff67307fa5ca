"""Playing and studying Othello, driven by commands and `advance(now)`."""
