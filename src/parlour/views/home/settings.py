"""What belongs to neither game: backing up, the language and the licences."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from parlour.app.backup import file
from parlour.app.jobs import Jobs, Lane
from parlour.app.othello.games.library.backup import pack_archive, restore_archive
from parlour.support.reading import read_bytes
from parlour.support.translation import _, language, own_name
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Dialog
from parlour.views.dom import Child, h
from parlour.views.page import Screen
from parlour.views.widgets import group, icon, item

_HOME_SCREEN = "M7 3h10v18H7zM12 9v6M9 12h6"


class Settings:
    def __init__(self, browser: Browser, jobs: Jobs) -> None:
        self._browser, self._lane = browser, Lane(jobs)
        self._lane.changed.connect(browser.redraw)
        self._failed: Callable[[str], None] = browser.notify
        self._lane.failed.connect(lambda reason: self._failed(reason))

    def render(self) -> Screen:
        browser, is_free = self._browser, not self._lane.busy
        keeping = group(
            _("Your games, scores and drills"),
            item(
                _("Back up"),
                self._back_up,
                icon_path=icons.DOWNLOAD,
                note=_("Put everything in one file"),
                enabled=is_free,
            ),
            item(
                _("Restore"),
                self._choose,
                icon_path=icons.FOLDER,
                note=_("Add a backup from any device to what is here"),
                enabled=is_free,
            ),
            h("div", self._home_screen(), class_="list for-safari"),
        )
        name = own_name(language())
        others = group(
            "",
            item(_("Language"), browser.language.ask, icon_path=icons.LANGUAGE, note=name),
            self._about_site(),
        )
        wait = h("label", _("Working on the backup…"), h("progress"), class_="field")
        return Screen(
            _("Settings"), [keeping, not is_free and wait, others], style="column settings"
        )

    def restore(self, paths: list[Path]) -> None:
        backup = file.read_backup(read_bytes(paths[0], file.MAX_FILE_BYTES), paths[0].name)
        restored = file.restore(self._browser.store, backup)
        if backup.archive:
            self._failed = self._browser.notify
            job = partial(restore_archive, backup.archive)
            self._lane.start(job, lambda report: self._report(restored, report.added))
        else:
            self._report(restored)

    def _back_up(self) -> None:
        self._failed = self._save_without_archive
        self._lane.start(pack_archive, self._save)

    def _save_without_archive(self, reason: str) -> None:
        """A backup is most wanted when storage is failing."""
        self._save(b"")
        notice = _("The archive of games is not in this backup. {reason}")
        self._browser.notify(notice.format(reason=reason))

    def _save(self, archive: bytes) -> None:
        content = file.write_backup(self._browser.store, archive)
        name = f"backup-{date.today()}{file.SUFFIX}"
        self._browser.files.save(_("Back up"), name, lambda path: path.write_bytes(content))

    def _choose(self) -> None:
        self._browser.files.choose(_("Restore"), self.restore, [file.SUFFIX])

    def _report(self, restored: file.Restored, archived_games: int = 0) -> None:
        damaged = _("Restored, but for these damaged parts: {names}.")
        engines = _("Restored, but for these outside engines, which run programs: {names}.")
        left_out = (damaged, restored.damaged), (engines, restored.engines)
        news = " ".join(words.format(names=", ".join(names)) for words, names in left_out if names)
        is_new = restored.is_changed or archived_games
        plain = _("Restored.") if is_new else _("Everything in this backup is here already.")
        self._browser.notices.show_once_saved(news or plain)

    def _home_screen(self) -> Child:
        why = _("Safari may erase everything after a week away. It spares the Home Screen's apps.")
        steps = [
            _("Back up here, since the new app starts empty."),
            _("In Safari's Share menu, choose Add to Home Screen, or on a Mac Add to Dock."),
            _("Open Parlour from there, and restore your backup."),
        ]
        title, content = (
            _("Add to Home Screen"),
            [h("p", why), h("ol", [h("li", it) for it in steps])],
        )
        dialog = Dialog(
            title, lambda: content, _("Back up"), lambda fields: self._back_up(), stays=True
        )
        show = partial(self._browser.dialogs.show, dialog)
        return item(title, show, icon_path=_HOME_SCREEN, note=_("So that Safari erases nothing"))

    def _about_site(self) -> Child:
        if (sharing := self._browser.sharing).names_its_site:
            return item(_("Site for links"), sharing.ask_for_site, icon_path=icons.SHARE)
        words = h("span", _("Licences"), class_="words")
        return h(
            "a", icon(icons.FILE), words, href="licences.txt", target="_blank", class_="button item"
        )
