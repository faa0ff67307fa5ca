import io
import json
from functools import partial

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.pacman import Direction, Game, Options, RandomAgent, load_maze
from parlour.pacman.maze.changing import todays_maze
from parlour.pacman.replay.replay import load_replay, save_replay
from parlour.pacman.replay.summary import summarise
from parlour.pacman.replay.timeline import Timeline, record_agent

PHONE = {
    "viewport": {"width": 360, "height": 660},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
FIND_PAGE = """
import gc, json
from parlour.app.pacman.art.buttons import units_of
from parlour.views.pacman.page import PacmanPage
page = next(each for each in gc.get_objects() if isinstance(each, PacmanPage))
cabinet, view, area = page.cabinet, page._view, lambda: page._canvas.area

def places():
    if not (menu := cabinet.menu).is_open:
        return {}
    if menu.screen:
        units, boxes = units_of(area())[0], menu.screen.buttons(area())
    else:
        units, rows = view.screen(area()), view.menu_view(area())
        boxes = [(item, rows.row(index)) for index, item in enumerate(menu.page.items)]
    return {each.label: units.outer(*box.centre) for each, box in boxes}
"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
DRAWN = "cabinet.menu.screen.editor.sheet.rows"
PLUG_IN = """() => {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""
LISTEN = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    window.heard = this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
    start.call(this);
  };
}"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.status, self.notice = page.locator(".pacman [role=status]"), page.locator("aside")
        self.arrive()

    def arrive(self):
        self.page.wait_for_selector("canvas[width]")
        self.page.workers[0].evaluate("code => { python.runPython(code) }", FIND_PAGE)

    def ask(self, expression):
        code = f"json.dumps({expression})"
        return json.loads(self.page.workers[0].evaluate("code => python.runPython(code)", code))

    def until(self, expression):
        for _ in range(600):
            if self.ask(expression):
                return
            self.page.wait_for_timeout(50)
        pytest.fail(f"Never true: {expression}")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def row(self, label):
        """Where it is on the page."""
        self.until(f"{label!r} in places()")
        return self._on_page(f"places()[{label!r}]")

    def tile(self, x, y):
        """Where it is on the page, in the editor."""
        self.until("cabinet.menu.is_open and cabinet.menu.page.title == 'Drawing'")
        return self._on_page(f"cabinet.menu.screen.tiles(area()).outer({x + 0.5}, {y + 0.5})")

    def _on_page(self, point):
        # The canvas changes its size a frame after the buttons around it come or go.
        self.page.evaluate(TWO_FRAMES)
        x, y = self.ask(point)
        canvas = self.page.locator("canvas").bounding_box()
        return canvas["x"] + x, canvas["y"] + y

    def click(self, *labels):
        for label in labels:
            self.page.mouse.click(*self.row(label))

    def tap(self, *labels):
        for label in labels:
            self.page.touchscreen.tap(*self.row(label))

    def give(self, label, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.click(label)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_game_is_played_heard_linked_resumed_and_scored(visit):
    page = visit("#pacman", permissions=["clipboard-read", "clipboard-write"])
    visitor = Visitor(page)
    page.evaluate(LISTEN)
    visitor.press("Enter", "ArrowRight")
    visitor.until("cabinet.game.state.score > 20")
    assert visitor.ask("cabinet.game.state.pacman.heading") == Direction.RIGHT
    page.wait_for_function("window.heard")

    page.evaluate(HIDE, True)
    page.evaluate(HIDE, False)
    expect(visitor.status).to_contain_text("Paused")
    page.get_by_role("button", name="Copy link").click()
    expect(visitor.notice).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.url
    assert page.url.endswith("#pacman=classic&ghosts=bfs&difficulty=normal")

    score = visitor.ask("cabinet.game.state.score")
    page.reload()
    visitor.arrive()
    expect(visitor.status).to_have_text(f"Paused, score {score}")
    visitor.press("t", "Escape")
    with page.expect_download() as download:
        visitor.click("Save replay…")
    assert load_replay(download.value.path()).score == score

    page.go_back()
    expect(visitor.status).to_contain_text("Pac-Man: Continue")
    page.reload()
    visitor.arrive()
    assert visitor.ask("cabinet.settings.show_minds")
    assert visitor.ask("cabinet.scores.table(cabinet.chosen_setup.table_name)[0].points") == score


def test_a_finger_reaches_each_of_two_marks_that_overlap(visit, tmp_path):
    replay = record_agent(Game(options=Options(lives=9, players=2)), RandomAgent)
    save_replay(tmp_path / "game.replay", replay)
    deaths, page = summarise(replay).caught_at_ticks, visit("#pacman", **PHONE)
    Visitor(page).give("Open a replay…", "game.replay", (tmp_path / "game.replay").read_bytes())
    page.get_by_role("button", name="Step").tap()
    marks = page.get_by_role("button", name="Caught at")
    expect(marks).to_have_count(len(deaths))
    first = min(range(len(deaths) - 1), key=lambda n: deaths[n + 1] - deaths[n])
    left, right = (marks.nth(n).bounding_box() for n in (first, first + 1))
    assert right["x"] - left["x"] < left["width"] / 2
    for box, death in (left, deaths[first]), (right, deaths[first + 1]):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.get_by_label("Position")).to_have_value(str(death - 180))


