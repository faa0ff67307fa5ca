"""Who plays in a tournament. Finding them runs none of their code."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from parlour.errors import ParlourError
from parlour.othello.players.roster import runs_users_code
from parlour.support.plugins import source_file, split_options
from parlour.support.strategy_files import source_of, strategy_files

MAX_PLAYERS = 200


class Entrant(NamedTuple):
    name: str
    spec: str

    @property
    def file(self) -> Path | None:
        return source_file(split_options(self.spec)[0])

    def checksum(self) -> str | None:
        """Of its file, if it has one."""
        return hashlib.sha256(source_of(self.file)).hexdigest()[:12] if self.file else None


def find_entrants(specs: Sequence[str], notify: Callable[[str], None]) -> list[Entrant]:
    """Each spec is a player, or a folder whose files are."""
    entrants: list[Entrant] = []
    for spec in map(str.strip, specs):
        is_folder = runs_users_code(spec) and os.path.isdir(spec)  # noqa: PTH112 (it can raise)
        entrants += _in_folder(Path(spec), notify) if is_folder else [Entrant(spec, spec)]
    if not 2 <= len(entrants) <= MAX_PLAYERS:
        raise ParlourError(f"A tournament needs 2 to {MAX_PLAYERS} players, not {len(entrants)}.")
    [(commonest, count)] = Counter(each.spec for each in entrants).most_common(1)
    if count > 1:
        raise ParlourError(f"The player {commonest} is entered twice.")
    uses = Counter(each.name for each in entrants)
    return [each if uses[each.name] == 1 else Entrant(each.spec, each.spec) for each in entrants]


def _in_folder(folder: Path, notify: Callable[[str], None]) -> list[Entrant]:
    return [
        Entrant(path.relative_to(folder).with_suffix("").as_posix(), path.as_posix())
        for path in strategy_files(folder, "player", notify)
    ]
