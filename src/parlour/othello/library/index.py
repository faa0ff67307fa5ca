"""Which games passed through which position, and what was played there.

A row for each of WTHOR's 7.7 million visits would be slow to insert and to add up. Instead each
batch of games packs its visits into 256 rows, by the top byte of the position's key, and a
look-up sifts the rows of one such bucket with NumPy.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import NDArray

from parlour.othello.board import PASS, Board, Colour, Move, move_name, parse_move
from parlour.othello.library.bulk import Replays, settled
from parlour.othello.library.database import decoding
from parlour.othello.library.images import MOVE_IMAGES, image_keys
from parlour.othello.record import Result
from parlour.othello.symmetry import keys_of, move_image, position_key

Visits = NDArray[np.void]
Ids = NDArray[np.uint32]

WINNERS = (Colour.BLACK, None, Colour.WHITE)
"""A winner is stored as its place in this."""

_NO_RESULT, _NO_MARGIN = len(WINNERS), 127
# `move` is as the position's least image sees it, and is PASS where the game ended.
_VISIT = np.dtype(
    [("key", "<u8"), ("game", "<u4"), ("move", "u1"), ("winner", "u1"), ("margin", "i1")]
)
_BUCKET_SHIFT = 56
_CUSTOMARY_FIRST_MOVE = parse_move("f5")


@dataclass(frozen=True, slots=True)
class Tally:
    """How some games ended. Those with no known result count only in `games`."""

    games: int
    black_wins: int
    draws: int
    white_wins: int
    mean_black_margin: float | None

    def score(self, colour: Colour) -> float | None:
        """The share of the points that `colour` took, from 0 to 1, a draw being worth half."""
        decided = self.black_wins + self.draws + self.white_wins
        wins = self.black_wins if colour is Colour.BLACK else self.white_wins
        return (wins + self.draws / 2) / decided if decided else None

    def mean_margin(self, colour: Colour) -> float | None:
        """`colour`'s mean final lead in discs, over the games whose margin is known."""
        margin = self.mean_black_margin
        return -margin if margin and colour is Colour.WHITE else margin


@dataclass(frozen=True, slots=True)
class MoveStatistics:
    """A move, and its games. On a symmetrical board these include its `equivalents`."""

    move: Move
    equivalents: tuple[Move, ...]
    tally: Tally


@dataclass(frozen=True, slots=True)
class Statistics:
    """All the games through a position, and the moves played there, the commonest first."""

    tally: Tally
    moves: tuple[MoveStatistics, ...]

    def fields(self) -> dict[str, object]:
        """For programs."""
        moves = [
            {"move": move_name(each.move), "equivalents": list(map(move_name, each.equivalents))}
            | asdict(each.tally)
            for each in self.moves
        ]
        return asdict(self.tally) | {"moves": moves}


def visits_of(replays: Replays, results: list[Result | None]) -> Visits:
    """Every position of every game, each game numbered by its column."""
    reached = replays.reached
    keys = image_keys(replays.own[reached], replays.other[reached], replays.white_moves[reached])
    visits = np.empty(keys.shape[1], _VISIT)
    visits["key"] = least = keys.min(axis=0)
    visits["game"] = columns = reached.nonzero()[1]
    move_images = MOVE_IMAGES[:, replays.squares[reached]]
    visits["move"] = np.where(keys == least, move_images, PASS).min(axis=0)
    visits["winner"], visits["margin"] = np.array(list(map(_codes, results)))[columns].T
    return visits


def add(connection: sqlite3.Connection, visits: Visits, ids: list[int]) -> None:
    """Store what `visits_of` gave. `ids` has each column's new id, or 0 to leave it out."""
    games = np.array(ids, np.uint32)[visits["game"]]
    kept = visits[games != 0]
    kept["game"] = games[games != 0]
    first_game = min(filter(None, ids), default=0)
    connection.executemany(
        "INSERT INTO positions VALUES (?, ?, ?)",
        ((bucket, first_game, part.tobytes()) for bucket, part in _by_bucket(kept)),
    )