def test_a_replay_is_taken_over_at_a_death_and_own_ghosts_lead_to_the_workshop(visit, tmp_path):
    replay = record_agent(Game(), RandomAgent)
    save_replay(tmp_path / "game.replay", replay)
    page = visit("#pacman")
    visitor = Visitor(page)
    visitor.give("Open a replay…", "game.replay", (tmp_path / "game.replay").read_bytes())
    page.get_by_role("button", name="Step").click()
    page.get_by_role("button", name="Caught at").nth(1).click()
    page.get_by_role("button", name="Play from here").click()
    expect(visitor.status).to_contain_text("Paused")
    assert visitor.ask("cabinet.game.state.ticks") == summarise(replay).caught_at_ticks[1] - 180
    assert visitor.ask("cabinet.session.unranked_because") == "assisted"

    visitor.press("Escape")
    visitor.click("See them think", "Ghosts", "Your own…")
    page.wait_for_url("**#workshop")


def test_a_phone_is_played_by_taps_and_one_unbroken_swipe(visit):
    page = visit("#pacman", **PHONE)
    visitor, finger = Visitor(page), page.context.new_cdp_session(page)
    page.touchscreen.tap(*visitor.row("Arcade"))
    expect(visitor.status).to_contain_text("arcade ghosts")
    for kind, x, y, way in [
        ("touchStart", 100, 400, "LEFT"),
        ("touchMove", 130, 405, "RIGHT"),
        ("touchMove", 134, 375, "UP"),
    ]:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        visitor.until(f"cabinet.game.state.pacman.wish.name == {way!r}")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    page.get_by_role("button", name="pause").tap()
    expect(visitor.status).to_contain_text("Paused")
    ticks = visitor.ask("cabinet.game.state.ticks")
    page.get_by_role("button", name="rewind").tap()
    visitor.until(f"cabinet.game.state.ticks < {ticks}")
    for size in PHONE["viewport"], {"width": 660, "height": 320}:
        page.set_viewport_size(size)
        for button in page.locator(".pacman nav button").all():
            expect(button).to_be_in_viewport(ratio=1)
        canvas = page.locator("canvas")
        expect(canvas).to_have_attribute("width", str(round(2 * canvas.bounding_box()["width"])))


def test_a_damaged_link_and_bad_files_are_explained_and_a_maze_file_is_kept(visit):
    page = visit("#pacman=classic&ghosts=evil.py:Ghost")
    visitor = Visitor(page)
    expect(visitor.notice).to_contain_text("ghosts must be one of")
    visitor.give("Open a replay…", "<b>.txt", b"nothing")
    expect(visitor.notice).to_contain_text("<b>.txt")

    visitor.click("Maze and ghosts", "Maze")
    visitor.give("From a file…", "mine.lay", b"%%%%%%\r\n%P..G%\r\n%%%%%%\r\n")
    expect(visitor.notice).to_contain_text("mine.lay maze")
    visitor.click("Maze")
    visitor.give("From a file…", "mine.lay", b"%%%")
    visitor.until("'Opened' not in cabinet.notices.texts[-1]")
    page.reload()
    visitor.arrive()
    page.evaluate(PLUG_IN)
    page.evaluate("pad.buttons[0].pressed = true")
    expect(visitor.status).to_contain_text("Playing the mine.lay maze")
    page.evaluate("pad.axes = [0.9, 0.2]")
    visitor.until("cabinet.game.state.pacman.wish.name == 'RIGHT'")


@pytest.mark.parametrize("maze", ["classic", "random:1,70x70"])
def test_the_canvas_paints_a_replay_as_qt_does(visit, tmp_path, maze):
    from parlour.gui.pacman.painting import image_of

    game = Game(load_maze(maze), options=Options(start_level=3))
    timeline = Timeline(game)
    for _ in range(240):
        timeline.tick(None)
    save_replay(tmp_path / "game.json", timeline.replay())
    page = visit("#pacman")
    visitor = Visitor(page)
    visitor.give("Open a replay…", "game.json", (tmp_path / "game.json").read_bytes())
    page.get_by_role("button", name="Step").click()
    for second in 0, 4:
        page.get_by_label("Position").fill(str(60 * second))
        expect(page.locator(".position")).to_have_text(f"0:0{second} / 0:04")

    shown = Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB")
    image = image_of(partial(Overlay(Renderer(game.maze)).draw_with_game, game=game), *shown.size)
    expected = Image.frombytes("RGB", shown.size, image.constBits(), "raw", "BGRX")
    # The two smooth their edges differently, so small blocks are compared, and not pixels.
    difference = ImageChops.difference(shown.reduce(6), expected.reduce(6))
    assert max(most for _, most in ImageStat.Stat(difference).extrema) < 48


