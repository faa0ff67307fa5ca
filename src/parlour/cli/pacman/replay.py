"""`parlour pacman replay`: record, watch, summarise and export replays."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from parlour.app.pacman.art.layers import Layer
from parlour.cli.output import JsonFlag, notice, progress_bar, result
from parlour.cli.pacman.options import (
    AgentOption,
    DifficultyOption,
    GhostCountOption,
    GhostsOption,
    LevelOption,
    LevelsOption,
    LivesOption,
    MaxTicksOption,
    MazeOption,
    OpeningOption,
    TurnBasedFlag,
    open_maze,
)
from parlour.cli.page import NoOpenFlag, PortOption, Serving, show_page
from parlour.errors import ParlourError
from parlour.support.outputs import check_outputs, write_report

if TYPE_CHECKING:
    from parlour.pacman.replay.replay import Replay

RECORD = "parlour pacman replay record game.replay --ghosts arcade --seed 7"
WATCH = "parlour pacman replay watch game.replay"
SUMMARY = "parlour pacman replay summary game.replay --json"
GIF = "parlour pacman replay gif game.replay game.gif --start 9 --seconds 10"
GIF_OF_INKY = "parlour pacman replay gif game.replay inky.gif --overlays targets,routes --only inky"

MAX_GIF_HEIGHT = 2160
_LAYERS = {layer.name.lower(): layer for layer in Layer}

ReplayFile = Annotated[Path, typer.Argument(metavar="FILE", help="A replay.")]
_Choice = TypeVar("_Choice")


def _examples(*commands: str) -> str:
    return "\n\n".join(("Examples:", *commands))


app = typer.Typer(
    help="Record, watch, summarise and export replays.",
    epilog=_examples(RECORD, WATCH, GIF),
    no_args_is_help=True,
)


@app.command(epilog=_examples(WATCH))
def watch(file: ReplayFile, port: PortOption = None, no_open: NoOpenFlag = False) -> None:
    """Watch a replay in the page, with seeking, slow motion and the ghosts' thinking on show."""
    from parlour.pacman.replay.replay import load_replay

    load_replay(file)  # A damaged one is refused before any browser opens.
    show_page(Serving(port, no_open), "pacman", replay=file)


@app.command(epilog=_examples(SUMMARY))
def summary(file: ReplayFile, as_json: JsonFlag = False) -> None:
    """Play a replay through, which checks it, and say what happened."""
    from parlour.pacman.replay.replay import load_replay

    _print_summary(load_replay(file), as_json)


@app.command(epilog=_examples(GIF, GIF_OF_INKY))
def gif(
    file: ReplayFile,
    output: Annotated[Path, typer.Argument(metavar="GIF", help="The file to write.")],
    start: Annotated[int, typer.Option(min=0, metavar="S", help="The second to start at.")] = 0,
    seconds: Annotated[int, typer.Option(min=1, metavar="S", help="How long it lasts.")] = 30,
    height: Annotated[
        int, typer.Option(min=100, max=MAX_GIF_HEIGHT, metavar="N", help="In pixels.")
    ] = 580,
    overlays: Annotated[
        str, typer.Option(metavar="LIST", help=f"Any of {', '.join(_LAYERS)}; or none.")
    ] = "all",
    only: Annotated[
        str, typer.Option(metavar="LIST", help="Whose minds: any of blinky,pinky,inky,clyde.")
    ] = "all",
    as_json: JsonFlag = False,
) -> None:
    """Export a stretch of a replay as an animated GIF. It needs no display."""
    from parlour.app.pacman.art.gif import gif_of
    from parlour.app.pacman.art.overlay import Overlay
    from parlour.app.pacman.art.renderer import Renderer
    from parlour.pacman.replay.replay import clock_text, load_replay
    from parlour.pacman.rules.levels import TICKS_PER_SECOND
    from parlour.pacman.rules.state import GHOST_NAMES

    replay = load_replay(file)
    check_outputs(output, inputs=[file])
    overlay = Overlay(Renderer(replay.maze))
    overlay.layers = _chosen(overlays, _LAYERS, "overlay")
    overlay.ghosts = _chosen(only, {name: n for n, name in enumerate(GHOST_NAMES)}, "ghost")
    ticks = range(start * TICKS_PER_SECOND, (start + seconds) * TICKS_PER_SECOND)
    with progress_bar("Exporting") as progress:
        content, frames = gif_of(replay, overlay, ticks, height, progress)
    write_report(output, content, "gif")
    if ticks.stop < replay.ticks:
        notice(f"The GIF stops at {clock_text(ticks.stop)} of {clock_text(replay.ticks)}.")
    size = len(content)
    text = f"Wrote {output}: {frames:,} frames, {size:,} bytes"
    result({"file": str(output), "frames": frames, "bytes": size}, text, as_json)


