"""The home page and both games in Japanese."""

import random
import re
from collections import Counter

import polib
import pytest

from parlour.support.translation import LOCALE

JAPANESE = {"languages": ["ja-JP", "en"]}
GAME = "c4c5c6c3c2d6e6b2a1"
BAD_TEXTS = ["f5f5", "f5d6c3d3c4z9", "(;GM[1];)", "#othello=z1.AA", "#pacman=snug&v=2"]
FILES = {
    "棋譜.pgn": '[Black "甲"]\n[White "乙"]\n1. f5 d6 2. c3 d3 3. c4 20-44\n[Black "丙"]\n1. a1 *',
    "空.txt": "",
}
SPOKEN = ("aria-label", "aria-valuetext", "aria-description", "title", "alt", "placeholder")
NO_WORDS = re.compile(
    r"(?:[a-h][1-8])+|[A-Z]{2,}|[\w-]*\.[a-z]{2,7}\b|https?:\S+|'[^']*'|random:"
    r"|Parlour|Ctrl|Shift|Tab|Enter|Esc|Space|Home|End|Del|Backspace|Select|Start|NBoard"
)
"""Moves, initials, files, what was typed, and the names of keys and products."""
KEPT = {
    part
    for entry in polib.pofile(LOCALE / "ja.po")
    for part in re.split(r"\{.*?\}", entry.msgstr)
    if re.search("[A-Za-z]{2}", part) and not part.isascii()
}
"""Translations that have Latin words of their own."""


def english_in(tab):
    texts = {*tab.effects["title"], *tab.notices}
    for tag, attributes, children in tab.elements:
        texts |= {it for it in children if isinstance(it, str) and tag != "textarea"}
        texts |= {attributes[it] for it in SPOKEN if it in attributes}
    for text in texts:
        rest = NO_WORDS.sub(" ", text)
        if re.search("[A-Za-z]{2}", rest):
            rest = text
            for part in sorted(KEPT, key=len, reverse=True):
                rest = rest.replace(part, " ")
            if re.search("[A-Za-z]{2}", NO_WORDS.sub(" ", rest)):
                yield text


def kind_of(control):
    return re.sub(r"[a-h][1-8]|\d+", "", control[1].get("aria-label") or str(control[2]))


def crawl(tab, page, starts, steps):
    """Taps whatever it has tapped least, and gives the English that it sees on the way."""
    chance, taps, english = random.Random(1), Counter(), set()
    for step in range(steps):
        controls = [
            it
            for it in tab.controls
            if it[1].get("href", f"#{page}").startswith(f"#{page}")
            and not re.search("レベル(8|9|10)|クラシック|全力", kind_of(it) + str(it[2]))
        ]
        if step % 12 == 0 or not controls:
            tab.go(starts[step // 12 % len(starts)])
        elif any(it[0] == "footer" for it in tab.elements) and chance.random() < 0.7:
            fields = [it[1] for it in tab.elements if it[0] in ("input", "textarea", "select")]
            tab.submit(
                **{it["name"]: chance.choice(["", "0", "2"]) for it in fields if "name" in it}
            )
        else:
            chance.shuffle(controls)
            control = min(controls, key=lambda it: taps[kind_of(it)])
            taps[kind_of(control)] += 1
            tab.click(control)
        english.update(english_in(tab))
    return english


def test_the_language_is_the_browsers_until_one_is_chosen(device):
    assert device.open(languages=["fr", "en-GB", "ja"]).effects["language"] == ["en"]
    tab = device.open("home/settings", languages=["fr", "ja-JP"])
    assert tab.effects["language"] == ["ja"]
    tab.click("言語", "English")
    tab.reload()
    assert (tab.effects["language"], "Back up" in tab.text) == (["en"], True)


def test_no_english_is_on_the_home_page(device):
    tab = device.open(**JAPANESE)
    for address in "", "home/settings", "nowhere":
        tab.go(address)
        assert not [*english_in(tab)]


def test_no_english_is_on_othellos_screens(device):
    tab = device.open("othello/archive", **JAPANESE)
    tab.upload({name: text.encode() for name, text in FILES.items()}, "dropped")
    screens = ("learn", "games", "archive", "settings", "repertoire", "lesson/rules/1")
    starts = ["othello", f"othello={GAME}", *(f"othello/{it}" for it in screens)]
    assert not {*english_in(tab)} | crawl(tab, "othello", starts, 192)


def test_no_english_is_on_pacmans_screens(device):
    tab = device.open("pacman", **JAPANESE)
    screens = ("more", "edit/snug", "options", "scores", "games", "practice", "keys")
    starts = ["pacman", "pacman=snug", *(f"pacman/{it}" for it in screens)]
    assert not crawl(tab, "pacman", starts, 216)


@pytest.mark.parametrize("text", BAD_TEXTS)
def test_a_refusal_is_in_japanese(device, text):
    tab = device.open("pacman" if "pacman" in text else "othello/games", **JAPANESE)
    tab.send("pasted", text)
    tab.wait()
    assert tab.notices
    assert not [*english_in(tab)]


def test_a_game_with_a_late_typo_is_still_read_as_far_as_that(device):
    tab = device.open("othello", **JAPANESE)
    tab.send("pasted", "f5d6c3d3c4z9")
    tab.wait()
    assert "c4までの5手だけ" in tab.notices[0]
