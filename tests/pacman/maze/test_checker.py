import pytest

from parlour.pacman.maze.checker import MAX_PROBLEMS_OF_A_KIND, check_maze

SOUND = "%%%%%%%\n%P..%%%\n%.%.%%%\n%..G%%%\n%%%%%%%\n"


def test_a_sound_maze_has_no_problems():
    assert check_maze(SOUND) == []


@pytest.mark.parametrize(
    ("old", "new", "place", "severity", "words"),
    [
        ("P", ".", (1, 1), "error", "no P"),
        (".", " ", (2, 2), "error", "no dot"),
        ("%.%.%%%", "%.%.%-%", (3, 6), "error", "needs one door"),
        ("%.%.%%%", "%.H.%%%", (3, 3), "error", "needs one door"),
        (SOUND, "\n", (1, 1), "error", "is empty"),
        ("G", ".", (1, 1), "warning", "no ghosts"),
        ("%..G", "%.PG", (4, 3), "warning", "first P"),
        ("%..G", "%?.G", (4, 2), "warning", "'?'"),
        ("%.%.%%%", "%.%.%.%", (3, 6), "warning", "cannot reach"),
        ("%.%.%%%", "%.%.%G%", (3, 6), "warning", "walled off"),
        ("%.%.%%%", "%.%..%%", (3, 5), "warning", "Dead end"),
        ("%.%.%%%", "T.%.%%%", (3, 1), "warning", "leads nowhere"),
        ("%.%.%%%", "%.%.%", (3, 6), "warning", "short of 7"),
        ("%.%.%%%", "%.%.%%%%", (3, 8), "warning", "longer than 7"),
    ],
)
def test_each_problem_is_found_where_it_is(old, new, place, severity, words):
    (problem,) = check_maze(SOUND.replace(old, new))
    assert problem[:3] == (*place, severity)
    assert words in problem.message


def test_places_count_the_header_blank_lines_and_indentation():
    rows = SOUND.replace("%..G", "%?.G").splitlines()
    text = "parlour-maze 1\r\n\r\n" + "".join(f"   {row}\r\n" for row in rows)
    (problem,) = check_maze(text)
    assert text.splitlines()[problem.line - 1][problem.column - 1] == "?"


def test_a_flood_of_one_problem_is_cut_short():
    problems = check_maze("\n".join(["%" * 50, "%P.G%" + "." * 44 + "%", "%" * 50]))
    lost = [problem for problem in problems if "cannot reach" in problem.message]
    assert len(lost) == MAX_PROBLEMS_OF_A_KIND
    assert "34 more" in lost[-1].message
