from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.pacman.maze.text import parse_maze

SPACED = (Path(__file__).parents[2] / "fixtures" / "faults" / "spaced-maze.txt").read_text()
ROWS = ["%%%%%", "%P.G%", "%...%", "%%%%%"]


@pytest.mark.parametrize(
    "text",
    [
        SPACED,
        SPACED.replace(" ", ""),
        *("\n".join(map(gap.join, ROWS)) for gap in (" ", ",", "\t", ", ")),
        *("\n".join(ROWS).replace("%", wall) for wall in "1X█"),
    ],
)
def test_another_programs_maze_is_refused(text):
    with pytest.raises(ParlourError, match="another program's format"):
        parse_maze(text)


@pytest.mark.parametrize(
    "text",
    ["P . . . G", "P . . .\n. . . .\n. . . G", "%%%%%%%\n% P . %\n% . . %\n% . G %\n%%%%%%%"],
)
def test_bare_floor_between_dots_is_ours(text):
    assert len(parse_maze(text).ghost_starts) == 1
