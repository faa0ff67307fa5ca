"""The clipboard, the share sheet, and links that others can open."""

from collections.abc import Callable

from parlour.app.links import Site
from parlour.support.translation import _
from parlour.views.channel import Channel
from parlour.views.dialogs import Dialog, Dialogs
from parlour.views.dom import h
from parlour.views.host import Host
from parlour.views.messages import SharingEffects, SharingEvents


class Sharing:
    def __init__(
        self, channel: Channel, host: Host, dialogs: Dialogs, notify: Callable[[str], None]
    ) -> None:
        self._script, self._dialogs, self._notify = SharingEffects(channel), dialogs, notify
        self._own_site, self._named_site = host.site, Site(host.store, notify)
        self._text = ""
        channel.listen(SharingEvents).copied = self._report

    @property
    def names_its_site(self) -> bool:
        """Whether links lead to a site that the user names, as nobody else can reach this one."""
        return not self._own_site

    def copy(self, text: str) -> None:
        self._text = text
        self._script.copy(text)

    def copy_picture(self, png: bytes) -> None:
        self._text = ""
        self._script.copy_picture(png)

    def copy_link(self, fragment: str) -> None:
        self._with_link(fragment, self.copy)

    def share_link(self, fragment: str, words: str = "") -> None:
        def share(link: str) -> None:
            self._text = f"{words}\n{link}".strip()
            self._script.share(self._text)

        self._with_link(fragment, share)

    def ask_for_site(self, then: Callable[[], object] = lambda: None) -> None:
        def take(address: str) -> None:
            self._named_site.name(address)
            then()

        prompt = _("The address of the Parlour site that links should lead to:")
        start = self._named_site.address or Site.LOCAL
        self._dialogs.ask(_("Site for links"), prompt, _("Save"), take, start)

    def _with_link(self, fragment: str, use: Callable[[str], None]) -> None:
        if site := self._own_site or self._named_site.address:
            use(f"{site}#{fragment.removeprefix('#')}")
        else:
            self.ask_for_site(lambda: self._with_link(fragment, use))

    def _report(self, is_copied: bool) -> None:
        if is_copied:
            self._notify(_("Copied."))
        elif self._text:
            field = h("textarea", self._text, rows=4, readonly=True, autofocus=True)
            label = h("label", _("Copy it from here:"), field, class_="field")
            self._dialogs.show(Dialog(_("The browser did not allow copying"), lambda: label))
        else:
            self._notify(_("The browser did not allow copying"))
