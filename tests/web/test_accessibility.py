"""axe-core on every screen and dialog that links and buttons lead to."""

import re

import pytest

from parlour.hosts.site.build import steps

SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`)"""
LOOK = """() => {
    const dialog = [...document.querySelectorAll("dialog")].at(-1);
    const root = dialog ?? document.querySelector("#page");
    window.controls = [...root.querySelectorAll("a[href^='#'], button:enabled")]
        .filter((it) => it.checkVisibility() && !it.closest("[role=grid], [data-tiles]"));
    const nameOf = (it) => it.getAttribute("href") ?? it.ariaLabel ?? it.textContent;
    const style = document.querySelector(".screen").className;
    return [location.hash, dialog?.ariaLabel ?? "", style, controls.map(nameOf)];
}"""
GO = """(hash) => {  // Even to the address that is shown, which closes its dialogs.
    dispatchEvent(new HashChangeEvent("hashchange", { newURL: new URL(hash, location) }));
}"""
COUNT_EVENTS = """let sent = -1, answered = 0;  // The first message is no event.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (message) {
    if (sent++ < 0) this.addEventListener("message", () => answered++);
    send.call(this, message);
};
window.settle = async () => {
    for (let round = 0; round < 2; round++) {
        const last = sent;
        do await new Promise(requestAnimationFrame);
        while (answered < last || document.body.dataset.state !== "ready");
    }
};"""
SETTLED = "settle()"
MOST_PRESSES = 3
"""From an address to a screen or dialog that has none."""


def without_particulars(text):
    """What all games, moves or exercises have in common."""
    return re.sub(r"=.*|\w*\d\w*", "*", text)


def crawl(page, starts, is_wanted):
    """Go to each place in turn, and yield its name: an address, and the presses from there."""
    queue, seen, tried = [(start, ()) for start in starts], set(), set()
    for address, presses in queue:
        page.evaluate(GO, address)
        page.evaluate(SETTLED)
        for name in presses:
            if name in (names := page.evaluate(LOOK)[-1]):
                page.evaluate("(number) => controls[number].click()", names.index(name))
                page.evaluate(SETTLED)
        here, dialog, style, names = page.evaluate(LOOK)
        place = without_particulars(dialog or here), "" if dialog else style
        if place in seen or not is_wanted(here):
            continue
        seen.add(place)
        yield " > ".join((address, *presses))
        for name in names:
            if (kind := without_particulars(name)) in tried:
                continue
            tried.add(kind)
            if name.startswith("#"):
                queue += [(name, ())] if is_wanted(name) else []
            elif here != address and not dialog:
                queue.append((here, (name,)))
            elif len(presses) < MOST_PRESSES:
                queue.append((address, (*presses, name)))


@pytest.mark.parametrize("name", ["home", "othello", "pacman", "workshop", "course"])
def test_nothing_serious_is_found(name, visit, local, tmp_path):
    address = local(cwd=tmp_path).partition("#")[0]
    phone = {"viewport": {"width": 390, "height": 720}, "reduced_motion": "reduce"}
    page = visit("icon-192.png", address, bypass_csp=True, **phone)
    page.add_init_script(COUNT_EVENTS)
    page.goto(address)
    page.add_script_tag(path=steps.node_modules() / "axe-core" / "axe.min.js")
    places = crawl(page, [f"#{name}"], lambda hash: hash.startswith(f"#{name}"))
    findings = {place: page.evaluate(SERIOUS) for place in places}
    print(*findings, sep="\n")
    assert len(findings) > 1
    assert "Something went wrong" not in page.content().partition("<body")[2]
    problems = [f"{place}: {problem}" for place, found in findings.items() for problem in found]
    assert not problems, "\n".join(problems)
