"""Running a match: handing out its pairs, saving them as they finish, and knowing when to stop."""

import hashlib
import itertools
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from parlour.errors import ParlourError
from parlour.othello.formats.transcript import parse_transcript, write_transcript
from parlour.othello.game import Game
from parlour.othello.match.match_file import MatchFile
from parlour.othello.match.openings import balanced_openings
from parlour.othello.match.record import SIDES, Pair, Terms
from parlour.othello.match.referee import Pairing, dismiss_players, play_pair, player_for
from parlour.othello.match.statistics import Sprt, count_scores, pair_score
from parlour.othello.players.roster import call_if_present
from parlour.othello.protocols.client.outside import OutsidePlayer
from parlour.support.parallel import Workers
from parlour.support.progress import Progress

_SECONDS_BETWEEN_SAVES = 1.0


class Match:
    """A match on `terms`, from `openings` in turn or else from our own balanced ones.

    With a `path`, it is saved there as it goes, and carries on from what is there already. Unless
    it `must_save`, it plays on when that file cannot be written, and tells `notify`.
    """

    def __init__(
        self,
        terms: Terms,
        openings: Sequence[Game] | None = None,
        path: Path | None = None,
        notify: Callable[[str], None] | None = None,
        must_save: bool = True,
    ) -> None:
        self.terms = terms
        self._openings = openings
        self._notify, self._must_save = notify, must_save
        self._file = MatchFile(path, terms, _describe(openings)) if path else None
        self.pairs: list[Pair] = self._file.load(notify) if self._file else []

    def prepare(self, progress: Progress | None = None) -> None:
        """Refuse a bad player, and compile the engine if due, before the workers all try to."""
        for player in [player_for(self.terms, side) for side in SIDES]:
            if not isinstance(player, OutsidePlayer):  # whose failure is a forfeit, not a refusal
                call_if_present(player, "prepare", progress)
                call_if_present(player, "close")
        if not self._openings:
            next(balanced_openings(self.terms.seed, progress))

    @property
    def path(self) -> Path | None:
        """The file that holds the match, if one does."""
        return self._file.path if self._file else None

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
        counts = count_scores(self.pairs)
        if len(self.pairs) >= pair_count or (sprt and sprt.verdict(counts)):
            return
        results = (workers or Workers()).map(play_pair, self._pairings(pair_count), dismiss_players)
        self._save()  # an unwritable file should not cost any games
        try:
            with closing(results):
                for pair in results:
                    self._add(pair)
                    counts[pair_score(pair)] += 1
                    if report:
                        report(pair)
                    if sprt and sprt.verdict(counts):
                        break
        finally:
            self._save()

    def _pairings(self, pair_count: int) -> Iterator[Pairing]:
        run_id, numbers = uuid.uuid4().hex, range(len(self.pairs), pair_count)
        openings: Iterator[Game]
        if self._openings:
            openings = itertools.islice(itertools.cycle(self._openings), numbers.start, None)
        else:
            played = [parse_transcript(first.opening) for first, _ in self.pairs]
            openings = balanced_openings(self.terms.seed, played=played)
        for number, opening in zip(numbers, openings, strict=False):
            yield Pairing(run_id, self.terms, number, opening)

    def _add(self, pair: Pair) -> None:
        self.pairs.append(pair)
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self._save()

    def _save(self) -> None:
        try:
            if self._file:
                self._file.save(self.pairs)
        except ParlourError as error:
            if self._must_save:
                raise
            self._file = None
            if self._notify:
                self._notify(f"{error} The match goes on without being saved.")
        self._saved_at = time.monotonic()


def _describe(openings: Sequence[Game] | None) -> str:
    if not openings:
        return "balanced"
    digest = hashlib.sha256("\n".join(map(write_transcript, openings)).encode()).hexdigest()
    return f"{len(openings)} given, {digest[:12]}"