def test_two_steer_at_once_by_keys_thumbs_and_pads_on_the_daily_maze(visit):
    page = visit("#pacman=daily&versus=1", **PHONE, timezone_id="Pacific/Kiritimati")
    visitor, fingers = Visitor(page), page.context.new_cdp_session(page)
    wishes = "(cabinet.game.state.pacman.wish.name, cabinet.game.state.ghost_wish.name)"
    assert visitor.ask("cabinet.game.maze.text") == todays_maze().text
    assert visitor.ask("cabinet.daily_setup.maze.name") == todays_maze().name
    visitor.press("ArrowRight", "s")
    visitor.until(f"{wishes} == ('RIGHT', 'DOWN')")
    for kind, thumbs in [
        ("touchStart", [(60, 400), (300, 400)]),
        ("touchMove", [(60, 360), (260, 400)]),
        ("touchEnd", []),
    ]:
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(thumbs)]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    visitor.until(f"{wishes} == ('LEFT', 'UP')")
    page.evaluate(PLUG_IN)
    page.evaluate("() => { navigator.getGamepads = () => [pad, { ...pad, axes: [1, 0] }] }")
    page.evaluate("pad.axes = [0, 1]")
    visitor.until(f"{wishes} == ('DOWN', 'RIGHT')")


def test_a_maze_is_drawn_by_finger_kept_tried_saved_and_shared(visit):
    page = visit("#pacman", **PHONE, permissions=["clipboard-read", "clipboard-write"])
    visitor, finger = Visitor(page), page.context.new_cdp_session(page)
    visitor.tap("Maze editor", "Blank", "Mirror")
    start, end, elsewhere = visitor.tile(1, 2), visitor.tile(6, 2), visitor.tile(3, 12)
    for kind, touches in [
        ("touchStart", [start]),
        ("touchStart", [start, elsewhere]),  # A second finger paints nothing.
        ("touchMove", [end, elsewhere]),
        ("touchEnd", []),
    ]:
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(touches)]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(visitor.status).to_contain_text("Warning: Dead end. (2 tiles)")
    visitor.until("len(cabinet.shelf.drafts)")
    drawn = visitor.ask(DRAWN)
    assert (drawn[2], drawn[12]) == ("%%%%%%%.....%%%%%%%", "%.................%")

    page.wait_for_function("row => Object.values(localStorage).join().includes(row)", arg=drawn[2])
    page.reload()
    visitor.arrive()
    visitor.tap("Maze editor", "Unsaved: untitled", "Try it")
    expect(visitor.status).to_contain_text("Playing the untitled maze")
    page.get_by_role("button", name="menu").tap()
    visitor.tap("Back to the editor", "Save")
    page.get_by_label("A name for this maze").fill("<b>Höhle</b>")
    page.get_by_role("button", name="OK").tap()
    expect(visitor.notice).to_contain_text("Saved “<b>Höhle</b>”")
    visitor.notice.tap()
    visitor.tap("Share")
    expect(visitor.notice).to_contain_text("Copied a link")
    fragment = "#" + page.evaluate("navigator.clipboard.readText()").partition("#")[2]

    friend = Visitor(visit(fragment[:-9]))
    expect(friend.notice).to_contain_text("damaged or was cut short")
    friend.page.evaluate("fragment => { location.hash = fragment }", fragment)
    expect(friend.status).to_contain_text("Playing the <b>Höhle</b> maze")
    friend.press("Escape")
    friend.click("Edit this maze")
    friend.tile(0, 0)
    assert friend.ask(DRAWN) == drawn


def test_an_unplayable_file_is_mended_by_mouse_and_downloaded(visit):
    page = visit("#pacman")
    visitor = Visitor(page)
    visitor.click("Maze editor")
    visitor.give("From a file…", "room.lay", b"%%%%%%\r\n%...G%\r\n%....%\r\n%%%%%%\r\n")
    expect(visitor.status).to_contain_text("Error:")
    page.mouse.move(*visitor.tile(1, 2))
    page.mouse.down()
    page.mouse.move(1, visitor.tile(1, 2)[1])
    page.mouse.up()  # Off the canvas.
    visitor.until("len(cabinet.shelf.drafts)")
    visitor.press("Control+z")
    visitor.click("Pac-Man")
    page.mouse.click(*visitor.tile(1, 1))
    expect(visitor.status).to_contain_text("No problems found")
    visitor.press("Escape")
    with page.expect_download() as download:
        visitor.click("Save as a file…")
    assert download.value.suggested_filename == "room-copy.lay"
    assert download.value.path().read_text() == "parlour-maze 1\n%%%%%%\n%P..G%\n%....%\n%%%%%%\n"
