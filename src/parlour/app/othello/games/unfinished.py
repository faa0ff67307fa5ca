"""The game to continue, for the home page, which must not wait for the rules or the engine."""

from contextlib import suppress

from parlour.app.othello.games.stored import Stored, ids_in, old_sessions_in, read_stored
from parlour.errors import ParlourError
from parlour.support.store import Store
from parlour.support.translation import _


def latest(store: Store) -> tuple[str, str] | None:
    """A summary of the unfinished game that was last played, and its address."""
    if old_sessions_in(store):
        from parlour.app.othello.games.old_sessions import copy_games

        for name in old_sessions_in(store):
            with suppress(ValueError, ParlourError):  # Othello's own page says why.
                copy_games(store, name)
    games: dict[str, Stored] = {}
    for game_id in ids_in(store):
        with suppress(ParlourError):  # My games says why.
            if (stored := read_stored(store, game_id)) and stored.is_unfinished:
                games[game_id] = stored
    last = max(games, key=lambda it: games[it].changed, default=None)
    if not (last and (listing := games[last].listing)):
        return None
    black, white = (discs.bit_count() for discs in listing.discs)
    summary = _("Move {number}: Black {black}, White {white}")
    number = len(listing.moves) // 2 + 1
    summary = games[last].whose_turn or summary.format(number=number, black=black, white=white)
    return summary, f"othello/play/{last}"
