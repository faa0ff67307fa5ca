"""`parlour pacman maze`: a maze's text, to look at or to start one's own from."""

from parlour.cli.output import say
from parlour.cli.pacman.options import MazeArgument, open_maze

EXAMPLES = """Examples:

parlour pacman maze cloister

parlour pacman maze random:7,40x31 > mine.lay"""


def maze(maze: MazeArgument) -> None:
    """Print a maze as text, ready to edit."""
    say(open_maze(maze, to_play=False).text.rstrip("\n"))
