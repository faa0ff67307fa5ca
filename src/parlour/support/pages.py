"""HTML pages that need no other file."""

import json
from html import escape


def whole_page(title: str, style: str, body: str) -> str:
    """`title` is text, and `body` is HTML."""
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def script_data(value: object) -> str:
    """JSON that cannot end the script in which it stands."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def framed(page: str, title: str, height: int) -> str:
    """A page to put inside another, such as a notebook, where neither restyles the other."""
    # Without a base, a link within the page would load the outer page into the frame.
    page = page.replace("<head>", '<head><base href="about:srcdoc">', 1)
    return (
        f'<iframe title="{escape(title)}" sandbox="allow-scripts" height="{height}" '
        f'style="width: 100%; border: 0" srcdoc="{escape(page)}"></iframe>'
    )
