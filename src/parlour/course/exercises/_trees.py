"""Pictures of game trees. A position is named by the moves that led to it: `start Xa1 Ob2`."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from parlour.course.exercise import Frame, Picture, Wrong

ROOT = "start"
MAX_LINES = 32

Notes = Mapping[str, str]
"""A few words for each position."""


class Visits(dict[str, str]):
    """Notes on the positions that a search has asked about, in order. It halts a runaway."""

    def __init__(self, tree_size: int) -> None:
        super().__init__()
        self._tree_size, self._questions_left = tree_size, 8 * tree_size + 200

    def note(self, position: str, score: float | None = None) -> None:
        self._questions_left -= 1
        if self._questions_left < 0:
            slip = "The depth does not count down, or the same positions are searched repeatedly."
            raise Wrong(f"a search of {self._tree_size} positions", "one that goes on and on", slip)
        self[position] = self.get(position, "opened") if score is None else f"scored {score:+g}"


def tree_text(notes: Notes, focus: str = ROOT) -> str:
    """Each move indented under the one before. A tall tree is cut to the part around `focus`."""
    places = {position: place for place, position in enumerate(notes)}
    positions = sorted(notes, key=lambda at: [places.get(on, -1) for on in _way_to(at)])
    lines = [f"{'|  ' * at.count(' ')}{at.split()[-1]}  {notes[at]}".rstrip() for at in positions]
    first = max(0, min(positions.index(focus) - MAX_LINES // 2, len(lines) - MAX_LINES))
    below = len(lines) - first - MAX_LINES
    shown = [f"({first} more above)"] * (first > 0) + lines[first : first + MAX_LINES]
    return "\n".join(shown + [f"({below} more below)"] * (below > 0))


def side_by_side(tree: Notes, theirs: Notes, ours: Notes, ending: str) -> Iterator[Frame]:
    """Two searches of one tree, a position at a time."""

    def drawn(visits: Notes, count: int, legend: str) -> Picture:
        so_far = dict(list(visits.items())[:count])
        notes = dict.fromkeys(tree, "") | so_far
        text = tree_text(notes, next(reversed(so_far), ROOT))
        return Picture(text, legend=f"{legend}: {len(so_far)} of {len(tree)} positions")

    last = max(len(theirs), len(ours))
    for count in [*range(1, last, 1 + last // 100), last]:
        caption = ending if count == last else f"Step {count}"
        yield Frame(drawn(theirs, count, "Yours"), caption, drawn(ours, count, "Ours"))


def _way_to(position: str) -> Iterator[str]:
    return accumulate(position.split(), "{} {}".format)
