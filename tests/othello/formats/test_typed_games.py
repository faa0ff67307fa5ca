"""Games among other text, in tables, and with endings."""

from pathlib import Path

import pytest

from parlour.othello import Colour, NotationError, parse_position
from parlour.othello.formats import read_file, read_games, write_games
from parlour.othello.formats.typo import read_up_to_typo
from parlour.othello.record import GameRecord, Result

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
P = "c4c3f5b4a4a5b2a3d2c2f4e2"
WIPEOUT = "e6f4e3f6g5d6e7f5c5"
TIGER = "f5d6c3d3c4"
SHEET = ["c4", "c3", "f5", "b4", "a4", "a5", "b2", "a3", "pass", "d2", "c2", "f4", "e2"]
WHOLE = [row.split(",")[2] for row in (FAULTS / "dataset.csv").read_text().split()[1:]]


def transcripts(reading):
    return [record.game.transcript() for record in reading.records]


def said(reading):
    """All the text that was kept or mentioned."""
    return write_games(reading.records, "sgf") + " ".join(reading.notices)


@pytest.mark.parametrize(
    ("name", "games"),
    [
        ("dataset.csv", WHOLE),
        ("logistello.gam", WHOLE),
        ("named-openings.txt", [TIGER, "f5f6e6f4"]),
        ("jp-bullet.txt", [P]),
        ("jp-label.txt", [P]),
        ("hash-labels.txt", ["f5d6c3", "f5f6e6", "f5f4e3"]),
        ("notes.sensei.txt", WHOLE[:1]),
        ("quest.json", [P]),
        ("numbered-board.txt", WHOLE[:1]),
    ],
)
def test_files_of_other_programs(name, games):
    reading = read_file(FAULTS / name)
    assert (transcripts(reading), reading.problems, reading.notices) == (games, [], [])


def test_names_and_notes_are_kept():
    [sensei] = read_file(FAULTS / "notes.sensei.txt").records
    [quest] = read_file(FAULTS / "quest.json").records
    assert (sensei.black, sensei.white) == (quest.black, quest.white) == ("Ann", "Bob")
    assert (sensei.event, sensei.year, sensei.tags) == ("Club night", 2024, {"Round": "3"})
    assert sensei.root.comment == "lost it at g2, h4 was better"


@pytest.mark.parametrize("moves", [TIGER, "F5 D6 C3 D3 C4", "1. f5 d6 2. c3 d3 3. c4"])
@pytest.mark.parametrize(
    "line",
    [
        "• {}",
        "Moves: {}.",
        "12345. {}",
        "Партия 3: {}",
        "第\uff11局\u3000{}",
        "Game #12 {} # fine",
        "Ann - Bob {} 36-28",
        "36-28 {} Ann v Bob",
        "2024-05-01;Ann;Bob;{};+8",
        'Ann,"{}",55%',
        "Ann 55%\t{}\t-12",
        "| Ann | {} | Bob |",
        "{} (the Tiger)",
    ],
)
def test_moves_among_other_text(line, moves):
    reading = read_games(f"{line.format(moves)}\n" * 2)
    assert (transcripts(reading), reading.problems) == ([TIGER] * 2, [])
    assert parse_position(line.format(moves)).transcript() == TIGER


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/b2/view?id=a1&moves=f5d6c3d3c4&ply=3",
        "https://example.org/#othello=f5d6c3d3c4",
        "See https://example.org/g?m=f5%20d6%20c3%20d3%20c4",
        "棋譜\uff46\uff15d6c3d3c4です",
        "Ann,B2,f5d6c3d3c4,H8",
        "# f5f6e6\nf5d6c3d3c4 # f4 is next",
        "turn,black,white\n1,f5,d6\n2,c3,d3\n3,c4,",
        "1. f5 d6 3-3\n2. c3 d3 a quiet move\n3. c4",
        "f5d6c3d3c4\nf4 was better",
        "R1: Ed, f5 d6 c3 d3 c4, Al",
        "a1b2c3d4e5f6a7b8,Ann,f5d6c3d3c4",
        "a1,f5d6c3d3c4",
        "f5! d6 c3!? d3* c4??",
        "Black f5 / White d6 / Black c3 / White d3 / Black c4",
        "Black: Ann\nBlack: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
        "Black f5\nWhite d6\nc3 d3 c4",
        "Black: C4\nWhite: E3\nf5d6c3d3c4",
        "黒f5 白d6 ●c3 ○d3 ●c4",
        "(f5 d6) (c3 d3) (c4)",
        "1. f5 d6 (1... f6 2. e6) 2. c3 d3 3. c4",
        "// f5f6e6\nf5d6c3d3c4 // f4",
        "f5d6c3d3c4\nRoom: C4",
        "Club games,\nid,moves\n1,f5d6c3d3c4",
        '```json\n{"moves": "f5d6c3d3c4"}\n```',
        "I like f5 d6 best\nf5d6c3d3c4",
        '{"moves": ["f5", "d6", "c3", "d3", "c4"]}',
        '[{"black": "C4", "transcript": "f5d6c3d3c4"}]',
    ],
)
def test_only_the_moves_are_played(text):
    reading = read_games(text)
    assert (transcripts(reading), reading.problems) == ([TIGER], [])


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_header_names_the_columns(separator):
    rows = [
        "Club games",
        "id,Black,opening,Moves,White,Result",
        'c4,D3,f5d6c3,f5d6c3d3c4,"F4",0-1',
        "d3,Ann,f5f6e6,f5f6a1,Bob,",
        "e6,Cy,f5f6e6,,Di,",
    ]
    reading = read_games("\n".join(rows).replace(",", separator))
    [record] = reading.records
    assert (record.game.transcript(), record.black, record.white) == (TIGER, "D3", "F4")
    assert record.result == Result(Colour.WHITE)
    assert [problem[:6] for problem in reading.problems] == ["Game 2", "Game 3"]


