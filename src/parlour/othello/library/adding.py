"""Putting games in a table without repeats."""

from collections.abc import Sequence
from itertools import count

from parlour.othello.library import notes
from parlour.othello.library.stored import StoredGame
from parlour.othello.library.table import Table


def add(table: Table, games: Sequence[StoredGame], overwrite: bool) -> list[int]:
    """Give each game's id. A game that the table has gains the names and notes that it lacks.

    Where both have notes, `overwrite` lets the newcomer's win. Without it they are merged, and a
    turned or mirrored copy is known too.
    """
    by_fingerprint = dict(zip(table.fingerprints, count()))
    by_origin = dict(zip(table.origins, count()))
    new: list[StoredGame] = []
    places = []
    for game in games:
        fingerprint = game.fingerprint()
        place = by_origin.get(game.origin or -1)
        # Without its names, a WTHOR game may look just like one between other players.
        if place is None and (game.black or game.white or not game.origin):
            place = by_fingerprint.get(fingerprint)
        if place is None and not overwrite:
            place, game = _find_turned(game, by_fingerprint)
        if place is None:
            place = by_fingerprint[fingerprint] = by_origin[game.origin] = len(table) + len(new)
            new.append(game)
        elif place >= len(table):
            new[place - len(table)] = _merged(new[place - len(table)], game, overwrite)
        elif (merged := _merged(known := table[place], game, overwrite)) != known:
            table.amend(place, merged)
        places.append(place)
    table.extend(new)
    return [table.ids[place] for place in places]


def _find_turned(game: StoredGame, places: dict[int, int]) -> tuple[int | None, StoredGame]:
    """Without a player's name, nothing says that two such games are one."""
    if (game.black or game.white) and not game.origin:  # WTHOR's games all face one way.
        for symmetry in range(1, 8):
            image = game.turned(symmetry)
            if (place := places.get(image.fingerprint())) is not None:
                return place, image._replace(
                    notes=game.notes and notes.turned(game.notes, symmetry)
                )
    return None, game


def _merged(known: StoredGame, copy: StoredGame, overwrite: bool) -> StoredGame:
    named = known if known.black or known.white else copy
    return known._replace(
        black=named.black,
        white=named.white,
        event=known.event or copy.event,
        notes=notes.merged(known.notes, copy.notes, overwrite),
    )
