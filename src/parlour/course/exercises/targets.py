"""The targets of Pinky, Inky and Clyde, kept inside the maze."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from parlour.course.exercise import Exercise, Frame, Kind, Learner, Picture, Wrong
from parlour.course.exercises._mazes import Floor
from parlour.course.exercises._routes import BACK, MOVES
from parlour.course.plain import brief
from parlour.pacman.grid import Tile, ahead, manhattan_distance, squared_distance

PAGE = """\
# Pinky, Inky and Clyde

Four ghosts that all head for Pac-Man end up in a line behind him. Yet they can seem to hunt as a
team with no planning at all. Each just aims at a different tile, its *target*. Blinky aims at
Pac-Man. The others are yours:

- **Pinky** cuts him off. The target is four tiles ahead of Pac-Man.
- **Inky** closes a pincer. Take the tile two ahead of Pac-Man, the *pivot*. Draw an arrow from
  Blinky to the pivot, then the same arrow again from the pivot. Its tip is the target.
- **Clyde** is shy. More than 8 tiles from Pac-Man in a straight line, he aims at Pac-Man.
  Otherwise he aims at the bottom-left tile, `(0, height - 1)`.

```
  012345678
0 .B.......
1 .P.o.K...
2 .....I...
```

Pac-Man is on `(1, 1)`, heading right. Pinky's target `K` is `(5, 1)`. The pivot `o` is `(3, 1)`,
which is 2 right and 1 down from Blinky. The same again gives Inky's target `I`, `(5, 2)`.

A target may be a wall, but here it may not be off the grid. As the *last* step, move its column
and its row each to the nearest value that is on the grid.

## Your task

Write three functions in `targets.py`, each returning a `(column, row)`:

- `pinky(pacman, heading, size)`
- `inky(pacman, heading, blinky, size)`
- `clyde(pacman, ghost, size)`, where `ghost` is Clyde's own tile

`heading` is Pac-Man's: `"up"`, `"down"`, `"left"` or `"right"`. `size` is `(width, height)`.

## Hints

Rows count downward, so up takes 1 from the row. To avoid a square root, compare the squared
distance with 64.
"""

STUB = '''\
def pinky(pacman, heading, size):
    """Pinky's target, as (column, row)."""
    raise NotImplementedError


def inky(pacman, heading, blinky, size):
    raise NotImplementedError


def clyde(pacman, ghost, size):
    raise NotImplementedError
