"""The `parlour pacman` commands."""

import typer

from parlour.cli.pacman import check, leaderboard, maze, path, play, replay, sim

app = typer.Typer()
app.callback(invoke_without_command=True, epilog=play.EXAMPLES)(play.play)
app.command(epilog=check.EXAMPLES)(check.check)
app.command(epilog=maze.EXAMPLES)(maze.maze)
app.command(epilog=path.EXAMPLES)(path.path)
app.command(epilog=sim.EXAMPLES)(sim.sim)
app.command(epilog=leaderboard.EXAMPLES)(leaderboard.leaderboard)
app.add_typer(replay.app, name="replay")
