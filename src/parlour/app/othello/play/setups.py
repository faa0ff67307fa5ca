"""The forms that set up a game: its clocks, and a handicap."""

from collections.abc import Iterator

from parlour.app.othello.form import Answers, Form, Number, Options
from parlour.app.othello.play.clock import MAX_INCREMENT_SECONDS, MAX_MINUTES, TimeControl, TimeOdds
from parlour.app.othello.play.session import Session
from parlour.errors import ParlourError
from parlour.othello.board import Board, Colour, parse_move
from parlour.othello.game import Game

HANDICAP_CORNERS = ("a1", "h8", "h1", "a8")
"""In the order in which they are given."""

_USUAL_TIME = TimeControl(900)


def handicap_board(colour: Colour, count: int) -> Board:
    """The start, with `count` corners for `colour`. Black still moves first."""
    corners = sum(1 << parse_move(name) for name in HANDICAP_CORNERS[:count])
    black, white = (Board().discs(it) | (corners if it is colour else 0) for it in Colour)
    return Board(black, white, Colour.BLACK)


def handicap_form(session: Session) -> Form:
    suggested = Colour.WHITE if session.humans == {Colour.WHITE} else Colour.BLACK
    side = Options("Give corners to", suggested.value, [it.value for it in Colour])
    note = f"In the order {', '.join(HANDICAP_CORNERS)}. Black moves first."
    count = Number("Corners", 1, 1, len(HANDICAP_CORNERS), note)

    def begin(answers: Answers) -> None:
        board = handicap_board(Colour(answers[side.label]), answers[count.label])
        session.new_game(Game.of(start=board))

    return Form("New game with a handicap", [side, count], begin, "Play")


def clock_form(session: Session) -> Form:
    present = session.time_control or _USUAL_TIME
    fields = {colour: list(_time_fields(colour, present.of(colour))) for colour in Colour}

    def control(colour: Colour, answers: Answers) -> TimeControl:
        minutes, seconds, increment = (answers[field.label] for field in fields[colour])
        if not (minutes or seconds):
            raise ParlourError(f"{colour.value} needs some time to start with.")
        return TimeControl(60 * minutes + seconds, increment)

    def keep(answers: Answers) -> None:
        black, white = (control(colour, answers) for colour in Colour)
        session.set_time_control(black if black == white else TimeOdds(black, white))

    return Form("Custom clock", [*fields[Colour.BLACK], *fields[Colour.WHITE]], keep, "Set")


def _time_fields(colour: Colour, control: TimeControl) -> Iterator[Number]:
    minutes, seconds = divmod(int(control.seconds), 60)
    yield Number(f"{colour.value}'s minutes", minutes, 0, MAX_MINUTES)
    yield Number(f"{colour.value}'s seconds", seconds, 0, 59)
    increment = int(control.increment_seconds)
    yield Number(f"{colour.value}'s increment, in seconds", increment, 0, MAX_INCREMENT_SECONDS)
