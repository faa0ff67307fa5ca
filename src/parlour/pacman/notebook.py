"""How a notebook shows mazes, paths, games and replays.

The hooks are attached from here, so that the rules need not import their pictures. Each imports
what it needs when called, since most programs never draw.
"""

from parlour.pacman.maze.maze import Maze
from parlour.pacman.maze.route import Route
from parlour.pacman.replay.replay import Playback, Replay
from parlour.pacman.rules.game import Game


def show_in_notebooks() -> None:
    for kind in (Maze, Route, Game, Replay):
        setattr(kind, "_repr_svg_", _svg)  # noqa: B010  # The classes do not declare it.


def _svg(shown: Maze | Route | Game | Replay) -> str | None:
    from parlour.pacman.pictures.film import replay_svg
    from parlour.pacman.pictures.stills import actors_of, maze_picture, sized_svg, standing
    from parlour.support.pictures.svg import markup

    match shown:
        case Replay():
            return markup(replay_svg(Playback(shown)))
        case Game(maze=maze, state=state):
            picture = maze_picture(maze, state.dots, actors_of(maze, state))
        case Maze() as maze:
            picture = maze_picture(maze, maze.dots, standing(maze.pacman_starts, maze.ghost_starts))
        case Route(maze=Maze() as maze) if shown:
            picture = maze_picture(maze, (), standing(shown[:1]), shown)
        case _:
            return None
    return markup(sized_svg(maze, picture))
