"""`parlour web`."""

from pathlib import Path
from typing import Annotated

import typer

from parlour.cli.output import notice, say
from parlour.errors import ParlourError

EXAMPLES = """Examples:

parlour web

parlour web --host 0.0.0.0 --port 8080 --no-open

parlour web --build site --library"""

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
    library: Annotated[
        bool, typer.Option("--library", help="Publish your library of Othello games with it.")
    ] = False,
    with_comments: Annotated[
        bool, typer.Option("--with-comments", help="Publish their comments and variations too.")
    ] = False,
    with_own_games: Annotated[
        bool, typer.Option("--with-own-games", help="Publish the games that you played too.")
    ] = False,
) -> None:
    """Play in a browser, or build the site for others to play.

    The first build needs Node.js with npm, and takes a minute or two.
    """
    import threading
    import webbrowser

    from parlour.hosts.site.build.publishing import SiteServer, check_folder, write_site
    from parlour.hosts.site.build.site import make_site

    if (with_comments or with_own_games) and not library:
        raise ParlourError("--with-comments and --with-own-games need --library.")
    games = _packed_library(with_comments, with_own_games) if library else b""
    if build:
        if (host, port) != (_HOST, _PORT):
            raise ParlourError("--build serves nothing, so leave out --host and --port.")
        check_folder(build)
        write_site(make_site(notice, games), build)
        say(f"The site is in {build}. Copy that folder to any static host.")
        return
    with SiteServer({}, host, port) as server:  # First, so that a port in use is known at once.
        server.site = make_site(notice, games)
        print(f"Parlour is at {server.address} until you press Ctrl-C.", flush=True)
        if not no_open:  # A browser in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()


def _packed_library(with_comments: bool, with_own_games: bool) -> bytes:
    from parlour.othello.library import Library

    content, count = Library().packed(with_comments, with_own_games)
    if own := Library().count() - count:
        notice(f"Games of your own are left out ({own:,}): --with-own-games publishes them.")
    if not count:
        raise ParlourError("The library has no game to publish. Import some first.")
    notice(f"Games to publish: {count:,}, in {len(content) / 1e6:.1f} MB.")
    return content