@decoding()
def remove(connection: sqlite3.Connection, game_id: int, visits: Visits) -> None:
    """Forget a game, whose `visits` say which buckets it is in."""
    for bucket, _ in _by_bucket(visits):
        row_id, packed = connection.execute(
            "SELECT rowid, visits FROM positions WHERE bucket = ? AND first_game <= ? "
            "ORDER BY first_game DESC LIMIT 1",
            (bucket, game_id),
        ).fetchone()
        stored = np.frombuffer(packed, _VISIT)
        kept = stored[stored["game"] != game_id].tobytes()
        connection.execute("UPDATE positions SET visits = ? WHERE rowid = ?", (kept, row_id))


@decoding()
def games_through(connection: sqlite3.Connection, board: Board, needed: int | None) -> list[int]:
    """The ids of the games that reached `board` or an image of it: the highest `needed`, or all."""
    ids: list[int] = []
    for visits in _find(connection, position_key(settled(board))):
        ids += np.sort(visits["game"])[::-1].tolist()
        if needed is not None and len(ids) >= needed:
            break
    return ids[:needed]


@decoding()
def visits_to(connection: sqlite3.Connection, board: Board, among: Ids | None) -> Visits:
    """The visits to `board` and its images, by the games `among` or by all."""
    batches = _find(connection, position_key(settled(board)))
    visits = np.frombuffer(b"".join(map(np.ndarray.tobytes, batches)), _VISIT)
    return visits if among is None else visits.compress(np.isin(visits["game"], among))


@decoding()
def statistics(
    connection: sqlite3.Connection, board: Board, among: Ids | None = None
) -> Statistics:
    keys, visits = keys_of(settled(board)), visits_to(connection, board, among)
    whole = _tally(visits)
    if board.must_pass():
        return Statistics(whole, (MoveStatistics(PASS, (), whole),) if whole.games else ())
    least_images = [symmetry for symmetry, key in enumerate(keys) if key == min(keys)]
    alike: dict[Move, list[Move]] = {}
    for move in sorted(board.legal_moves(), key=lambda move: move != _CUSTOMARY_FIRST_MOVE):
        alike.setdefault(min(move_image(move, image) for image in least_images), []).append(move)
    moves = [
        MoveStatistics(first, tuple(others), _tally(played))
        for stored, (first, *others) in alike.items()
        if len(played := visits.compress(visits["move"] == stored))
    ]
    return Statistics(whole, tuple(sorted(moves, key=lambda entry: -entry.tally.games)))


def _codes(result: Result | None) -> tuple[int, int]:
    if result is None:
        return _NO_RESULT, _NO_MARGIN
    margin = result.black_margin
    return WINNERS.index(result.winner), _NO_MARGIN if margin is None else margin


def _by_bucket(visits: Visits) -> Iterator[tuple[int, Visits]]:
    buckets = (visits["key"] >> _BUCKET_SHIFT).astype(np.uint8)
    ordered = visits.take(np.argsort(buckets, kind="stable"))
    for bucket, part in enumerate(np.split(ordered, np.bincount(buckets).cumsum())):
        if len(part):
            yield bucket, part


def _find(connection: sqlite3.Connection, key: int) -> Iterator[Visits]:
    """The visits to one position, a batch at a time, the newest batch first."""
    rows = connection.execute(
        "SELECT visits FROM positions WHERE bucket = ? ORDER BY first_game DESC",
        (key >> _BUCKET_SHIFT,),
    )
    for (packed,) in rows:
        batch = np.frombuffer(packed, _VISIT)
        yield batch.compress(batch["key"] == key)


def _tally(visits: Visits) -> Tally:
    black_wins, draws, white_wins, _ = np.bincount(visits["winner"], minlength=4).tolist()
    margins = visits["margin"][visits["margin"] != _NO_MARGIN]
    mean = float(margins.mean()) if len(margins) else None
    return Tally(len(visits), black_wins, draws, white_wins, mean)
