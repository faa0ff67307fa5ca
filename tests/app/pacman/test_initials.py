import pytest

from parlour.app.pacman.commands import Command


@pytest.fixture
def player(sit_down, trap):
    player = sit_down(maze=trap)
    player.lose()
    player.choose("Initials")
    return player


def initials(player):
    return [each.initials for each in player.cabinet.scores.table(player.session.setup.table_name)]


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["W", "M", "R"], "WMR"),
        (["P", "É", "1"], "P1"),
        (["A", "B", "Backspace", "C", "D", "E"], "ACD"),
        (["Backspace"], ""),
    ],
)
def test_letters_are_typed_and_not_obeyed(player, keys, expected):
    session = player.session
    player.press(*keys)
    player.choose("Done")
    assert initials(player) == [expected]
    assert player.session is session
    assert not player.cabinet.settings.muted


def test_a_gamepad_picks_them_and_they_are_offered_next_time(player):
    for command in "right", "confirm", "left", "confirm", "right", "confirm", "confirm":
        player.controls.press_button(Command(command), "pad")
        player.controls.release("pad")
    assert initials(player) == ["B9A"]
    player.choose("Play again")
    player.lose()
    assert initials(player) == ["B9A", ""]
    player.choose("Initials", "Done", "High scores")
    assert sum("B9A" in label for label in player.rows) == 2


@pytest.mark.parametrize(("text", "expected"), [("a. b.", "AB"), ("abcd", ""), ("<b>", "")])
def test_a_box_takes_them_or_says_why_not(player, text, expected):
    player.choose("Keyboard…")
    player.answer("ask_text", text)
    assert initials(player) == [expected]
    assert ("up to three" in player.notice) == (not expected)
