"""`parlour pacman check`: what is wrong with a maze, and where."""

import typer

from parlour.cli.output import JsonFlag, notice, result
from parlour.cli.pacman.options import MazeArgument, own_mazes, seeded

EXAMPLES = """Examples:

parlour pacman check classic

parlour pacman check mine.lay --json"""


def check(maze: MazeArgument, as_json: JsonFlag = False) -> None:
    """Report a maze's problems by line and column.

    Errors stop a maze from being played, and make the exit status 1. Warnings do neither.
    """
    from parlour.pacman.maze.checker import check_maze

    maze = seeded(maze)
    problems = check_maze(*own_mazes().find_text(maze))
    for problem in problems:
        text = f"{maze}:{problem.line}:{problem.column}: {problem.severity}: {problem.message}"
        result(problem._asdict(), text, as_json)
    if any(problem.severity == "error" for problem in problems):
        notice(f"The maze {maze} cannot be played.")
        raise typer.Exit(1)
    notice(f"The maze {maze} {'can be played' if problems else 'has no problems'}.")
