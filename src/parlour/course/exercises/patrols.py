"""Designing the state of a search. Each is checked against every scene that it stands for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from parlour.course.exercise import Exercise, Frame, Learner, Picture, Wrong
from parlour.course.exercises._heat import heat_picture
from parlour.course.exercises._mazes import Floor, random_floor
from parlour.course.exercises._properties import PropertyJudge, kind
from parlour.course.exercises._routes import exits
from parlour.course.plain import brief
from parlour.pacman.grid import Tile

PAGE = """\
# Design a state

Pac-Man must eat every dot in as few turns as he can, while ghosts walk their patrols. We run a
breadth-first search. It knows nothing of mazes, dots or ghosts: only of *states*, which you design.
It never explores a state that equals one it has already seen.

## The rules

In each turn Pac-Man goes `"up"`, `"down"`, `"left"` or `"right"` to an open tile, or chooses to
`"stay"`. At the same moment each ghost steps to the next tile of its patrol. After its last tile
comes its first again. He is caught if he and a ghost end the turn on the same tile, or swap tiles.
Otherwise he eats the dot on his tile, if there is one.

```
maze       patrols
%%%%%%%    [[(3, 1), (4, 1),
%P   .%      (5, 1), (4, 1)]]
%%% %%%
%%%%%%%
```

## Your task

Write three functions in `patrols.py`.

- `start(maze, patrols)` returns the state before the first turn.
- `successors(state, maze, patrols)` returns a dict from each move that does not get him caught to
  the state after it.
- `is_goal(state, maze, patrols)` says whether he has eaten every dot.

`maze` is a list of strings, always as at the start, in which `%` is a wall, `.` a dot and `P`
Pac-Man. A tile is `(column, row)`, so its symbol is `maze[row][column]`. `patrols` has a list of
tiles for each ghost, which starts on the first. Patrols may differ in length.

A state is anything made of numbers, strings, tuples and frozensets. It reaches you as a copy, so a
named tuple comes back as a plain one.

Half the points are for following the rules. The other half are for a search that finds at most a
tenth more states than ours does.
"""

STUB = '''\
def start(maze, patrols):
    """The state before the first turn."""
    raise NotImplementedError


def successors(state, maze, patrols):
    """A dict from each safe move to the state after it."""
    raise NotImplementedError


def is_goal(state, maze, patrols):
    """Whether every dot has been eaten."""
    raise NotImplementedError
'''

NO_STAY = 'The move "stay" is never offered.'
SWAP = "Pac-Man and a ghost can swap tiles, and so pass through each other."
LATE = "He is checked against where the ghosts were, not where they step to."
TIMID = "He avoids every tile that a ghost is leaving, but may follow one that is going away."
NO_HEADING = "A ghost's tile does not say how far along it is: a patrol can cross a tile twice."
COUNTED = "A dot counts as eaten again each time that he is on its tile."
WHOLE_ROUTE = "The state holds his whole route, so no two are ever equal."
CLOCK = "The state counts the turns for ever, so it differs even when all is as it was before."
ORDER = "The state tells apart the orders in which the dots were eaten."
SLIPS = NO_STAY, SWAP, LATE, TIMID, NO_HEADING, COUNTED, WHOLE_ROUTE, CLOCK, ORDER
RULES, SIZE = "the rules are tested", "the states are counted"
SPARE_SHARE, SEARCHED_SHARE = 1.1, 2

Route = tuple[Tile, ...]
"""Pac-Man's tile at the start, and after each turn."""


