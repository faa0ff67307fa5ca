import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from parlour.othello import Board, Colour, Game
from parlour.othello.formats import read_file, read_games, write_file, write_games
from parlour.othello.record import GameRecord, MoveNotes, Node, Result

AWKWARD = [
    "<b>=1+1]",
    "\\",
    '"]',
    ";)",
    "(;GM[2]",
    '\n[Event "',
    "\n(;GM[",
    "}{",
    "%5D",
    "\\n",
    "é",
    " ",
    "[%clk 0:00:01]",
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text("ab1[]()\\;%\n\t清"), max_size=4).map("".join)
results = st.none() | st.builds(
    lambda margin, known, reason: Result(
        Result.of(margin).winner, abs(margin) if known else None, reason
    ),
    st.integers(-64, 64),
    st.booleans(),
    st.sampled_from(["", "resignation", "time", "agreement"]),
)
figures = st.none() | st.decimals(-64, 4000, places=2)
marks = st.lists(st.sampled_from(["!", "??", "!?", "$4", "$14"]), unique=True, max_size=2)
notes = st.builds(MoveNotes, marks.map(tuple), figures, figures, figures, figures)


@st.composite
def records(draw):
    chance = random.Random(draw(st.integers()))

    def wander(node, plies):
        for _ in range(plies):
            if moves := node.board.legal_moves():
                node = node.add(chance.choice(moves))
        return node

    start = wander(Node(), draw(st.sampled_from([0, 0, 1, 50]))).board
    record = GameRecord(Node(start), *(draw(texts) for _ in range(4)), draw(results))
    record.imposed_moves = draw(st.sampled_from([0, 3, 8]))
    record.tags = draw(st.dictionaries(st.sampled_from(["Review", "Site", "GGF_TI", "B"]), texts))
    wander(record.root, draw(st.sampled_from([0, 2, 30, 58, 99])))
    for comment in draw(st.lists(texts, max_size=5)):
        branch = chance.choice([node for node in record.root.walk() if node.children] or [Node()])
        wander(branch, chance.randrange(12)).comment = comment
    for note in draw(st.lists(notes, max_size=3)):
        chance.choice(list(record.root.walk())).notes = note
    return record


def particulars(record):
    names = (record.black, record.white, record.event, record.date)
    return record.game, names, record.result, record.imposed_moves, record.tags


def tree(record):
    return [
        (node.board, node.move, node.comment, node.notes, len(node.children))
        for node in record.root.walk()
    ]


@pytest.mark.parametrize("format_name", ["ggf", "sgf", "pgn"])
@given(games=st.lists(records(), min_size=1, max_size=2))
@example(games=[GameRecord(black=name, white="x") for name in AWKWARD])
def test_all_that_a_format_can_hold_survives(format_name, games):
    reading = read_games(write_games(games, format_name))
    assert (reading.problems, reading.notices) == ([], [])
    assert list(map(particulars, reading.records)) == list(map(particulars, games))
    if format_name != "ggf":
        assert list(map(tree, reading.records)) == list(map(tree, games))


@given(games=st.lists(records(), min_size=1, max_size=3))
def test_transcripts_and_boards_keep_moves_and_positions(games):
    lines = read_games(write_games(games, "transcript")).records
    boards = read_games(write_games(games, "board")).records
    assert [(line.start, line.game.transcript()) for line in lines] == [
        (game.start, game.game.transcript()) for game in games
    ]
    assert [board.start for board in boards] == [game.end.board for game in games]


@pytest.mark.parametrize("name", ["a.SGF", "a.pgn", "a.ggf"])
def test_a_file_is_written_as_its_suffix_says(tmp_path, name):
    record = GameRecord.of(Game.of(start=Board(1, 2, Colour.WHITE)))
    record.black = "Zoë"
    write_file(tmp_path / name, [record])
    assert (tmp_path / name).read_text("utf-8") == write_games([record], name[2:].lower())
    assert particulars(read_file(tmp_path / name).records[0]) == particulars(record)
