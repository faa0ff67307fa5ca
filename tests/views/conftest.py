"""Drives the page's Python through its events and its tree, standing in for browser and script."""

import base64
import json
import pickle
import threading

import pytest

from parlour.app.jobs import Cache, Context, outcome
from parlour.hosts.site.store import BrowserStore
from parlour.support.translation import ENGLISH, set_language
from parlour.views.channel import Channel
from parlour.views.host import Ability, Host
from parlour.views.tab import Tab

SITE = "https://example.org/play/"


class InstantRunner:
    """Does each job as it starts. Jobs and news are pickled, as they are for a real worker."""

    is_starting = False

    def __call__(self, isolated_as):
        return InstantWorker()

    def warm_up(self):
        pass

    def rest(self):
        pass


class InstantWorker:
    def __init__(self):
        self.cache, self.sent = Cache(), []

    def start(self, job):
        self.sent = []
        context = Context(threading.Event(), self.sent.append, self.cache)
        self.sent.append(outcome(pickle.loads(pickle.dumps(job)), context))

    def interrupt(self):
        pass

    def news(self):
        news, self.sent = self.sent, []
        return pickle.loads(pickle.dumps(news))

    def close(self, wait):
        self.cache.close()


def walk(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            yield from walk(node[2])


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node[2]))


def name_of(node):
    return node[1].get("aria-label") or text_of(node)


class Device:
    """One browser profile, whose tabs share what is stored."""

    def __init__(self):
        self.stored, self.tabs = {}, []
        self.is_full, self.allows_copying = False, True

    def open(self, fragment="", **host):
        """`host` may replace any field of `Host` but its store."""
        self.tabs.append(tab := Visit(self, fragment, host))
        return tab


class Visit:
    """One tab. `effects` has the latest values of each effect, and `page` is the page's object."""

    def __init__(self, device, fragment, host):
        self.device, self.history, self.place = device, [fragment], 0
        self.host = {"runner": InstantRunner(), "can": Ability.LINKS, "site": SITE, **host}
        self.tab, self.clipboard, self.downloads = None, "", {}
        self.reload()

    @property
    def address(self):
        return self.history[self.place]

    @property
    def page(self):
        return self.tab.page

    @property
    def notices(self):
        return self.tab.browser.notices.texts

    @property
    def elements(self):
        """Those within reach: of the top dialog if there is one."""
        nodes = self.effects["tree"][1]
        return list(walk(nodes[-1:]))

    @property
    def text(self):
        return " ".join(each for node in self.elements for each in node[2] if isinstance(each, str))

    @property
    def controls(self):
        """All that can be clicked."""
        return [
            it for it in self.elements if "on-click" in it[1] or it[1].get("href", "")[:1] == "#"
        ]

    def reload(self):
        """As a browser does it, with no chance to save."""
        channel = Channel()
        store = BrowserStore(channel, dict(self.device.stored))
        self.tab, self.effects, self.clock = Tab(Host(store, **self.host), channel), {}, 0.0
        self._navigated()

    def close(self):
        self.device.tabs.remove(self)

    def go(self, fragment):
        self._set_address(fragment, fragment != self.address)
        self._navigated()

    def back(self, steps=1):
        """Negative steps go forward."""
        self.place = min(max(self.place - steps, 0), len(self.history) - 1)
        self._navigated()

    def send(self, *event):
        answer = self.tab.receive(
            json.dumps(event, default=lambda it: base64.b64encode(it).decode())
        )
        effects = json.loads(answer)
        self.effects |= {name: values for name, *values in effects}
        replies = [self._carry_out(name, *values) for name, *values in effects]
        assert "Something went wrong" not in answer
        for reply in filter(None, replies):
            reply()

    def wait(self, seconds=0.3, step=0.1):
        for _ in range(round(seconds / step)):
            self.clock += step
            self.send("tick", self.clock)

    def fire(self, node, event, *values):
        self.send("handle", self.effects["tree"][0], node[1][f"on-{event}"], values)
        self.wait()

    def named(self, name, among=None):
        """The element with this name or, failing that, the first whose name begins so."""
        nodes = [it for it in among or self.controls if name_of(it).startswith(name)]
        assert nodes, f"nothing is called {name!r} in: {self.text}"
        return next((it for it in nodes if name_of(it) == name), nodes[0])

    def click(self, *targets):
        """Each is a name, or one of `controls`."""
        for target in targets:
            node = self.named(target) if isinstance(target, str) else target
            self.fire(node, "click") if "on-click" in node[1] else self.go(node[1]["href"][1:])

    def choose(self, name, label):
        select = self.named(name, [it for it in self.elements if it[0] == "select"])
        self.fire(select, "change", str(self.named(label, list(walk(select[2])))[1]["value"]))

    def submit(self, **fields):
        self.fire(next(it for it in self.elements if it[0] == "form"), "submit", fields)

    def press(self, key):
        assert key in self.effects["shortcuts"][0]
        self.send("shortcut", key)
        self.wait()

    def upload(self, files, event="chosen"):
        """`files` has the contents by their names. The other event is `dropped`."""
        self.send(event, list(files.items()))
        self.wait()

    def _navigated(self):
        self.send("navigated", self.address)
        self.wait()

    def _set_address(self, fragment, is_new):
        if is_new:
            self.place += 1
            self.history[self.place :] = [fragment]
        self.history[self.place] = fragment

    def _carry_out(self, name, *values):
        """Gives what the script would do in answer, if anything."""
        if name == "address":
            self._set_address(*values)
        elif name == "visit":
            return lambda: self.go(*values)
        elif name == "download":
            self.downloads[values[0]] = base64.b64decode(values[1])
        elif name in ("copy", "share"):
            self.clipboard = values[0] if self.device.allows_copying else self.clipboard
            return lambda: self.send("copied", self.device.allows_copying)
        elif name == "store":
            is_saved = self._store(*values)
            return lambda: self.send("saved", values[0], is_saved)
        return None

    def _store(self, name, content):
        if content is None:
            self.device.stored.pop(name, None)
        elif self.device.is_full:
            return False
        else:
            self.device.stored[name] = base64.b64decode(content)
        for other in self.device.tabs:
            if other is not self:
                other.send("stored", name, content)
        return True


@pytest.fixture
def device():
    yield Device()
    set_language(ENGLISH)
