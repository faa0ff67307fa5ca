"""`parlour web`."""

from pathlib import Path
from typing import Annotated

import typer

EXAMPLES = """Examples:

parlour web --build site
"""


def web(
    build: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Write the site here, for any static host.")
    ],
) -> None:
    """Play in a browser."""
    from parlour.web.build.site import build_site

    build_site(build)
