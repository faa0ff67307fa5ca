"""What a page is lent. Give a part of a page the few of these that it needs."""

from collections.abc import Callable

from parlour.views.address import Address
from parlour.views.channel import Channel
from parlour.views.dialogs import Dialogs
from parlour.views.files import Files
from parlour.views.host import Ability, Host
from parlour.views.language import Language
from parlour.views.messages import TabEffects
from parlour.views.notices import Notices
from parlour.views.sharing import Sharing


class Browser:
    def __init__(
        self,
        host: Host,
        channel: Channel,
        redraw: Callable[[], None],
        follow: Callable[[str], None],
    ) -> None:
        self.store, self.runner, self.can = host.store, host.runner, host.can
        self.channel, self.redraw, self.cores = channel, redraw, host.cores
        self.show_progress = host.show_progress
        self.now = 0.0
        """As `Page.advance` was last given it."""
        self.address = Address(TabEffects(channel), follow)
        self.notices = Notices(host.store, redraw)
        self.notify = self.notices.show
        self.dialogs = Dialogs(redraw)
        self.language = Language(host, self.dialogs, self.notify)
        self.sharing = Sharing(channel, host, self.dialogs, self.notify)
        self.files: Files
        if Ability.FILES_IN_PLACE in host.can:
            from parlour.views.disk_files import DiskFiles

            self.files = DiskFiles(channel, self.notify, self.dialogs)
        else:
            self.files = Files(channel, self.notify)
