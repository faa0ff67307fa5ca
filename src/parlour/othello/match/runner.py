"""Running a match: handing out its pairs, saving them as they finish, and knowing when to stop."""

import hashlib
import itertools
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.formats.transcript import parse_transcript, write_transcript
from parlour.othello.game import Game
from parlour.othello.match.checksums import Checksums, checksums_of, listed
from parlour.othello.match.match_file import GamesFile, MatchFile
from parlour.othello.match.openings import balanced_openings
from parlour.othello.match.record import SIDES, Pair, SideName, Terms
from parlour.othello.match.referee import Pairing, dismiss_players, play_pair, player_for
from parlour.othello.match.statistics import Sprt, count_scores, moves_of, pair_score
from parlour.othello.player import Player
from parlour.othello.players.roster import call_if_present
from parlour.othello.protocols.client.outside import OutsidePlayer
from parlour.support.outputs import check_outputs
from parlour.support.parallel import Workers
from parlour.support.progress import Progress

_SECONDS_BETWEEN_SAVES = 1.0


class Contest:
    """Pairs of games in a fixed order, played by workers and saved as they finish."""

    def __init__(
        self,
        seed: int,
        openings: Sequence[Game] | None,
        checksums: Mapping[str, Checksums],
        file: GamesFile | None,
        notify: Callable[[str], None] | None,
        must_save: bool,
    ) -> None:
        self._seed, self._openings = seed, openings
        self._checksums = {spec: listed(each) for spec, each in checksums.items()}
        self._file, self._notify, self._must_save = file, notify, must_save
        if file and must_save:
            check_outputs(file.path)
        self.pairs: list[Pair] = file.load(notify) if file else []

    @property
    def path(self) -> Path | None:
        """The file that holds the games, if one does."""
        return self._file.path if self._file else None

    def _prepare_openings(self, progress: Progress | None) -> None:
        if not self._openings:
            next(balanced_openings(self._seed, progress))

    def _openings_after(self, played: Sequence[Pair]) -> Iterator[Game]:
        if self._openings:
            return itertools.islice(itertools.cycle(self._openings), len(played), None)
        openings = [parse_transcript(first.opening) for first, _ in played]
        return balanced_openings(self._seed, played=openings)

    def _run(
        self,
        pairings: Iterator[Pairing],
        workers: Workers | None,
        report: Callable[[Pair], None] | None,
        is_decided: Callable[[Pair], bool] = lambda pair: False,
    ) -> None:
        results = (workers or Workers()).map(play_pair, pairings, dismiss_players)
        self._save()  # an unwritable file should not cost any games
        try:
            with closing(results):
                for pair in results:
                    self._add(pair)
                    if report:
                        report(pair)
                    if is_decided(pair):
                        break
        finally:
            self._save()

    def _add(self, pair: Pair) -> None:
        self.pairs.append(pair)
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self._save()

    def _save(self) -> None:
        try:
            if self._file:
                self._file.save(self.pairs)
        except ParlourError as error:
            if self._must_save or not self._file:
                raise
            noun, self._file = self._file.noun, None
            if self._notify:
                self._notify(f"{error} The {noun} goes on without being saved.")
        self._saved_at = time.monotonic()


class Match(Contest):
    """A match on `terms`, from `openings` in turn or else from our own balanced ones.

    With a `path`, it is saved there as it goes, and carries on from what is there already. Unless
    it `must_save`, it plays on when that file cannot be written, and tells `notify`.
    A side that is among `players` is not made from its spec.
    """

    def __init__(
        self,
        terms: Terms,
        openings: Sequence[Game] | None = None,
        path: Path | None = None,
        notify: Callable[[str], None] | None = None,
        must_save: bool = True,
        players: Mapping[SideName, Player] | None = None,
    ) -> None:
        self.terms, self._players = terms, players or {}
        specs = (terms.side(side).spec for side in SIDES if side not in self._players)
        checksums = {spec: checksums_of(spec) for spec in specs}
        file = MatchFile(path, terms, describe_openings(openings), checksums) if path else None
        super().__init__(terms.seed, openings, checksums, file, notify, must_save)

    def prepare(self, progress: Progress | None = None) -> None:
        """Refuse a bad player, and compile the engine if due, before the workers all try to."""
        for side in SIDES:
            if side not in self._players:
                try_player(self.terms, side, progress)
        self._prepare_openings(progress)

    def play(
        self,
        pair_count: int,
        workers: Workers | None = None,
        sprt: Sprt | None = None,
        report: Callable[[Pair], None] | None = None,
    ) -> None:
        """Play until there are `pair_count` pairs, or `sprt` has a verdict.

        However it ends, the finished pairs are in `pairs` and in the file.
        """
        counts, seen = count_scores(self.pairs), set(map(moves_of, self.pairs))
        if len(self.pairs) >= pair_count or (sprt and sprt.verdict(counts)):
            return

        def is_decided(pair: Pair) -> bool:
            counts[pair_score(pair)] += moves_of(pair) not in seen
            seen.add(moves_of(pair))
            return bool(sprt and sprt.verdict(counts))

        self._run(self._pairings(pair_count), workers, report, is_decided)

    def _pairings(self, pair_count: int) -> Iterator[Pairing]:
        run_id, numbers = uuid.uuid4().hex, range(len(self.pairs), pair_count)
        for number, opening in zip(numbers, self._openings_after(self.pairs), strict=False):
            yield Pairing(run_id, self.terms, number, opening, self._checksums, self._players)


def try_player(terms: Terms, side: SideName, progress: Progress | None = None) -> None:
    """Make it, prepare it and close it. Raises `ParlourError` if it cannot play."""
    player = player_for(terms, side)
    if not isinstance(player, OutsidePlayer):  # whose failure is a forfeit, not a refusal
        try:
            call_if_present(player, "prepare", progress)
        finally:
            call_if_present(player, "close")


def describe_openings(openings: Sequence[Game] | None) -> str:
    if not openings:
        return "balanced"
    digest = hashlib.sha256("\n".join(map(write_transcript, openings)).encode()).hexdigest()
    return f"{len(openings)} given, {digest[:12]}"
