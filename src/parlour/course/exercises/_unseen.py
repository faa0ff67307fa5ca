"""What the two ways of tracking an unseen ghost share: its habits, its noise, and a hunt.

A case is made of lists of equally likely things, which the learner sees only as chances. So the
judge has only to count, and holds no filter for anyone to copy.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from random import Random
from statistics import mode
from typing import NamedTuple, TypeVar

from parlour.course.exercise import Frame, Picture
from parlour.course.exercises._heat import heat_picture
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._properties import kind
from parlour.pacman.grid import Tile, manhattan_distance

MOVING, HEARING, LOST = "the ghost moves", "a reading comes", "a reading rules out every tile"
KINDS = kind(MOVING, 0.45), kind(HEARING, 0.45), kind(LOST, 0.1)
CROWD, HUNT_TURNS = 20, 20
_ERRORS, _ERROR_TENTHS = (-1, 0, 1, 2), ((1, 5, 3, 1), (3, 5, 1, 1), (1, 2, 6, 1))
"""Lopsided, so that the sign of an error matters."""

EVEN = "The ghost's moves are taken as equally likely, but each has its own chance."
LIKELIEST = "The ghost always makes its likeliest move."
SIGN = "The error has the wrong sign: it is the reading less the true distance."
NO_NOISE = "Only tiles at exactly the reading's distance are kept, but the reading is noisy."
ANY_ERROR = "Every possible error counts the same, but each has its own chance."
NO_PRIOR = "How likely each tile was before the reading is ignored."
EACH_ONCE = "A tile counts once, however many particles stand on it."
SLIPS = EVEN, LIKELIEST, SIGN, NO_NOISE, ANY_ERROR

Belief = dict[Tile, float]
Habits = dict[Tile, dict[Tile, float]]
Noise = dict[int, float]
Guess = TypeVar("Guess")
Thing = TypeVar("Thing")


class Case(NamedTuple):
    kind: str
    floor: Floor
    crowd: list[Tile]
    """Where the ghost may be."""
    ways: dict[Tile, list[Tile]]
    """Where it may go from each tile."""
    errors: list[int]
    pacman: Tile
    reading: int
    seed: int

    @property
    def tiles(self) -> list[Tile]:
        return sorted(self.floor.tiles)

    @property
    def habits(self) -> Habits:
        return {tile: shares(ways) for tile, ways in self.ways.items()}

    def belief(self, crowd: Sequence[Tile]) -> Belief:
        return dict.fromkeys(self.tiles, 0.0) | shares(crowd or self.tiles)

    def endings(self) -> list[Tile]:
        """Where the ghost is at the end of each story that could be true."""
        if self.kind == MOVING:
            return [to for at in self.crowd for to in self.ways[at]]
        stories = product(self.crowd, self.errors)
        return [at for at, error in stories if self.heard(at, error) == self.reading]

    def heard(self, ghost: Tile, error: int) -> int:
        return manhattan_distance(self.pacman, ghost) + error

    def mistaken(self, slip: str) -> "Case":
        """The case to which that slip gives the right answer."""
        if slip in (EVEN, LIKELIEST):
            kept = {at: {*it} if slip == EVEN else {mode(it)} for at, it in self.ways.items()}
            return self._replace(ways={at: [*it] * (60 // len(it)) for at, it in kept.items()})
        errors = {SIGN: [-it for it in self.errors], NO_NOISE: [0], ANY_ERROR: [*_ERRORS]}
        crowds = {NO_PRIOR: self.tiles, EACH_ONCE: sorted({*self.crowd})}
        crowd = self.crowd if self.kind == MOVING else crowds.get(slip, self.crowd)
        return self._replace(errors=errors.get(slip, self.errors), crowd=crowd)

    def ways_to(self, tile: Tile) -> str:
        """For feedback, since a picture has no room for the ghost's habits."""
        ways = [f"{it[tile]:g} from {at}" for at, it in self.habits.items() if tile in it]
        return f", where it goes with the chances {', '.join(ways)}" * (self.kind == MOVING)


def shares(things: Sequence[Thing]) -> dict[Thing, float]:
    return {thing: count / len(things) for thing, count in Counter(things).items()}


