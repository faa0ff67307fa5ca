"""Bringing games into the archive."""

from functools import partial
from pathlib import Path

from parlour.app.othello.games.library.archive import Archive
from parlour.app.othello.games.library.wording import count_games
from parlour.othello.library import ImportReport
from parlour.othello.library.library import WTHOR_ADDRESS
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dom import Child, h
from parlour.views.host import Ability
from parlour.views.widgets import button, icon_button

_SHOWN_REMARKS = 200


def choose_files(browser: Browser, archive: Archive) -> None:
    def take(paths: list[Path]) -> None:
        if Ability.FILES_IN_PLACE in browser.can:
            archive.import_games(paths[0])
        else:
            archive.import_copies(paths)

    browser.files.choose(_("Import games"), take, many=True, folders=True)


def invitation(browser: Browser, archive: Archive) -> Child:
    link = h("a", _("Download WTHOR"), href=WTHOR_ADDRESS, target="_blank", rel="noreferrer")
    link.attributes["class_"] = "button"
    return h(
        "section",
        h("h2", _("Prepare for your opponents")),
        h("p", _("See what is played in any position, how a player opens, and spar against that.")),
        h(
            "p",
            _(
                "WTHOR is a free database of over 100,000 tournament games. Import its zip, or its "
                ".wtb, .jou and .trn files together. PGN, SGF, GGF and lists of moves work too."
            ),
            class_="muted",
        ),
        link,
        button(_("Import games"), partial(choose_files, browser, archive), style="primary"),
        class_="card prose",
    )


def progress(archive: Archive) -> Child:
    """Of the import that is running, or else what the last one did."""
    if (fraction := archive.imported_fraction) is not None:
        words = _("Importing: {share}").format(share=f"{fraction:.0%}")
        bar = h("progress", value=fraction, aria_label=_("Importing"))
        stop = button(_("Stop"), archive.stop_import)
        return h("div", h("div", h("b", words), bar), stop, class_="card importing")
    if not (report := archive.report):
        return None
    dismiss = icon_button(icons.CLOSE, _("Dismiss"), archive.dismiss_report)
    return h("div", h("div", _account(report), role="status"), dismiss, class_="card importing")


def _account(report: ImportReport) -> Child:
    remarks = [*report.problems, *report.notices]
    lines = [
        h("p", text, class_="trouble" if number < len(report.problems) else "muted")
        for number, text in enumerate(remarks[:_SHOWN_REMARKS])
    ]
    if (rest := len(remarks) - _SHOWN_REMARKS) > 0:
        more = ngettext("{count} more is not listed.", "{count} more are not listed.", rest)
        lines.append(h("p", more.format(count=rest)))
    known = _("Already here: {games}").format(games=count_games(report.repeated))
    return [
        h("b", _("Added: {games}").format(games=count_games(report.added))),
        bool(report.repeated) and h("p", known, class_="muted"),
        report.cancelled and h("p", _("Stopped. Import again to add the rest.")),
        lines and h("div", lines, class_="remarks", tabindex=0),
    ]
