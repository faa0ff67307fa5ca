"""Othello in the terminal: printing the board, and reading a person's moves."""

from collections.abc import Collection, Mapping
from contextlib import ExitStack

from rich.console import Console
from rich.text import Text

from parlour.cli.othello.compiling import compile_progress
from parlour.cli.output import notice, say
from parlour.errors import ParlourError
from parlour.othello.board import PASS, Colour, move_name, parse_move
from parlour.othello.game import Game
from parlour.othello.interactive import describe_pass, describe_result, seat_seed, take_back
from parlour.othello.player import Player
from parlour.othello.players.roster import ask, is_human, open_player

_HELP = "Type a square such as d3, or undo, new or quit. A * marks each legal move."
_LETTERS = {Colour.BLACK: "X", Colour.WHITE: "O"}
_INKS = {Colour.BLACK: "bold grey0", Colour.WHITE: "bold grey100"}
_FELT = "on dark_sea_green4"


def play_game(black: str, white: str, seed: int | None) -> None:
    """Play between two player specs, until the game or the input ends."""
    specs = {Colour.BLACK: black, Colour.WHITE: white}
    with ExitStack() as stack:
        with compile_progress() as progress:
            computers = {
                colour: stack.enter_context(open_player(spec, seat_seed(seed, colour), progress))
                for colour, spec in specs.items()
                if not is_human(spec)
            }
        _play(specs, computers)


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


def _play(specs: Mapping[Colour, str], computers: Mapping[Colour, Player]) -> None:
    console = Console()
    humans = specs.keys() - computers.keys()
    say(f"Black: {specs[Colour.BLACK]}. White: {specs[Colour.WHITE]}.")
    if humans:
        print(_HELP)
    game = Game()
    while not game.board.is_over():
        turn = game.board.turn
        if game.board.must_pass():
            print(describe_pass(turn))
            game = game.play(PASS)
        elif turn in computers:
            move = ask(computers[turn], game, name=specs[turn]).move
            print(f"{turn.value} plays {move_name(move)}.", flush=True)
            game = game.play(move)
        else:
            console.print(draw_board(game))
            answer = _human_turn(game, humans)
            if answer is None:
                break
            game = answer
    if game.board.is_over():
        console.print(draw_board(game))
        print(describe_result(game.board))
    if game.moves:
        print(f"Moves: {game.transcript()}")


def _human_turn(game: Game, humans: Collection[Colour]) -> Game | None:
    """The game after the person's move or command, or None if they leave."""
    while True:
        try:
            command = input(f"{game.board.turn.value} to move: ").strip().lower()
        except EOFError:
            print()
            return None
        if command in ("q", "quit", "exit"):
            return None
        try:
            return _obey(command, game, humans)
        except ParlourError as error:
            notice(str(error))


def _obey(command: str, game: Game, humans: Collection[Colour]) -> Game:
    if command in ("", "?", "help"):
        raise ParlourError(_HELP)
    if command == "new":
        return Game()
    if command not in ("u", "undo"):
        return game.play(parse_move(command.replace(" ", "")))
    if earlier := take_back(game, humans):
        return earlier
    raise ParlourError("There is no move to undo.")