@pytest.mark.parametrize(
    "text",
    [
        "Black: Ann\nf5d6c3\nResult: 1-0\nBlack: Cy\nf5f6e6\nResult: 0-1",
        "f5d6c3\nBlack: Ann\n1-0\nf5f6e6\nBlack: Cy\nWhite wins",
        "f5d6c3 1-0\nBlack: Ann\n\nBlack: Cy\nf5f6e6 0-1",
    ],
)
def test_particulars_go_to_their_own_game(text):
    found = [(record.black, record.result.winner) for record in read_games(text).records]
    assert found == [("Ann", Colour.BLACK), ("Cy", Colour.WHITE)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Ann: f5d6c3z9c4", "move 4: 'z9c4'"),
        ("Ann: f5 d6 c3 z9", "move 4: 'z9'"),
        ("Ann: z9 d6 c3 d3 c4", "move 1: 'z9'"),
        ("Ann: f5d6\N{CYRILLIC SMALL LETTER ES}3", "move 3"),
        ("Ann,a1d6c3,Bob", "cannot play a1"),
        ("Ann,f5d6c3,f5f6e6", "Both 'f5d6c3' and 'f5f6e6'"),
        ("f5d6c3\td3", "Both"),
        ("f5d6c3 (d3c4f4)", "move 4: '(d3c4f4)' is set apart"),
        ("f5 d6 [c3] c3", "move 3: '[c3]' is set apart"),
        ("Black f5 Black d6", "move 2: 'Black d6' is on White's turn"),
        ("f5d6c3 d", "move 4: 'd'"),
        ("Ann,f5d6c3,D3", "Both 'f5d6c3' and 'D3'"),
        ("f5 d6 c3 (good) d3 c4", "Both"),
        ('{"moves": [37, 43]}', "no moves"),
    ],
)
def test_a_doubtful_line_is_refused_with_the_reason(text, reason):
    reading = read_games(text)
    assert (reading.records, [reason in problem for problem in reading.problems]) == ([], [True])


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("id,moves\nd3,c4e3\n2,f5d6", ["c4e3", "f5d6"]),
        ("f5 d6\nc3 d3 1-0\n\nf5 f6\ne6 f4 0-1", ["f5d6c3d3", "f5f6e6f4"]),
        (
            "f5d6\nNext\n" + "\n".join(f"{n}. {move}" for n, move in enumerate(SHEET, 1)),
            ["f5d6", P],
        ),
        ("Game 1: f5d6\nGame 2: c4g5", ["f5d6"]),
    ],
)
def test_short_games_are_told_apart(text, games):
    assert transcripts(read_games(text)) == games