@app.command(epilog=_examples(RECORD))
def record(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The replay to write.")],
    maze: MazeOption = "classic",
    ghosts: GhostsOption = "bfs",
    difficulty: DifficultyOption = "hard",
    level: LevelOption = 1,
    lives: LivesOption = None,
    ghost_count: GhostCountOption = None,
    turn_based: TurnBasedFlag = False,
    opening: OpeningOption = None,
    agent: AgentOption = "random",
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="Picks the game.")] = 0,
    levels: LevelsOption = 1,
    max_ticks: MaxTicksOption = 100_000,
    as_json: JsonFlag = False,
) -> None:
    """Save the game that `sim` plays with the same options as a replay."""
    from parlour.pacman import Game
    from parlour.pacman.agents.agent import find_agent
    from parlour.pacman.replay.replay import MAX_TICKS, save_replay
    from parlour.pacman.replay.timeline import record_agent
    from parlour.pacman.rules.difficulty import find_difficulty
    from parlour.pacman.rules.steering import find_preset

    check_outputs(file, inputs=[maze])
    options = find_difficulty(difficulty).options(level, lives, ghost_count, turn_based)
    game = Game(open_maze(maze, seed=seed), find_preset(ghosts), seed, options)
    replay = record_agent(game, find_agent(agent), levels, min(max_ticks, MAX_TICKS), opening)
    save_replay(file, replay)
    notice(f"Wrote {file}.")
    _print_summary(replay, as_json)


def _print_summary(replay: "Replay", as_json: bool) -> None:
    from parlour.pacman.replay.replay import clock_text
    from parlour.pacman.replay.summary import summarise

    with progress_bar("Playing back") as progress:
        game = summarise(replay, progress)
    deaths = ", ".join(map(clock_text, game.caught_at_ticks))
    both = " to ".join(f"{score:,}" for score in game.scores)
    kind = ", a tour" * replay.options.tour + ", a person as Blinky" * replay.options.versus
    text = (
        f"Maze {game.maze}, ghosts {' then '.join(game.ghosts)}, seed {game.seed}{kind}\n"
        f"{game.outcome.capitalize()} on level {game.level} with {both} points "
        f"after {clock_text(game.ticks)} ({game.ticks:,} ticks)\n"
        f"Dots eaten: {game.dots_eaten:,}; ghosts: {game.ghosts_eaten:,}; "
        f"fruit: {game.fruit_eaten:,}\n"
        f"{f'Caught at {deaths}' if deaths else 'Never caught'}"
    )
    result(game._asdict(), text, as_json)


def _chosen(text: str, choices: Mapping[str, _Choice], kind: str) -> set[_Choice]:
    groups = {name.lower(): {choice} for name, choice in choices.items()}
    groups |= {"all": set(choices.values()), "none": set()}
    chosen: set[_Choice] = set()
    for name in text.lower().replace(",", " ").split():
        if name not in groups:
            raise ParlourError(f"There is no {kind} called {name!r}: choose {', '.join(groups)}.")
        chosen |= groups[name]
    return chosen
