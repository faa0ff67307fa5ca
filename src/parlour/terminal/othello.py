"""Othello in the terminal: printing the board, and reading a person's moves."""

import time

from rich.console import Console
from rich.text import Text

from parlour.app.jobs import Jobs
from parlour.app.native_jobs import ThreadWorker
from parlour.app.othello.games.stored import Match
from parlour.app.othello.play.session import Session
from parlour.app.othello.study.study import Study
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, move_name, parse_move
from parlour.othello.game import Game
from parlour.othello.interactive import describe_pass, describe_result
from parlour.support.printing import notice, say
from parlour.support.progress import Progress

_HELP = "Type a square such as d3, or undo, resign, new or quit. A * marks each legal move."
_LETTERS = {Colour.BLACK: "X", Colour.WHITE: "O"}
_INKS = {Colour.BLACK: "bold grey0", Colour.WHITE: "bold grey100"}
_FELT = "on dark_sea_green4"
_POLL_SECONDS = 0.002


def play_game(black: str, white: str, seed: int | None, progress: Progress) -> None:
    """Play between two player specs, until the game or the input ends.

    `progress` follows the engine's first compile.
    """
    # Players think in threads, so that a learner's own can still print and use a debugger here.
    jobs = Jobs(lambda name: ThreadWorker())
    session = Session(jobs, Study(), Match((black, white), seed=seed), time.monotonic)
    session.pace_seconds = 0
    try:
        _prepare_players(session, jobs, progress)
        _play(session, jobs)
    finally:
        session.close(wait=not any(lane.busy for lane in jobs.lanes))


def draw_board(game: Game) -> Text:
    """The board with its legal moves, the last move in brackets, and the disc count."""
    board, last_move = game.board, game.last_square
    legal = board.legal_moves()
    picture = Text("\n   " + "  ".join("abcdefgh"))
    for square in range(64):
        if square % 8 == 0:
            picture.append(f"\n{square // 8 + 1} ")
        if colour := board.colour_at(square):
            cell = f"({_LETTERS[colour]})" if square == last_move else f" {_LETTERS[colour]} "
            picture.append(cell, f"{_INKS[colour]} {_FELT}")
        elif square in legal:
            picture.append(" * ", f"bright_yellow {_FELT}")
        else:
            picture.append(" . ", f"dark_green {_FELT}")
    counts = (f"{colour.value} ({_LETTERS[colour]}) {board.count(colour)}" for colour in Colour)
    return picture.append("\n" + ", ".join(counts))


def _prepare_players(session: Session, jobs: Jobs, progress: Progress) -> None:
    compiled = False
    session.hold()
    for lane in session.prepare():
        while lane.busy:
            _advance(session, jobs)
            if lane.compiled_fraction is not None:
                compiled = True
                progress(lane.compiled_fraction, 1)
    if compiled:
        progress(1, 1)


def _advance(session: Session, jobs: Jobs) -> None:
    time.sleep(_POLL_SECONDS)
    jobs.deliver()
    session.advance()
    if session.failure:
        raise ParlourError(session.failure[1])


def _play(session: Session, jobs: Jobs) -> None:
    console = Console()
    say(f"Black: {session.specs[Colour.BLACK]}. White: {session.specs[Colour.WHITE]}.")
    if session.humans:
        print(_HELP)
    session.carry_on()
    while not session.result:
        before = session.study.node
        if session.is_thinking:
            while session.study.node is before:
                _advance(session, jobs)
            move = session.game.moves[len(before.game().moves)]
            print(f"{before.board.turn.value} plays {move_name(move)}.", flush=True)
        else:
            console.print(draw_board(session.game))
            if not _human_turn(session):
                break
        if session.study.node.move == PASS and session.study.last_placed.parent is before:
            print(describe_pass(before.board.turn.opponent))
    game = session.game
    if game.board.is_over():
        console.print(draw_board(game))
        print(describe_result(game.board))
    elif session.result:
        print(f"{session.result}.")
    if game.moves:
        print(f"Moves: {game.transcript()}")


def _human_turn(session: Session) -> bool:
    """Take the person's move or command. False if they leave."""
    while True:
        try:
            command = input(f"{session.game.board.turn.value} to move: ").strip().lower()
        except EOFError:
            print()
            return False
        if command in ("q", "quit", "exit"):
            return False
        try:
            _obey(command, session)
        except ParlourError as error:
            notice(str(error))
        else:
            return True


def _obey(command: str, session: Session) -> None:
    if command in ("", "?", "help"):
        raise ParlourError(_HELP)
    if command == "new":
        session.study = Study()
        session.carry_on()
    elif command == "resign":
        if not session.resigner:
            raise ParlourError("The game has not begun. Type quit to leave.")
        session.resign()
    elif command not in ("u", "undo"):
        move = parse_move(command.replace(" ", ""))
        session.game.play(move)  # for its error, which says what is wrong with the move
        session.play(move)
    elif session.step_target(-1):
        session.step(-1)
    else:
        raise ParlourError("There is no move to undo.")
