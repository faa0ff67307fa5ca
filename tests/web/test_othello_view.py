"""The Othello page's Python, driven through its events and its tree, with no browser."""

import base64
import json
import pickle
import threading
from collections import defaultdict
from types import SimpleNamespace

import pytest

from parlour.app.jobs import Cache, Context, outcome
from parlour.app.othello import controller
from parlour.othello.formats import read_games
from parlour.othello.players import roster
from parlour.views import othello
from parlour.views.browser import Browser

SITE = "https://example.org/play/"
TIGER = "othello=f5d6c3d3c4"
WIPE_OUT = "othello=d3c3b3d2e1d6d7e3f4"


class InstantWorker:
    """Stands in for the `JobWorker` of script/jobs.ts."""

    failure, isReady = "", True

    def __init__(self):
        self.caches = defaultdict(Cache)

    def wanted(self):
        return 0

    def start(self, task):
        (lane, job), news = pickle.loads(task), []
        if job:
            news.append(outcome(job, Context(threading.Event(), news.append, self.caches[lane])))
        sent = [[SimpleNamespace(to_bytes=lambda it=it: pickle.dumps(it)) for it in news]]
        return SimpleNamespace(interrupt=lambda: None, take=lambda: sent.pop() if sent else [])


def walk(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            yield from walk(node[2])


def text_of(node):
    return node if isinstance(node, str) else "".join(map(text_of, node[2]))


class Tab:
    def __init__(self, fragment="othello", stored=()):
        self.stored, self.effects, self.now = dict(stored), {"address": [fragment]}, 0.0
        place = {"page": "othello", "site": SITE, "fragment": fragment, "tab": 1, "now": 0.0}
        self.browser = Browser({**place, "stored": self.stored}, InstantWorker)
        self.app = self.browser.page.othello
        self.app.session.pace_seconds, self.app.controller.review_runner.depth = 0, 2
        self.wait()

    @property
    def address(self):
        return self.effects["address"][0]

    @property
    def moves(self):
        return self.app.session.game.transcript()

    @property
    def elements(self):
        return list(walk(self.effects["tree"][1]))

    @property
    def text(self):
        return text_of(self.elements[0])

    def send(self, *event):
        for name, *values in json.loads(self.browser.receive(json.dumps(event))):
            self.effects[name] = values
            if name == "store":
                self.stored[values[0]] = values[1]
        assert "went wrong" not in self.text

    def wait(self, seconds=0.6):
        for _ in range(round(10 * seconds)):
            self.now += 0.1
            self.send("tick", self.now)

    def fire(self, attributes, event, *values):
        assert "disabled" not in attributes
        self.send("handle", self.effects["tree"][0], attributes[f"on-{event}"], *values)
        self.wait()

    def named(self, name):
        """The last element that has a handler and a name that begins so."""
        return [
            node[1]
            for node in self.elements
            if node[1].get("aria-label", text_of(node)).startswith(name)
            and any(each.startswith("on-") for each in node[1])
        ][-1]

    def click(self, *names):
        for name in names:
            self.fire(self.named(name), "click")

    def choose(self, name, label):
        self.fire(self.named(name), "change", label)

    def submit(self, **fields):
        self.fire(next(node[1] for node in self.elements if node[0] == "form"), "submit", fields)

    def open(self, *contents):
        self.send("files", [["game", base64.b64encode(each).decode()] for each in contents])
        self.wait()

    def go(self, fragment):
        self.send("navigated", fragment)
        self.wait()

    def reloaded(self):
        return Tab(self.address, self.stored)


@pytest.fixture(autouse=True)
def quick_scores(monkeypatch):
    monkeypatch.setattr(controller, "ANALYSIS_SECONDS", 0.01)


@pytest.fixture
def two_people():
    tab = Tab()
    tab.choose("White player", "Human")
    return tab


def test_every_command_in_the_menus_can_be_carried_out():
    tab = Tab(WIPE_OUT)
    tab.click("Live scores")
    menus = [node for node in tab.elements if "popover" in node[1]]
    labels = [text_of(item[2][0]) for menu in menus for item in menu[2] if item[0] == "button"]
    assert "Copy link" in labels
    assert not {"Close", "Site for links…", "Search the library"} & {*labels}
    for label in labels:
        tab.go(WIPE_OUT + "&at=3")
        if "disabled" not in tab.named(label):
            tab.click(label)


def test_back_and_reload_keep_their_keys():
    keys = Tab(TIGER).effects["shortcuts"][0]
    assert {"ArrowLeft", "Ctrl+Z", "Ctrl+S"} <= {*keys}
    assert not {"Alt+ArrowLeft", "Ctrl+R", "Ctrl+V", "Ctrl+C"} & {*keys}


def test_only_the_discs_that_a_move_turns_are_animated(two_people):
    def flipping():
        squares = [node for node in two_people.elements if node[1].get("class") == "square"]
        return [node[1]["aria-label"] for node in squares if "flip" in json.dumps(node[2])]

    two_people.click("f5,")
    assert flipping() == ["e5, black"]
    two_people.click("Undo")
    assert flipping() == []


def test_a_rotated_board_keeps_its_names(two_people):
    two_people.click("Rotate board", "f5,")
    first = next(node for node in two_people.elements if node[1].get("class") == "square")
    assert (first[1]["aria-label"], two_people.moves) == ("a8, empty", "f5")


def test_a_clock_runs_down_to_a_loss(two_people):
    two_people.choose("Clock", "1 minute each")
    two_people.click("f5,")
    two_people.wait(10)
    assert "0:50" in two_people.text
    two_people.send("tick", 100)
    assert "Black wins on time" in two_people.text


@pytest.mark.parametrize("steps", [["f4,"], ["Back", "b3,"], ["First"], ["Play from here"]])
def test_a_reload_after_going_on_from_a_link_neither_loses_nor_doubles_it(steps):
    tab = Tab(TIGER)
    tab.click(*steps)
    again = tab.reloaded()
    assert again.moves == tab.moves != "f5d6c3d3c4"
    assert again.stored == tab.stored
    assert not again.app.session.earlier


@pytest.mark.parametrize("reloads", [False, True])
def test_back_returns_through_links_to_the_game_being_played(two_people, reloads):
    tab = two_people
    tab.click("d3,")
    tab.go(TIGER)
    tab.click("f4,")
    played_on = tab.address
    tab.go(WIPE_OUT)
    tab = tab.reloaded() if reloads else tab
    tab.go(played_on)
    assert tab.moves == "f5d6c3d3c4f4"
    tab.go("othello")
    assert (tab.moves, tab.app.session.playing, len(tab.app.session.earlier)) == ("d3", True, 2)


@pytest.mark.parametrize("link", ["othello=f5f5", "othello=z1.eNqr", "othello=f5&at=9"])
def test_a_damaged_link_is_named_and_leaves_the_game_alone(two_people, link):
    two_people.click("d3,")
    tab = Tab(link, two_people.stored)
    assert "link" in text_of(next(it for it in tab.elements if it[1].get("role") == "alert"))
    assert (tab.moves, tab.address) == ("d3", "othello")


def test_a_link_does_not_hide_that_the_saved_game_was_damaged():
    assert "othello-session-1.json" in Tab(TIGER, {"othello-session-1.json": "{"}).text


def test_a_notice_waits_for_someone_to_be_looking():
    tab = Tab(TIGER)
    tab.click("Copy link")
    assert tab.effects["copy"] == [f"{SITE}#{TIGER}"]
    tab.now += 60
    tab.wait()
    assert "Copied" in tab.text
    tab.wait(6)
    assert "Copied" not in tab.text


@pytest.mark.parametrize("suffix", ["sgf", "pgn", "ggf", "txt"])
def test_each_format_is_saved_and_opens_again(suffix):
    tab = Tab(TIGER)
    tab.click("Save game")
    tab.submit(suffix=suffix)
    name, content = tab.effects["download"]
    other = Tab()
    other.open(base64.b64decode(content))
    assert (name, other.moves) == (f"othello.{suffix}", "f5d6c3d3c4")


def test_a_file_of_several_games_is_listed_and_filtered():
    tab = Tab()
    tab.open(b"f5d6\nd3c3\nf5f5\n")
    assert "Games read: 2. Problems: 1." in tab.text
    tab.fire(next(it[1] for it in tab.elements if it[1].get("type") == "search"), "input", "d3")
    assert "f5d6" not in tab.text
    tab.click("2")
    assert tab.moves == "d3c3"


@pytest.mark.parametrize(
    ("contents", "message"), [([b"\0\1x"], "No game was found"), ([b"f5", b"d3"], "one file")]
)
def test_files_that_cannot_be_opened_leave_the_board(contents, message):
    tab = Tab(TIGER)
    tab.open(*contents)
    assert message in tab.text
    assert tab.moves == "f5d6c3d3c4"


def test_deleting_a_line_asks_first():
    tab = Tab(TIGER + "&at=3")
    tab.click("Delete from", "Cancel")
    assert "5.c4" in tab.text
    tab.click("Delete from")
    tab.submit()
    assert tab.address == "othello=f5d6"


def test_the_editor_sets_up_a_position():
    tab = Tab()
    tab.click("Edit position", "An empty board", "a1,")
    assert "disabled" in tab.named("Use this position")
    tab.click("The usual start", "a1,", "Use this position", "Copy board string")
    (record,) = read_games(tab.effects["copy"][0]).records
    assert record.start.empties == 59


def test_the_workshop_seats_a_learners_player(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text("def worst(board):\n    return 0\n")
    spec = f"classic:depth=1,heuristic={tmp_path / 'mine.py'}:worst"
    monkeypatch.setattr(othello, "open_page", lambda it: othello.OthelloPage(it, spec, "human"))
    tab = Tab("workshop=heuristic")
    tab.wait()
    assert tab.moves == "d3"
    assert tab.named("Black player")["value"] == spec
    tab.click("Classic search tree")
    assert "Black plays d3" in tab.text


def test_the_coach_warns_draws_and_takes_back():
    tab = Tab()
    tab.send("pasted", "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X")
    tab.wait()
    tab.click("Play from here", "Coach", "b1")
    assert "b1 loses" in tab.text
    tab.choose("Draw on the board", "Draw mobility")
    assert "Shaded: White's moves" in tab.text
    tab.click("Take it back")
    assert tab.named("b1")["aria-label"] == "b1, legal move, shaded"


def test_typed_details_reach_the_address_and_the_diagram():
    tab = Tab(TIGER)
    tab.click("Game details")
    tab.submit(Black="Ann", White="Bo", Event="", Round="2", Date="")
    tab = Tab(tab.address)
    tab.click("Export a numbered diagram")
    name, content = tab.effects["download"]
    assert name == "diagram.svg"
    assert "Ann (Black) v Bo (White), round 2" in base64.b64decode(content).decode()


def test_preferences_take_a_switch_a_number_and_a_file_but_no_command():
    tab = Tab()
    assert "Outside engines" not in tab.text
    tab.click("Preferences")
    assert "Analyst" not in tab.text
    *_, tick, _ = (node[1] for node in tab.elements if "on-change" in node[1])
    tab.fire(tick, "change", False)
    tab.submit(**{"Analysis depth": "0"})
    assert "from 1 to 60" in tab.text
    *_, chooser = (node[1] for node in tab.elements if "on-change" in node[1])
    tab.fire(chooser, "change", [["xot.txt", base64.b64encode(b"f5d6c5f4e3c6d3f6").decode()]])
    tab.submit(**{"Analysis depth": "4"})
    assert "Analysis depth" not in tab.text
    preferences = tab.reloaded().app.preferences
    assert (preferences.choices.shows_dots, preferences.choices.depth) == (False, 4)
    assert preferences.xot_list.name == "xot.txt"


def test_a_sparring_partner_says_that_it_needs_the_desktop(monkeypatch):
    monkeypatch.setattr(roster, "sys", SimpleNamespace(platform="emscripten"))
    tab = Tab()
    tab.app.session.set_player(tab.app.session.game.board.turn, "spar:player=tastet")
    tab.wait()
    assert "only the desktop has" in tab.text
