"""Reviews, worked out in the background and kept with their games."""

from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from parlour.app.jobs import Context, Jobs, Lane
from parlour.app.othello.games.my_game import MyGame
from parlour.app.othello.games.my_games import MyGames
from parlour.app.othello.games.stored import ReviewWork
from parlour.app.signals import Signal
from parlour.errors import ParlourError
from parlour.othello.game import Game
from parlour.othello.record import GameRecord
from parlour.othello.review import (
    DEFAULT_DEPTH,
    REVIEW_TAG,
    Review,
    Reviewer,
    SavedReviewError,
    keep_review,
    read_review,
    write_review,
)
from parlour.othello.review.examination import MAX_WORKERS, Examination
from parlour.othello.review.questions import Answer, Question
from parlour.support.translation import _


@dataclass
class _Task:
    """A game, as it stood when its review began."""

    game: MyGame
    main_line: Game
    imposed: int
    asked: dict[Lane, Question] = field(default_factory=dict, compare=False)


class Reviews:
    """One game at a time, on all the `workers`, whatever screen is shown.

    Each answer is saved as it comes, so a review that was cut short goes on from there. A finished
    one goes into its record's tags, so whatever saves the game saves it.
    """

    def __init__(self, jobs: Jobs, games: MyGames, workers: int = 1) -> None:
        self.changed: Signal[[]] = Signal()
        self.failed: Signal[[str]] = Signal()
        self.reviewed: Signal[[GameRecord]] = Signal()
        self._games, self._waiting = games, list[MyGame]()
        self._task: _Task | None = None
        self._lanes = [Lane(jobs) for _each in range(min(workers, MAX_WORKERS))]
        for lane in self._lanes:
            lane.failed.connect(self._give_up)
        self._lanes[0].changed.connect(self._tell_if_preparing)

    @property
    def busy(self) -> bool:
        return self._task is not None

    def ask_for(self, game: MyGame, *, can_wait: bool = False) -> None:
        """Review the main line, which makes it one of My games. Raises `ParlourError`."""
        if not game.record.root.children:
            raise ParlourError(_("There are no moves to review yet."))
        game.is_reviewing = True
        self._games.keep(game)
        self.follow(game, can_wait=can_wait)

    def follow(self, game: MyGame, *, can_wait: bool = False) -> None:
        """If it wants a review, see that one of its present main line is under way or waiting."""
        if game.is_reviewing:
            if game not in self._waiting or not can_wait:
                others = [it for it in self._waiting if it is not game]
                self._waiting = [*others, game] if can_wait else [game, *others]
            self._take_next()

    def stop(self, game: MyGame) -> None:
        game.is_reviewing = False
        self._games.save(game, is_edited=False)
        self._take_next()

    def _take_next(self) -> None:
        self._waiting = [
            it for it in self._waiting if it.is_reviewing and self._games.is_current(it)
        ]
        tasks = (_Task(it, it.record.game, it.record.imposed_moves) for it in self._waiting)
        if (task := next(tasks, None)) != self._task:
            self._task = task
            for lane in self._lanes:
                lane.cancel() if task else lane.close()  # which frees its table
            if task:
                job = partial(_begin, task.main_line, task.imposed, DEFAULT_DEPTH)
                self._lanes[0].start(job, partial(self._take_up, task))
        self.changed()

    def _take_up(self, task: _Task, examination: Examination) -> None:
        if work := task.game.review_work:
            examination.answers = {key: Answer(*it) for key, it in work.answers.items()}
        self._advance(task, examination, "")

    def _hear(self, task: _Task, examination: Examination, lane: Lane, answer: Answer) -> None:
        examination.answers[task.asked.pop(lane).key] = answer
        work = task.game.review_work
        self._advance(task, examination, work.draft if work else "")

    def _advance(self, task: _Task, examination: Examination, draft: str) -> None:
        self._take_next()
        if task is not self._task:  # The game has been changed or deleted meanwhile.
            return
        rough, wanted = examination.rough, examination.advance(len(self._lanes))
        if not wanted:
            self._finish(task.game, examination.review())
            return
        for lane in [it for it in task.asked if task.asked[it] not in wanted]:
            del task.asked[lane]
            lane.cancel()
        free = [it for it in self._lanes if it not in task.asked]
        new = [it for it in wanted if it not in task.asked.values()]
        for lane, question in zip(free, new, strict=False):
            task.asked[lane] = question
            hear = partial(self._hear, task, examination, lane)
            lane.start(partial(_answer, question, DEFAULT_DEPTH), hear)
        if examination.rough != rough or not draft:
            draft = write_review(examination.review())
        task.game.review_work = ReviewWork(draft, examination.rough, {**examination.answers})
        self._games.save(task.game, is_edited=False)

    def _finish(self, game: MyGame, review: Review) -> None:
        try:
            keep_review(review, game.record)
        except SavedReviewError as error:
            self._give_up(str(error))
        else:
            game.is_reviewing, game.review_work = False, None
            self._games.save(game)
            self._take_next()
            self.reviewed(game.record)

    def _give_up(self, why: str) -> None:
        if self._task:
            self.stop(self._task.game)
        self.failed(why)

    def _tell_if_preparing(self) -> None:
        if self._lanes[0].compiled_fraction is not None:
            self.changed()


def review_of(record: GameRecord) -> Review | None:
    """The review kept with the record, if that is of its present main line."""
    return _read(record.tags.get(REVIEW_TAG, ""), record.game)


def latest_review(game: MyGame) -> Review | None:
    """The one under way, else the finished one, else one that was stopped."""
    work, finished = game.review_work, review_of(game.record)
    if (
        work
        and (game.is_reviewing or not finished)
        and (draft := _read(work.draft, game.record.game))
    ):
        return replace(draft, rough=work.rough)
    return finished


def _reviewer(depth: int, context: Context) -> Reviewer:
    reviewer = context.cache.get(Reviewer, depth)
    reviewer.prepare(context.compiling)
    return reviewer


def _begin(game: Game, imposed: int, depth: int, context: Context) -> Examination:
    return _reviewer(depth, context).begin(game, imposed)


def _answer(question: Question, depth: int, context: Context) -> Answer:
    return _reviewer(depth, context).answer(question, context.stop)


@lru_cache(maxsize=2)
def _read(text: str, game: Game) -> Review | None:
    try:
        return read_review(text, game)
    except SavedReviewError:
        return None