'''

ROWS_UPWARD = "Rows count downward: up takes from the row, and down adds to it."
FAR_PIVOT = "Inky's pivot is four tiles ahead of Pac-Man, but should be two tiles ahead."
BOLD_AT_EIGHT = "At exactly 8 tiles Clyde is still shy."
MANHATTAN = "Clyde measures in a straight line, not by Manhattan distance."
SLIPS = ROWS_UPWARD, FAR_PIVOT, BOLD_AT_EIGHT, MANHATTAN

_SHY_TILES = 8
_NAMES = "pinky", "inky", "clyde"


class Case(NamedTuple):
    name: str
    size: tuple[int, int]
    pacman: Tile
    heading: str
    ghost: Tile
    """Blinky for Inky's target, and Clyde for his own."""

    def on_grid(self, tile: Tile) -> Tile:
        return min(max(tile[0], 0), self.size[0] - 1), min(max(tile[1], 0), self.size[1] - 1)

    def ahead(self, count: int) -> Tile:
        return ahead(self.pacman, MOVES[self.heading], count)

    def beyond(self, pivot: Tile) -> Tile:
        return 2 * pivot[0] - self.ghost[0], 2 * pivot[1] - self.ghost[1]

    def aim(self) -> Tile:
        """The target, before it is moved on to the grid."""
        if self.name == "clyde":
            is_far = squared_distance(self.pacman, self.ghost) > _SHY_TILES**2
            return self.pacman if is_far else (0, self.size[1] - 1)
        return self.ahead(4) if self.name == "pinky" else self.beyond(self.ahead(2))


def cases(dice: Random) -> Iterator[Case]:
    for size in (7, 6), (12, 10), (19, 15):
        tiles = list(product(range(size[0]), range(size[1])))
        for name, heading, _ in product(_NAMES, MOVES, range(8)):
            pacman, ghost = dice.sample(tiles, 2)
            yield Case(name, size, pacman, heading, ghost)
    for across, down in (8, 0), (0, 8), (8, 1), (5, 6), (6, 6), (4, 7):  # Clyde's borderline
        x, y = dice.randrange(1, 6), dice.randrange(1, 6)
        yield Case("clyde", size, (x, y), "up", (x + across, y + down))


def picture(case: Case, target: Tile | None = None) -> Picture:
    """An open room with no border, so that the picture's rows and columns are the grid's."""
    width, height = case.size
    room = Floor(width, height, frozenset(product(range(width), range(height))))
    ghosts = [] if case.name == "pinky" else [case.ghost]
    drawn = room.picture({"G": ghosts, "P": [case.pacman], "T": [target] if target else []})
    ghost = {"inky": f", Blinky on {case.ghost}", "clyde": f", Clyde on {case.ghost}"}
    scene = f"Pac-Man on {case.pacman} heading {case.heading}{ghost.get(case.name, '')}"
    return Picture(drawn.text.replace(" ", "-"), "text", f"{scene}. {drawn.legend}")


def ask(case: Case, learner: Learner) -> Tile:
    known: dict[str, tuple[object, ...]] = {
        "pinky": (case.heading,),
        "inky": (case.heading, case.ghost),
        "clyde": (case.ghost,),
    }
    match learner.call(case.name, case.pacman, *known[case.name], case.size):
        case [int(column), int(row)]:
            return column, row
        case other:
            raise Wrong(f"a (column, row) of whole numbers from {case.name}", brief(other))


def judge(case: Case, learner: Learner) -> None:
    got, right = ask(case, learner), case.on_grid(case.aim())
    if got != right:
        slip, drawn = "", picture(case, right)
        if got != case.on_grid(got):
            slip = "The target is off the grid, which ends at width - 1 and height - 1."
        elif case.name == "clyde" and got not in (case.pacman, (0, case.size[1] - 1)):
            slip = "The target is neither Pac-Man nor the bottom left, (0, height - 1)."
        raise Wrong(f"{right} for {case.name.title()}, marked T", str(got), slip, drawn)


def suspects(case: Case, learner: Learner) -> Iterator[str]:
    aims = dict.fromkeys(SLIPS, case.aim())
    if case.name == "clyde":
        corner = 0, case.size[1] - 1
        if squared_distance(case.pacman, case.ghost) == _SHY_TILES**2:
            aims[BOLD_AT_EIGHT] = case.pacman
        is_far = manhattan_distance(case.pacman, case.ghost) > _SHY_TILES
        aims[MANHATTAN] = case.pacman if is_far else corner
    elif case.heading in ("up", "down"):
        aims[ROWS_UPWARD] = case._replace(heading=BACK[case.heading]).aim()
    if case.name == "inky":
        aims[FAR_PIVOT] = case.beyond(case.ahead(4))
    got = ask(case, learner)
    return (slip for slip, aim in aims.items() if got == case.on_grid(aim))


def frames(case: Case, learner: Learner) -> Iterator[Frame]:
    """Each ghost's target beside ours, while Pac-Man walks a lap."""
    lap = [heading for heading in ("right", "down", "left", "up") for _ in range(3)]
    for name, heading in product(_NAMES, lap):
        case = case._replace(name=name, heading=heading)
        case = case._replace(pacman=case.on_grid(case.ahead(1)))
        try:
            target = ask(case, learner)
        except Wrong as wrong:
            yield Frame(picture(case), f"Stopped: {wrong.got}")
            return
        ours = picture(case, case.on_grid(case.aim()))
        yield Frame(picture(case, target), f"{name.title()} aims at {target}", ours)


KINDS = (
    Kind("the ghost is Pinky", 1 / 3, lambda case: case.name == "pinky"),
    Kind("the ghost is Inky", 1 / 3, lambda case: case.name == "inky"),
    Kind("the ghost is Clyde", 1 / 3, lambda case: case.name == "clyde"),
)
EXERCISE = Exercise(
    "targets",
    "Pinky, Inky and Clyde",
    120,
    3,
    PAGE,
    STUB,
    cases,
    picture,
    judge,
    frames,
    KINDS,
    suspects,
)