@dataclass(frozen=True)
class Case:
    kind: str
    floor: Floor
    start: Tile
    dots: frozenset[Tile]
    patrols: list[list[Tile]]
    _ghosts: dict[tuple[int, str], Route] = field(default_factory=dict)

    def ghosts(self, turn: int, slip: str = "") -> tuple[Tile, ...]:
        if (turn, slip) not in self._ghosts:
            places = [turn] * len(self.patrols)
            if slip == NO_HEADING and turn:
                befores = zip(self.patrols, self.ghosts(turn - 1, slip), strict=True)
                places = [patrol.index(tile) + 1 for patrol, tile in befores]
            steps = zip(self.patrols, places, strict=True)
            self._ghosts[turn, slip] = tuple(patrol[n % len(patrol)] for patrol, n in steps)
        return self._ghosts[turn, slip]

    @cached_property
    def ways(self) -> dict[Tile, dict[str, Tile]]:
        return {tile: exits(self.floor, tile) | {"stay": tile} for tile in self.floor.tiles}

    def safe_moves(self, route: Route, slip: str = "") -> list[str]:
        here, turn = route[-1], len(route)
        steps = list(zip(self.ghosts(turn - 1, slip), self.ghosts(turn, slip), strict=True))
        deadly = {was if slip == LATE else now for was, now in steps}
        deadly |= {was for was, now in steps if slip == TIMID or (now == here and slip != SWAP)}
        moves = [move for move, tile in self.ways[here].items() if tile not in deadly]
        return [move for move in moves if (move, slip) != ("stay", NO_STAY)]

    def is_won(self, route: Route, slip: str = "") -> bool:
        eaten = [tile for tile in route if tile in self.dots]
        return len(eaten if slip == COUNTED else set(eaten)) >= len(self.dots)

    def scene(self, route: Route, slip: str = "") -> object:
        """All that he would see if he stood there watching, and whatever that slip remembers."""
        turns = range(len(route) - 1, len(route) - 1 + max(map(len, self.patrols)))
        meals = slip == ORDER and tuple(dict.fromkeys(filter(self.dots.__contains__, route)))
        memory = {WHOLE_ROUTE: route, CLOCK: len(route)}.get(slip, meals)
        return route[-1], self.dots.difference(route), *map(self.ghosts, turns), memory

    def survey(self, slip: str = "") -> tuple[int, int]:
        """The fewest turns, or 0 if he cannot win, and the scenes that he can reach by then."""
        routes: list[Route] = [(self.start,)]
        seen = {self.scene(routes[0], slip)}
        while routes and not any(map(self.is_won, routes)):
            longer = [(*it, self.ways[it[-1]][way]) for it in routes for way in self.safe_moves(it)]
            unlike = {self.scene(route, slip): route for route in longer}
            routes = [route for scene, route in unlike.items() if scene not in seen]
            seen.update(unlike)
        return len(routes[0]) - 1 if routes else 0, len(seen)

    @cached_property
    def par(self) -> tuple[int, int]:
        return self.survey()


@dataclass
class Search:
    visits: dict[tuple[object, Any], Route] = field(default_factory=dict)
    """The first route to each scene with each state."""
    arrivals: list[tuple[Route, Any]] = field(default_factory=list)
    """Every route tried, with its state."""
    goals: dict[Any, Any] = field(default_factory=dict)
    successors: dict[Any, Any] = field(default_factory=dict)

    @property
    def routes(self) -> list[Route]:
        """The first to each state."""
        return [*{state: route for (_, state), route in reversed(self.visits.items())}.values()]

    @property
    def winner(self) -> Route:
        return next((route for (_, state), route in self.visits.items() if self.goals[state]), ())


class Plan(NamedTuple):
    kind: str
    size: tuple[int, int]
    dots: int
    patrol_tiles: tuple[int, ...]


PLANS = (
    *(Plan(RULES, (5, 5), 1, (3,)), Plan(RULES, (5, 5), 2, (3,)), Plan(RULES, (5, 5), 2, (2, 3))),
    *(Plan(RULES, (7, 5), 2, (4,)), Plan(RULES, (7, 5), 2, (3, 4)), Plan(RULES, (7, 5), 2, (3, 3))),
    *(Plan(SIZE, (7, 5), 4, (3,)), Plan(SIZE, (7, 7), 3, (3, 3)), Plan(SIZE, (9, 5), 4, (2, 3))),
)


def cases(dice: Random) -> Iterator[Case]:
    for plan in PLANS:
        case = _random_case(dice, plan)
        while not _is_telling(case):
            case = _random_case(dice, plan)
        yield case


def _is_telling(case: Case) -> bool:
    """It takes a while to win, and with many dots, the order of eating them multiplies states."""
    turns, scenes = case.par
    if turns < 3 * len(case.dots):
        return False
    return len(case.dots) < 4 or case.survey(ORDER)[1] > SPARE_SHARE * scenes


def _random_case(dice: Random, plan: Plan) -> Case:
    floor = random_floor(dice, *plan.size, loops=3)
    patrols = []
    for length in plan.patrol_tiles:
        walk = [dice.choice(sorted(floor.tiles))]
        while len(walk) < length and (
            on := [t for t in floor.neighbours(walk[-1]) if t not in walk]
        ):
            walk.append(dice.choice(on))
        patrols.append(walk + walk[-2:0:-1])
    free = sorted(floor.tiles - {patrol[0] for patrol in patrols})
    start, *dots = dice.sample(free, 1 + plan.dots)
    return Case(plan.kind, floor, start, frozenset(dots), patrols)


