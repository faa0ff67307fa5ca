"""The migration of pickled states: version 1 names its classes by modules that are gone.

A pickle names `Snapshot` before anything in it, so `pickle.load` has always run this in time.
The fields that version 1 lacks are filled in by `State.__setstate__`.
"""

import sys
from types import ModuleType

from parlour.pacman.ghosts.dice import Dice
from parlour.pacman.rules.options import Options
from parlour.pacman.rules.state import Activity, Ghost, Pacman, Phase, State

_VERSION_1_HOMES: dict[str, tuple[type, ...]] = {
    "parlour.pacman.dice": (Dice,),
    "parlour.pacman.options": (Options,),
    "parlour.pacman.state": (Activity, Ghost, Pacman, Phase, State),
}


def let_version_1_unpickle() -> None:
    for home, classes in _VERSION_1_HOMES.items():
        sys.modules[home] = ModuleType(home)
        vars(sys.modules[home]).update({each.__name__: each for each in classes})
