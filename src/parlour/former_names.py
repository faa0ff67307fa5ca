"""Import paths from earlier releases. Programs and pickles that name them keep working."""

import functools
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

FORMER_NAMES = {
    "documents": "support.documents",
    "othello.classic:Result": "othello.classic:ScoredLine",
    "othello.engine.deepening:Stage": "othello.engine.deepening:Iteration",
    "othello.engine.deepening:stages": "othello.engine.deepening:iterations",
    "othello.engine.kernels.bits:*": "othello.engine.kernels.units",
    "othello.engine.kernels.evaluation:*": "othello.engine.kernels.units",
    "othello.engine.kernels.pruning:*": "othello.engine.kernels.units",
    "othello.engine.kernels.table:*": "othello.engine.kernels.units",
    "othello.engine.kernels.worker:*": "othello.engine.kernels.units",
    "othello.formats.pgn:TAG_START": "othello.formats.pgn_tokens:TAG_START",
    "othello.levels": "othello.players.levels",
    "othello.library.openings": "othello.opening_names",
    "othello.library.rows:Draft": "othello.library.rows:DraftRow",
    "othello.players:*": "othello.players.roster",
    "othello.protocols.client.watchdog": "support.parallel.watchdog",
    "othello.signature": "othello.engine.signature",
    "othello.symmetry:Bitboards": "othello.library.images:Bitboards",
    "othello.symmetry:MOVE_IMAGES": "othello.library.images:MOVE_IMAGES",
    "othello.symmetry:image_keys": "othello.library.images:image_keys",
    "othello.symmetry:images": "othello.library.images:images",
    "othello.training.run:Progress": "othello.training.run:StepProgress",
    "pacman.agents.simulation:Result": "pacman.agents.simulation:Ending",
    "pacman.agents:*": "pacman.agents.agent",
    "pacman.atlas": "pacman.ghosts.atlas",
    "pacman.checker": "pacman.maze.checker",
    "pacman.dice": "pacman.ghosts.dice",
    "pacman.difficulty": "pacman.rules.difficulty",
    "pacman.game": "pacman.rules.game",
    "pacman.generator": "pacman.maze.generator",
    "pacman.ghost_movement": "pacman.rules.ghost_movement",
    "pacman.house": "pacman.rules.house",
    "pacman.insight:Choice": "pacman.insight:NextTurn",
    "pacman.levels": "pacman.rules.levels",
    "pacman.lineup": "pacman.rules.lineup",
    "pacman.lookahead": "pacman.agents.lookahead",
    "pacman.maze:*": "pacman.maze.maze",
    "pacman.maze_drawing": "pacman.maze.drawing",
    "pacman.maze_text": "pacman.maze.text",
    "pacman.model": "pacman.agents.model",
    "pacman.navigation": "pacman.ghosts.navigation",
    "pacman.nearest": "pacman.agents.nearest",
    "pacman.options": "pacman.rules.options",
    "pacman.pacman_movement": "pacman.rules.pacman_movement",
    "pacman.replay:*": "pacman.replay.replay",
    "pacman.replay_summary": "pacman.replay.summary",
    "pacman.replay_tape": "pacman.replay.tape",
    "pacman.series": "pacman.agents.series",
    "pacman.simulation": "pacman.agents.simulation",
    "pacman.state": "pacman.rules.state",
    "pacman.steering": "pacman.rules.steering",
    "pacman.symbols": "pacman.maze.symbols",
    "pacman.targeting": "pacman.ghosts.targeting",
    "pacman.timeline": "pacman.replay.timeline",
    "parallel": "support.parallel",
    "parallel.cluster": "support.parallel.cluster",
    "parallel.processes": "support.parallel.processes",
    "parallel.workers": "support.parallel.workers",
    "plugins": "support.plugins",
    "reading": "support.reading",
    "specs": "support.specs",
    "storage": "support.storage",
    "support.documents:LOCK_WAIT_SECONDS": "support.store:LOCK_WAIT_SECONDS",
    "support.documents:MAX_DOCUMENT_BYTES": "support.store:MAX_BLOB_BYTES",
    "support.parallel.cluster:Result": "support.parallel.cluster:Output",
    "support.parallel.processes:Result": "support.parallel.processes:Output",
    "support.parallel.workers:Result": "support.parallel.workers:Output",
    "support.specs:Options": "support.specs:SpecOptions",
}
"""From what a thing was called to what it is called, both under `parlour`.

`module:name` is a name that has left one of today's modules, and `module:*` is all its names.
"""

FORMER_ARGUMENTS = {
    "othello.training.plan:Generation": ("hindsight", "td_lambda"),
    "othello.training.selfplay:labels": ("hindsight", "td_lambda"),
}
"""A function's argument, or a named tuple's field: what it was called, and what it is called."""

_PREFIX = "parlour."
_AFFECTED = {
    (_PREFIX + former).rpartition(":" if ":" in former else ".")[0]
    for former in (*FORMER_NAMES, *FORMER_ARGUMENTS)
}
"""The modules that have lost a name or a submodule."""


def keep_former_names(top_package: ModuleType) -> None:
    sys.meta_path.insert(0, _Finder())
    _offer_lost_names(top_package)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name.startswith(_PREFIX) and (today := FORMER_NAMES.get(name.removeprefix(_PREFIX))):
            return ModuleSpec(name, _Loader(_PREFIX + today))  # type: ignore[arg-type]
        if name in _AFFECTED and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
            return spec
        return None


class _Loader:
    """Stands in for the name of today's module, or for an affected module's own loader."""

    def __init__(self, source: Any) -> None:
        self._source = source

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's usual kind of module will do."""

    def exec_module(self, module: Any) -> None:
        if isinstance(self._source, str):
            sys.modules[module.__name__] = import_module(self._source)
        else:
            module.__loader__ = module.__spec__.loader = self._source
            self._source.exec_module(module)
            _offer_lost_names(module)
            for place, names in FORMER_ARGUMENTS.items():
                home, _, function = place.partition(":")
                if _PREFIX + home == module.__name__:
                    vars(module)[function] = _accepting(vars(module)[function], *names)


def _accepting(function: Any, former: str, today: str) -> Any:
    if isinstance(function, type):
        setattr(function, former, getattr(function, today))
        function.__new__ = _accepting(function.__new__, former, today)  # type: ignore[method-assign]
        return function

    @functools.wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        return function(*arguments, **{today if it == former else it: named[it] for it in named})

    return call


def _offer_lost_names(module: ModuleType) -> None:
    own_getattr = vars(module).get("__getattr__")
    place = module.__name__.removeprefix(_PREFIX)

    def find(name: str) -> Any:
        if today := FORMER_NAMES.get(f"{place}:{name}"):
            home, _, new_name = today.partition(":")
            return getattr(import_module(_PREFIX + home), new_name)
        if f"{module.__name__}.{name}".removeprefix(_PREFIX) in FORMER_NAMES:
            return import_module(f"{module.__name__}.{name}")
        if heir := FORMER_NAMES.get(f"{place}:*"):
            names = import_module(_PREFIX + heir)
            if name == "__all__":  # asked for by `import *`
                return [each for each in vars(names) if not each.startswith("_")]
            return getattr(names, name)
        if own_getattr:
            return own_getattr(name)
        raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

    vars(module)["__getattr__"] = find
