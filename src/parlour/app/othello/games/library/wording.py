"""What the archive found, in words."""

from parlour.othello.board import PASS, Colour, move_name
from parlour.othello.game import Game
from parlour.othello.library import Tally
from parlour.othello.library.opponent import Profile
from parlour.support.translation import _, ngettext

_SHOWN_NAMES = 4


def count_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=f"{count:,}")


def figures(tally: Tally, colour: Colour) -> tuple[str, str]:
    """That side's share of the points, and its mean final margin. Either may be unknown."""
    score, margin = tally.score(colour), tally.mean_margin(colour)
    return "" if score is None else f"{score:.0%}", "" if margin is None else f"{margin:+z.1f}"


def spaced_moves(game: Game) -> str:
    return " ".join(move_name(move) for move in game.moves if move != PASS)


def whose(profile: Profile) -> str:
    names = profile.names
    if len(names) == 1:
        return names[0]
    listed = "; ".join(names[:_SHOWN_NAMES]) + ("; …" if names[_SHOWN_NAMES:] else "")
    sentence = _("{count} players match, and are counted together: {names}")
    return sentence.format(count=f"{len(names):,}", names=listed)
