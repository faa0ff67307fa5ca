"""The one HTML file, which is all that shows until Python answers."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from string import Template

from parlour.support.translation import N_, _, language, languages, set_language
from parlour.views.dom import Child, flatten

DESCRIPTION = "Pac-Man and Othello, with opponents you can play, watch think and replace"
PICTURES = ("board.svg", "maze.svg", "icon-192.png", "icon-512.png")
WORDS = {
    "again": N_("Try again"),
    "home": N_("All games"),
    "downloading": N_("Downloading…"),
    "starting": N_("Starting…"),
    "building": N_("Preparing the workshop, this once. It takes a few minutes."),
    "failed": N_("Parlour could not start."),
    "offline": N_("Part of the game could not be downloaded. Check your connection."),
    "old": N_("This browser is too old for Parlour. Try a newer Chrome, Edge, Firefox or Safari."),
    "disconnected": N_(
        "Parlour is disconnected. If its command has stopped, run it again to carry on."
    ),
}
"""What the script says for itself."""

_HERE = Path(__file__).parent


def index_page(
    script: str, pictures: Mapping[str, str], head: str = "", home: Callable[[], Child] = list
) -> bytes:
    """`pictures` has the paths of `PICTURES`. `home` is shown while Python starts."""
    style = "".join(path.read_text("utf-8") for path in _style_sheets())
    for name, path in pictures.items():
        style = style.replace(f"url({name})", f"url({path})")
    page = Template((_HERE / "index.html").read_text("utf-8")).substitute(
        description=DESCRIPTION,
        icon=pictures["icon-192.png"],
        head=head,
        style=style,
        texts=json.dumps(_texts(home)).replace("<", "\\u003c"),
        script=script,
    )
    return page.encode()


def picture(name: str) -> bytes:
    from parlour.views.home import pictures  # which loads both games

    return pictures.picture(name)


def _style_sheets() -> list[Path]:
    base, film = _HERE / "base.css", _HERE.parent / "course" / "show" / "film.css"
    return [base, *sorted(set(_HERE.rglob("*.css")) - {base}), film]


def _texts(home: Callable[[], Child]) -> dict[str, object]:
    texts: dict[str, object] = {}
    before = language()
    for code in languages():
        set_language(code)
        words = {key: _(text) for key, text in WORDS.items()}
        texts[code] = {"words": words, "home": flatten([home()], [])}
    set_language(before)
    return texts
