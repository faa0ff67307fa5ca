"""Opening the page, for every command that does."""

import signal
from collections.abc import Callable
from contextlib import closing, nullcontext
from typing import Annotated, NamedTuple

import typer

from parlour.cli.output import notice

PortOption = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="Serve the page here, not on any free port."),
]
NoOpenFlag = Annotated[
    bool, typer.Option("--no-open", help="Print the page's address, and start no browser.")
]


class Serving(NamedTuple):
    port: int | None
    no_open: bool

    @property
    def is_wanted(self) -> bool:
        """Without a display, either option says that a browser elsewhere will come."""
        from parlour.hosts.local.opening import has_display

        return self.no_open or self.port is not None or has_display()


def show_page(serving: Serving, page: str = "", **options: object) -> None:
    """Serve until Ctrl-C. With `options`, the page starts what they ask for."""
    from parlour.hosts.local.opening import browser_opened, has_display
    from parlour.hosts.local.server import LocalServer
    from parlour.views.address import LAUNCH

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the tabs can save
    with closing(LocalServer(serving.port or 0, {page: options} if options else {})) as server:
        server.expect_a_tab()
        address = server.address + (f"#{page}/{LAUNCH}" if options else page and f"#{page}")
        print(f"Parlour is at {address} until you press Ctrl-C.", flush=True)
        with browser_opened(address) if has_display() and not serving.no_open else nullcontext():
            server.serve_forever()


def offer_terminal(page: str, play: Callable[[], None]) -> None:
    """With no display, serve the page for a browser elsewhere while the game plays here."""
    import threading

    from parlour.hosts.local.server import LocalServer

    with closing(LocalServer()) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = server.address + (page and f"#{page}")
        notice(f"There is no display, so Parlour plays in this terminal. Its page is at {address}")
        play()
