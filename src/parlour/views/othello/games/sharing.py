"""Copying, sharing and saving what is on the board."""

from collections.abc import Callable
from functools import partial

from parlour.app.othello.games.exports import exports_of
from parlour.app.othello.games.links import othello_fragment
from parlour.app.othello.study.study import Study
from parlour.othello.board_picture import BoardPicture
from parlour.othello.formats.transcript import write_transcript
from parlour.othello.sharing.diagrams import board_png
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice
from parlour.views.host import Ability


def share_choices(
    browser: Browser, study: Study, picture: BoardPicture, quarter_turns: int = 0
) -> list[Choice]:
    """None where nothing can leave the page."""
    if Ability.LINKS not in browser.can:
        return []
    sharing, png = browser.sharing, partial(board_png, picture, quarter_turns)
    whole, so_far = (write_transcript(it.game()) for it in (study.line[-1], study.node))
    choices = [
        Choice(_("Share a link"), lambda: sharing.share_link(othello_fragment(study)), icons.SHARE),
        Choice(_("Copy link"), lambda: sharing.copy_link(othello_fragment(study)), icons.COPY),
        whole and Choice(_("Copy the moves"), partial(sharing.copy, whole), icons.COPY),
        so_far not in ("", whole)
        and Choice(_("Copy the moves so far"), partial(sharing.copy, so_far), icons.COPY),
        Choice(_("Copy the board as text"), partial(sharing.copy, str(picture.board)), icons.COPY),
        _has_pictures(browser)
        and Choice(_("Copy a picture"), lambda: sharing.copy_picture(png()), icons.COPY),
        Choice(_("Save as a file"), partial(ask_to_save, browser, study, png), icons.DOWNLOAD),
    ]
    return [it for it in choices if isinstance(it, Choice)]


def ask_to_save(browser: Browser, study: Study, png: Callable[[], bytes]) -> None:
    save = partial(browser.files.save, _("Save as a file"))
    choices = [
        Choice(it.label, partial(save, it.name, it.write), note=it.note)
        for it in exports_of(study, browser.notify)
    ]
    if _has_pictures(browser):
        picture = partial(save, "board.png", lambda path: path.write_bytes(png()))
        choices.append(Choice(_("Picture"), picture, note=_("The board as it is shown")))
    browser.dialogs.menu(_("Save as a file"), choices)


def _has_pictures(browser: Browser) -> bool:
    """They need Pillow, which only a host with files of its own has."""
    return Ability.FILES_IN_PLACE in browser.can
