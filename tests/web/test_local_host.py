"""The local host and the shared scripts, in a real browser."""

import os

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}


def test_playing_needs_no_node_and_no_network_and_a_stopped_server_is_announced(
    local, visit, tmp_path
):
    address = local(env=os.environ | {"PATH": "", "PARLOUR_CACHE": str(tmp_path)})
    page, requests = visit(site=address), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{address}#pacman=classic")
    expect(page.locator("canvas")).to_be_visible()
    page.goto(f"{address}#othello")
    expect(page.get_by_role("heading", level=1)).to_be_attached()
    page.goto(f"{address}#workshop")
    expect(page.locator("#curtain")).to_contain_text("needs Node.js")
    page.get_by_role("link", name="All games").click()
    expect(page.get_by_role("heading", name="Pac-Man")).to_be_visible()
    assert all(url.startswith(address) for url in requests)
    local.process.terminate()
    expect(page.locator("#curtain")).to_contain_text("disconnected")


def test_a_page_whose_socket_drops_comes_back_by_itself(local, visit):
    page = visit(site=local())
    page.add_init_script("""const Real = WebSocket;
        WebSocket = class extends Real { constructor(url) { super(url); window.line = this; } }""")
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    page.evaluate("line.close()")
    expect(page.locator("#curtain")).to_contain_text("disconnected")
    expect(page.locator("body")).to_have_attribute("data-state", "ready")


def test_the_second_half_of_a_double_tap_presses_nothing_new(local, visit):
    page = visit(site=local(), **PHONE)
    expect(page.locator("body")).to_have_attribute("data-state", "ready")
    presses = page.evaluate("""() => {
        const [control, presses] = [document.createElement("button"), []];
        document.body.append(control);
        control.onclick = () => presses.push(control.textContent);
        for (control.textContent of ["Next", "Next", "Delete"]) {
            control.dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }));
            control.dispatchEvent(new MouseEvent("click", { detail: 1 }));
        }
        return presses;
    }""")
    assert presses == ["Next", "Next"]


def test_keys_are_named_by_their_place_in_another_alphabet(local, visit):
    names = visit(site=local()).evaluate("""async () => {
        const { keyName } = await import("./views/script/keys.js");
        const keys = [["ц", "KeyW"], ["\\u0431", "Comma"], ["z", "KeyW"], ["Process", "KeyP"]];
        return keys.map(([key, code]) => keyName(new KeyboardEvent("keydown", { key, code })));
    }""")
    assert names == ["W", ",", "Z", "P"]


def test_course_show_plays_its_film_in_the_page(local, visit, tmp_path):
    (tmp_path / "dfs.py").write_text("def depth_first(start, goal, neighbours):\n    return []\n")
    page = visit(site=local("course", "show", tmp_path, "dfs"))
    expect(page.get_by_role("heading", name="0 of 3")).to_be_visible()
    expect(page.locator("figure svg").first).to_be_visible()
