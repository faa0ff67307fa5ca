"""`parlour web`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.output import notice, say
from parlour.errors import ParlourError

EXAMPLES = """Examples:

parlour web

parlour web --host 0.0.0.0 --port 8080 --no-open

parlour web --build site"""

_HOST, _PORT = "127.0.0.1", 8000


def web(
    build: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", file_okay=False, help="Write the site here, for any static host."
        ),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")
    ] = _PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other devices connect.")
    ] = _HOST,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not start a browser.")] = False,
) -> None:
    """Play in a browser, or build the site for others to play.

    The first build needs Node.js with npm, and takes a minute or two.
    """
    import threading
    import webbrowser

    from parlour.hosts.site.build.publishing import SiteServer, check_folder, write_site
    from parlour.hosts.site.build.site import make_site

    if build:
        if (host, port) != (_HOST, _PORT):
            raise ParlourError("--build serves nothing, so leave out --host and --port.")
        check_folder(build)
        write_site(make_site(notice), build)
        say(f"The site is in {build}. Copy that folder to any static host.")
        return
    with SiteServer({}, host, port) as server:  # First, so that a port in use is known at once.
        server.site = make_site(notice)
        print(f"Parlour is at {server.address} until you press Ctrl-C.", flush=True)
        if not no_open:  # A browser in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
