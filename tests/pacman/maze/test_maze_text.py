from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.pacman import PRESETS, Direction, Game, RandomAgent, load_maze, parse_maze, simulate

SMALL = "%%%%%\n%P.o%\n%.%G%\n%%%%%\n"


def test_the_classic_maze():
    maze = load_maze("classic")
    assert (maze.width, maze.height) == (28, 31)
    assert (len(maze.dots - maze.energizers), len(maze.energizers)) == (240, 4)
    assert maze.exits[0, 14][Direction.LEFT] == (27, 14)
    assert maze.house.porch == ((13, 11), (14, 11))
    assert Direction.DOWN not in maze.exits[13, 11]
    assert maze.no_up == {(12, 11), (15, 11), (12, 23), (15, 23)}
    assert maze.fruit_tile == (13, 17)
    assert maze.notices == ()


@pytest.mark.parametrize(
    "content",
    [
        SMALL.replace("\n", "\r\n").encode(),
        SMALL.replace("\n", "  \n\n").encode(),
        SMALL.replace("\n", "\n  ").encode(),
        SMALL.replace("%", "#").rstrip().encode(),
        (SMALL.rstrip() + "%").encode(),
        SMALL[:-3].encode(),
        SMALL.encode("utf-16"),
        ("parlour-maze 1\n" + SMALL).encode("utf-8-sig"),
    ],
)
def test_untidy_files_read_as_the_tidy_one(tmp_path, content):
    path = tmp_path / "maze.lay"
    path.write_bytes(content)
    maze, tidy = load_maze(path), parse_maze(SMALL)
    for part in ("width", "height", "exits", "dots", "pacman_start", "ghost_starts", "notices"):
        assert getattr(maze, part) == getattr(tidy, part)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" \n\n", "is empty"),
        ("%%%\n%.%\n%%%", "no P"),
        ("%P%.%", "no dot"),
        ("P" + "." * 200, "limit of 200x200"),
        ("P." + "G" * 101, "limit of 100 ghosts"),
        ("parlour-maze 2\n" + SMALL, "newer version"),
        ("%P.H%", "needs one door"),
        ("P.\0\1", "not a text file"),
    ],
)
def test_refusals_name_the_cause(text, complaint):
    with pytest.raises(ParlourError, match=complaint):
        Game(parse_maze(text))


def test_oddities_get_a_notice_each():
    maze = parse_maze("%P.P?%.%")
    assert (maze.pacman_start, maze.dots) == ((1, 0), {(2, 0)})
    assert len(maze.notices) == 3


def test_ghosts_are_ordered_as_berkeley_orders_them():
    assert parse_maze("%2G%\n%PG%\n%1.%").ghost_starts == ((1, 2), (2, 1), (2, 0), (1, 0))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_public_maze_plays_or_says_what_it_lacks(shared_data, preset):
    played, complaints = 0, []
    for path in sorted((shared_data / "mazes").rglob("*.lay")):
        try:
            game = Game(load_maze(path), PRESETS[preset])
        except ParlourError as error:
            complaints.append(str(error))
        else:
            played += simulate(game, RandomAgent, max_ticks=300).ticks > 120
    assert played > 100
    assert all("has no P" in text or "has no dot" in text for text in complaints)


def test_a_name_that_no_file_can_have_is_refused():
    with pytest.raises(ParlourError):
        load_maze("mine\0.lay")


def test_a_pacai_board():
    maze = load_maze(Path(__file__).parents[2] / "fixtures" / "faults" / "pacai.board")
    assert (maze.pacman_start, maze.ghost_starts, maze.notices) == ((1, 1), ((5, 3),), ())
    assert (len(maze.dots - maze.energizers), len(maze.energizers)) == (9, 1)


@pytest.mark.parametrize("preface", ["", "---\n", '{"class": "x"}\n\n -----\n'])
def test_beside_a_lone_zero_every_digit_is_a_ghost(preface):
    maze = parse_maze(f"{preface}%%%%%%\n%0.95%\n%%%%%%")
    assert (maze.pacman_start, maze.ghost_starts) == ((1, 1), ((4, 1), (3, 1)))


@pytest.mark.parametrize(("row", "starts"), [("%P.09%", ((1, 0),)), ("%0.09%", ())])
def test_otherwise_zero_and_nine_are_unknown(row, starts):
    maze = parse_maze(row)
    assert (maze.pacman_starts, maze.ghost_starts) == (starts, ())
    assert maze.notices == ("Unknown symbols are read as floor: '0', '9'.",)


def test_rows_above_a_line_of_dashes_are_not_taken_for_options():
    with pytest.raises(ParlourError):
        parse_maze(f"{SMALL}---\n{SMALL}")
