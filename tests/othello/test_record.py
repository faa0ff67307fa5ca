import pytest

from parlour.othello import PASS, Colour, IllegalMoveError, parse_move, parse_position
from parlour.othello.record import GameRecord, Result

BLACK_MUST_PASS = "c4c3f5b4a4a5b2a3"
WIPEOUT = "c4c5c6c3c2d6e6b2a1"


def record_of(transcript):
    return GameRecord.of(parse_position(transcript))


def test_a_variation_can_be_added_promoted_and_deleted():
    record = record_of("f5d6c3")
    after_f5 = record.root.children[0]
    branch = after_f5.add(parse_move("f6"))
    leaf = branch.add(parse_move("e6"))
    assert after_f5.add(parse_move("f6")) is branch
    assert (record.game.transcript(), leaf.is_main_line()) == ("f5d6c3", False)
    leaf.promote()
    assert (record.game.transcript(), leaf.is_main_line()) == ("f5f6e6", True)
    branch.delete()
    record.root.delete()
    assert (record.game.transcript(), record.annotated) == ("f5d6c3", False)


def test_an_omitted_pass_is_put_in_but_not_for_an_illegal_move():
    end = record_of(BLACK_MUST_PASS).end
    with pytest.raises(IllegalMoveError, match="Move 9: White cannot play h8: it flips no disc"):
        end.add(parse_move("h8"))
    assert not end.children
    assert end.add(parse_move("f4")).parent.move == PASS


def test_a_copy_is_edited_alone():
    record = record_of("f5d6")
    twin = record.copy()
    twin.end.add(parse_move("c3")).comment = "Tiger"
    twin.tags["Site"] = "Club"
    assert (record.game.transcript(), record.tags) == ("f5d6", {})
    assert twin.game == parse_position("f5d6c3")


@pytest.mark.parametrize(
    ("transcript", "stated", "shown"),
    [
        (WIPEOUT, None, "64-0"),
        (WIPEOUT, Result.of(-2), "64-0"),
        (WIPEOUT, Result(Colour.WHITE, reason="time"), "White won on time"),
        ("f5", Result.of(-2), "31-33"),
        ("f5", Result(Colour.BLACK), "Black won"),
        ("f5", None, "None"),
    ],
)
def test_the_board_decides_unless_it_cannot(transcript, stated, shown):
    record = record_of(transcript)
    record.stated_result = stated
    assert (str(record.result), record.finished) == (shown, transcript == WIPEOUT)
