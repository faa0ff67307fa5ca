"""The two places where the page's Python runs: natively behind a local server, or in a browser."""
