"""Bringing a game in, from a paste or a file. It is only looked at until it is changed."""

from functools import partial
from pathlib import Path

from parlour.app.links import kind_of
from parlour.app.othello.application import Othello
from parlour.app.othello.games.files import Collection
from parlour.app.othello.games.friend_links import friend_fragment, is_friend_link, read_friend_link
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice, Dialog, Fields
from parlour.views.dom import h
from parlour.views.host import Ability


def open_text(browser: Browser, othello: Othello, text: str) -> None:
    """Games in any format, or a link."""
    if is_friend_link(text):
        browser.address.go(friend_fragment(read_friend_link(text)).removeprefix("#"))
    elif kind_of(text):
        study = othello.games.find(text).study
        browser.address.go(othello.games.address_of(study.record, study.node))
    else:
        othello.reader.read_text(text, partial(_show, browser, othello))


def open_files(browser: Browser, othello: Othello, paths: list[Path]) -> None:
    if any(path.suffix.lower() == ".zip" for path in paths):
        offer = _("Import the games of this zip into the archive?")
        browser.dialogs.confirm(_("Import games"), offer, partial(_import, browser, othello, paths))
    else:
        othello.reader.read_files(paths, partial(_show, browser, othello))


def choose_file(browser: Browser, othello: Othello) -> None:
    if Ability.LINKS in browser.can:
        browser.files.choose(_("Open a file"), partial(open_files, browser, othello), many=True)


def opening_choices(browser: Browser, othello: Othello) -> list[Choice]:
    paste = Choice(_("Paste a game"), partial(ask_for_text, browser, othello), icons.COPY)
    file = Choice(_("Open a file"), partial(choose_file, browser, othello), icons.FILE)
    return [paste, file] if Ability.LINKS in browser.can else [paste]


def ask_for_text(browser: Browser, othello: Othello) -> None:
    """A browser does not let a page read the clipboard unasked. A refused text stays."""

    def accept(fields: Fields) -> None:
        open_text(browser, othello, fields["text"])

    box = h(
        "textarea", name="text", rows=6, autocapitalize="off", spellcheck="false", autofocus=True
    )
    prompt = _("A link, moves such as f5d6c3, a board string, GGF, SGF or PGN:")
    content = h("label", prompt, box, class_="field")
    browser.dialogs.show(Dialog(_("Paste a game"), lambda: content, _("Open"), accept, stays=True))


def _import(browser: Browser, othello: Othello, paths: list[Path]) -> None:
    othello.archive.import_copies(paths)
    browser.address.go("othello/archive")


def _show(browser: Browser, othello: Othello, collection: Collection) -> None:
    """Going to a game closes any dialog."""
    if collection.is_several:
        browser.address.go("othello/file")
        return
    if collection.rows:
        browser.address.go(othello.games.address_of(collection.rows[0].record))
    browser.notify(" ".join([*collection.problems, *collection.notices]))