def _repeated(things: Iterable[Thing], counts: Iterable[int]) -> list[Thing]:
    return [thing for thing, count in zip(things, counts, strict=True) for _ in range(count)]


def _random_case(dice: Random, width: int, height: int, loops: int) -> Case:
    floor = random_floor(dice, width, height, loops)
    tiles, ways = sorted(floor.tiles), {}
    tenths = {1: (8, 2), 2: (6, 3, 1), 3: (5, 2, 2, 1), 4: (5, 2, 1, 1, 1)}
    for tile in tiles:
        near = floor.neighbours(tile)
        ways[tile] = _repeated([*dice.sample(near, len(near)), tile], tenths[len(near)])
    haunts = dice.sample(tiles, min(len(tiles), 6))
    crowd = haunts[:1] * 6 + dice.choices(haunts, k=CROWD - 6)
    errors, pacman = _repeated(_ERRORS, dice.choice(_ERROR_TENTHS)), dice.choice(tiles)
    reading = manhattan_distance(pacman, dice.choice(crowd)) + dice.choice((0, 1))
    return Case(MOVING, floor, crowd, ways, errors, pacman, reading, dice.getrandbits(32))


def cases(dice: Random) -> Iterator[Case]:
    for width, height in (5, 3), (7, 3), (7, 3), (5, 5), (7, 5), (7, 5), (9, 7):
        yield _random_case(dice, width, height, loops=3)
        case = _random_case(dice, width, height, loops=3)._replace(kind=HEARING)
        while width > 5 and not _is_telling(case):
            case = _random_case(dice, width, height, loops=3)._replace(kind=HEARING)
        yield case
        if height == 5:
            yield case._replace(kind=LOST, reading=width + height)


def _is_telling(case: Case) -> bool:
    """Whether the reading leaves several tiles, at unlike distances."""
    return len({case.heard(tile, 0) for tile in case.endings()}) > 1


def picture(case: Case) -> Picture:
    belief = case.belief(case.crowd)
    if case.kind == MOVING:
        return _belief_picture(case.floor, belief, {}, "the belief before the ghost moves")
    legend = f"P Pac-Man; the belief before the reading {case.reading}; noise {shares(case.errors)}"
    return _belief_picture(case.floor, belief, {case.pacman: "P"}, legend)


def _belief_picture(floor: Floor, belief: Belief, symbols: dict[Tile, str], legend: str) -> Picture:
    labels = {tile: f"{chance:.0%}" for tile, chance in belief.items() if chance >= 0.005}
    return heat_picture(floor, labels, symbols, legend)


def hunt_frames(
    seed: int,
    begin: Callable[[list[Tile]], Guess],
    move: Callable[[Guess, Habits], Guess],
    hear: Callable[[Guess, Tile, int, Noise, list[Tile]], Guess],
    belief_of: Callable[[Guess], Belief],
) -> Iterator[Frame]:
    """Pac-Man strolls about and listens. We are shown the ghost, though he is not."""
    dice = Random(seed)
    case = _random_case(dice, 11, 7, loops=5)
    floor, pacman, ghost = case.floor, case.pacman, case.crowd[0]
    guess, behind = begin(case.tiles), pacman

    def frame(caption: str) -> Frame:
        symbols, legend = {pacman: "P", ghost: "G"}, "P Pac-Man, G the ghost that he cannot see"
        return Frame(_belief_picture(floor, belief_of(guess), symbols, legend), caption)

    yield frame("It could be anywhere")
    for turn in range(1, HUNT_TURNS + 1):
        reading = manhattan_distance(pacman, ghost) + dice.choice(case.errors)
        guess = hear(guess, pacman, reading, shares(case.errors), case.tiles)
        yield frame(f"Turn {turn}: the reading is {reading}")
        onward = [tile for tile in floor.neighbours(pacman) if tile != behind] or [behind]
        behind, pacman, ghost = pacman, dice.choice(onward), dice.choice(case.ways[ghost])
        guess = move(guess, case.habits)
        yield frame(f"Turn {turn}: the ghost moves")
