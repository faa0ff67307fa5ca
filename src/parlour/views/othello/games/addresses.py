"""Where an event's screens are."""

from urllib.parse import quote

from parlour.views.othello.view import GAMES


def event_address(name: str) -> str:
    return f"othello/event/{quote(name, safe='')}" if name else GAMES


def losses_address(event: str = "") -> str:
    return f"othello/losses/{quote(event, safe='')}".rstrip("/")
