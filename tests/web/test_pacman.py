"""What only a real browser shows: the canvas, sound, fingers, the focus and gamepads."""

import io

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from parlour.app.pacman.art.overlay import Overlay
from parlour.app.pacman.art.renderer import Renderer
from parlour.pacman import Game, Options, RandomAgent, save_replay
from parlour.pacman.replay.timeline import record_agent
from parlour.support.pictures.drawing import Box, Picture
from parlour.support.pictures.pixels import image_of

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
PLUG_IN = """() => {
  window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  dispatchEvent(new Event("gamepadconnected"));
}"""
PUSH = """async (number) => {
  for (const pressed of [true, false]) {
    pad.buttons[number].pressed = pressed;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  }
}"""
LISTEN = """() => {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    window.heard = this.context.state === "running" && this.buffer.getChannelData(0).some(Boolean);
    start.call(this);
  };
}"""
# Pac-Man waits against a wall. Up and then right, he eats three dots and is caught.
HOOK = f"{'%' * 28}\n%...{' ' * 21}G.%\n%P%\n%%%\n"


def touch(fingers, kind, *points):
    places = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": places})


def test_the_site_plays_with_sound_and_resumes_after_a_reload(visit):
    page = visit("#pacman")
    page.evaluate(LISTEN)
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".scoreboard")).to_contain_text("Score70")
    page.wait_for_function("window.heard")
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Blinky")).to_be_visible()
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("link", name="Continue")).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.locator(".scoreboard")).to_contain_text("Score70Paused")


def test_one_unbroken_swipe_steers_and_a_gamepad_signs_the_score(visit, local, tmp_path):
    (path := tmp_path / "hook.lay").write_text(HOOK)
    page = visit(site=local("pacman", "--maze", path, "--difficulty", "hard"), **PHONE)
    fingers = page.context.new_cdp_session(page)
    page.wait_for_selector("canvas[width]")
    touch(fingers, "Start", (200, 500))
    touch(fingers, "Move", (200, 460))
    page.wait_for_function("document.body.textContent.includes('Score10')")
    touch(fingers, "Move", (240, 460))
    expect(page.locator(".scoreboard")).to_contain_text("Score30")
    touch(fingers, "End")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    page.evaluate(PLUG_IN)
    down, right, confirm = 13, 15, 0
    for button, focused in (
        (down, "Play again"),
        (down, "New high score"),
        (confirm, "ABC"),
        (right, "ABC"),
        *[(down, "ABC")] * 2,
        (down, "Cancel"),
        (right, "Save"),
    ):
        page.evaluate(PUSH, button)
        expect(page.locator(":focus")).to_contain_text(focused)
    page.evaluate(PUSH, confirm)
    expect(page.get_by_role("button", name="New high score! B")).to_be_visible()


def test_a_replay_is_painted_as_pillow_does_and_its_keys_outlive_a_click(visit, local, tmp_path):
    game = Game(options=Options(start_level=3))
    save_replay(path := tmp_path / "a.replay", record_agent(game, RandomAgent, max_ticks=900))
    page = visit(site=local("pacman", "replay", "watch", path))
    page.get_by_label("Position").click()
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Play")).to_be_visible()
    for key, time in ("Home", "0:00"), ("ArrowRight", "0:05"), ("End", "0:15"):
        page.keyboard.press(key)
        expect(page.locator(".scoreboard")).to_contain_text(f"{time} / 0:15")

    shown = Image.open(io.BytesIO(page.locator("canvas").screenshot())).convert("RGB")
    area, overlay = Box(0, 0, *shown.size), Overlay(Renderer(game.maze, is_bare=True))
    expected = image_of(Picture(area, overlay.draw_with_game, area, game)).convert("RGB")
    # The two smooth their edges differently, so small blocks are compared, and not pixels.
    difference = ImageChops.difference(shown.reduce(6), expected.reduce(6))
    assert max(most for _, most in ImageStat.Stat(difference).extrema) < 64


def test_two_fingers_zoom_the_editor_and_one_paints(visit, local):
    page = visit("/edit/", site=local("pacman"), **PHONE)
    fingers, canvas = page.context.new_cdp_session(page), page.locator("canvas[width]")
    whole, undo = canvas.screenshot(), page.get_by_role("button", name="Undo")
    touch(fingers, "Start", (170, 250))
    touch(fingers, "Start", (170, 250), (220, 250))
    touch(fingers, "Move", (90, 250), (300, 250))
    touch(fingers, "End")
    page.get_by_role("button", name="Tunnel").tap()
    expect(page.get_by_text("slows the ghosts")).to_be_visible()
    expect(undo).to_be_disabled()
    assert canvas.screenshot() != whole
    canvas.tap()
    expect(undo).to_be_enabled()
    assert "#pacman/draft/" in page.url