@pytest.mark.parametrize(
    "text", ["{}; c4 White wins", "{};c4 0-1", "start,moves,result\n{},c4,0-1"]
)
def test_a_start_may_stand_by_the_moves(text):
    start = parse_position("f5d6").board
    [record] = read_games(text.format(start)).records
    assert (record.start, record.result) == (start, Result(Colour.WHITE))


def test_a_position_is_refused_if_a_move_may_be_missing():
    with pytest.raises(NotationError):
        parse_position("Ann: f5d6c3 then a1")


@pytest.mark.parametrize(
    "text", ["commit c4e3f6", "f5d6c3\nsha d3c4", "D3 won", "D3 - C5 33-31", "f5d6c3 D3"]
)
def test_what_may_only_look_like_moves_is_mentioned(text):
    [notice] = read_games(text).notices
    assert "was played, though" in notice


def test_damaged_json_is_refused():
    with pytest.raises(NotationError, match="JSON"):
        read_games('{"moves": ["f5", "d6"')


@pytest.mark.parametrize(
    "text",
    [
        "Zed\nf5d6",
        "# Zed\nf5d6",
        "f5d6 # Zed\nc3d3",
        "f5d6\n% Zed",
        "f5d6\nZed\nf5f6",
        "Zed: f5d6c3",
        '// Zed\n{"moves": "f5d6"}',
        '[Black "Ann"] 1. f5 // Zed\nd6 *',
        'Zed\n[Black "Ann"] 1. f5 *',
        "(;GM[2];B[fe])\nZed\n(;GM[2];B[fe])",
        "f5d6 Zed\nc3d3",
        "f5d6 1-0 Zed",
        "Result: Zed\nf5d6",
        "Black: Ann\nBlack: Zed\nf5d6",
        "moves,who\nf5d6c3,Zed",
        '{"who": {"a": "Zed"}, "moves": "f5d6"}',
    ],
)
def test_no_word_is_dropped_in_silence(text):
    assert "Zed" in said(read_games(text))


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        (" 0-1", Result(Colour.WHITE)),
        ("\n1-0", Result(Colour.BLACK)),
        (" (20-44)", Result.of(-24)),
        (" 1/2-1/2", Result.of(0)),
        ("resign", Result(Colour.BLACK, None, "resignation")),
        (" resign", Result(Colour.BLACK, None, "resignation")),
        ("\nresigns", Result(Colour.BLACK, None, "resignation")),
        ("\nBlack resigns.", Result(Colour.WHITE, None, "resignation")),
        (" White wins on time", Result(Colour.WHITE, None, "time")),
        (" 6-3", None),
        ("  Draw line", None),
    ],
)
def test_endings(ending, result):
    [record] = read_games(TIGER + ending).records
    assert (record.game.transcript(), record.result) == (TIGER, result)


@pytest.mark.parametrize(
    "passes", ["pa", " pass pass", " -- -- 64-0", "\npass\npass", "\n10. pass 64-0"]
)
def test_passes_may_follow_the_end(passes):
    assert [record.game for record in read_games(WIPEOUT + passes).records] == [
        parse_position(WIPEOUT)
    ]


@pytest.mark.parametrize(
    ("format_name", "good", "bad"),
    [
        ("transcript", "c2", "z9"),
        ("transcript", "c2", "h8"),
        ("pgn", "c2", "h8"),
        ("ggf", "c2", "h8"),
        ("sgf", "[cb]", "[hh]"),
    ],
)
def test_the_moves_before_a_late_typo_are_kept(format_name, good, bad):
    text = write_games([GameRecord.of(parse_position(P))], format_name)
    reading = read_up_to_typo(text.replace(good, bad).replace(good.upper(), bad))
    assert (transcripts(reading), reading.problems) == ([P[:18]], [])
    assert "bad move 10" in reading.notices[0]


@pytest.mark.parametrize("text", ["f5d6a1", f"{P}\n{TIGER}a1", P])
def test_other_texts_are_read_as_ever(text):
    kept, plain = read_up_to_typo(text), read_games(text)
    assert (transcripts(kept), kept.problems) == (transcripts(plain), plain.problems)