def picture(case: Case, route: Route = ()) -> Picture:
    route = route or (case.start,)
    marks = {"*": route, ".": case.dots - set(route), "G": case.ghosts(len(route) - 1)}
    drawn = case.floor.picture(marks | {"P": route[-1:]})
    patrols = (f"a patrol is {' '.join(f'({x},{y})' for x, y in it)}" for it in case.patrols)
    return drawn._replace(legend="; ".join([drawn.legend, *patrols]))


def ask(case: Case, learner: Learner) -> Search:
    """Searches a turn at a time, until it finds a goal or far too many states."""
    maze = case.floor.picture({".": case.dots, "P": [case.start]}).text.split("\n")
    search = Search()
    tried: list[tuple[Route, Any]] = [((case.start,), learner.call("start", maze, case.patrols))]

    def find_out(function: str, answers: dict[Any, Any]) -> None:
        new = [*dict.fromkeys(state for _, state in layer if state not in answers)]
        questions = [(state, maze, case.patrols) for state in new]
        answers.update(zip(new, learner.call_each(function, questions), strict=True))

    while layer := [it for it in tried if _is_new(case, search, *it)]:
        find_out("is_goal", search.goals)
        if search.winner or len(search.visits) > SEARCHED_SHARE * case.par[1]:
            break
        find_out("successors", search.successors)
        tried = []
        for route, state in layer:
            if not isinstance(after := search.successors[state], dict):
                raise Wrong("a dict from moves to states", brief(after), "", picture(case, route))
            ways = case.ways[route[-1]]
            tried += [((*route, ways[move]), after[move]) for move in ways if move in after]
    return search


def _is_new(case: Case, search: Search, route: Route, state: Any) -> bool:
    search.arrivals.append((route, state))
    try:
        return search.visits.setdefault((case.scene(route), state), route) is route
    except TypeError:
        slip = "A list, set or dict can change, so cannot be in a state. Use a tuple or frozenset."
        raise Wrong("a state that can be kept in a set", brief(state), slip) from None


def fault(case: Case, search: Search, slip: str) -> Wrong | None:
    if wrong := _broken_rule(case, search, slip):
        return wrong
    if slip in (WHOLE_ROUTE, CLOCK, ORDER):
        pairs = {(case.scene(route, slip), state) for route, state in search.arrivals}
        is_grouped_so = len(pairs) == len(dict(pairs)) == len(search.goals)
        return None if is_grouped_so else Wrong("routes grouped as by that slip", "other groups")
    if slip and _broken_rule(case, search, ""):
        return None  # Under other rules, the states needed are not ours.
    found, allowed = len(search.goals), int(SPARE_SHARE * case.par[1])
    if case.kind != SIZE or found <= allowed:
        return None
    firsts: dict[object, Any] = {}
    twins = next((firsts[at], it) for at, it in search.visits if firsts.setdefault(at, it) != it)
    got = f"{found}{'' if search.winner else ', and still no goal'}"
    slip = f"The game goes on alike from {brief(twins[0])} and from {brief(twins[1])}."
    return Wrong(f"at most {allowed} states", got, slip, _count_picture(case, search.routes))


def _broken_rule(case: Case, search: Search, slip: str) -> Wrong | None:
    for (_, state), route in search.visits.items():
        moves = search.successors.get(state)
        if bool(search.goals[state]) != case.is_won(route, slip):
            expected, got = f"is_goal to be {case.is_won(route)}", brief(search.goals[state])
        elif moves is not None and set(moves) != set(case.safe_moves(route, slip)):
            expected, got = f"the moves {case.safe_moves(route)}", brief(list(moves))
        else:
            continue
        when = f"after turn {len(route) - 1}" if route[1:] else "at the start"
        drawn = picture(case, route)
        return Wrong(f"{expected} {when}", f"{got}, for the state {brief(state)}", picture=drawn)
    return None


def _count_picture(case: Case, routes: list[Route]) -> Picture:
    labels = {tile: str(count) for tile, count in Counter(it[-1] for it in routes).items()}
    symbols = dict.fromkeys(case.dots, ".") | {case.start: "P"}
    return heat_picture(case.floor, labels, symbols, "P start, . dot; your states on each tile")


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """The states as they are found, and then the route."""
    search = ask(case, learner)
    for turn in range(max(map(len, found := search.routes))):
        routes = [route for route in found if len(route) <= turn + 1]
        yield Frame(_count_picture(case, routes), f"States found by turn {turn}: {len(routes)}")
    for turn in range(len(search.winner)):
        yield Frame(picture(case, search.winner[: turn + 1]), f"The route found: turn {turn}")


judge = PropertyJudge(ask, fault, SLIPS)
EXERCISE = Exercise(
    "patrols",
    "Design a state",
    70,
    4,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    (kind(SIZE, 0.5),),
    judge.suspects,
)
