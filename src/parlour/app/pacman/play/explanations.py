"""What each ghost is thinking at one moment, in words and with that moment's numbers."""

import math
from typing import NamedTuple

from parlour.pacman import PRESETS, Direction, Game
from parlour.pacman.ghosts.atlas import NO_PATH
from parlour.pacman.ghosts.navigation import (
    GREEDY_BASE_SCORE,
    BreadthFirst,
    Careless,
    Greedy,
    StraightLine,
)
from parlour.pacman.grid import UP
from parlour.pacman.insight import Ambush, Pincer, Shyness, Thought, read_minds
from parlour.pacman.rules.state import BLINKY, RETURNING, ROAMING, Ghost
from parlour.pacman.rules.steering import Preset
from parlour.support.translation import N_, _, ngettext

_RULES = (
    N_("He chases you directly."),
    N_("He aims four tiles ahead of you, to cut you off."),
    N_("He aims at the far side of you from Blinky, to trap you between them."),
    N_("He chases you from afar, but within eight tiles he runs for his corner."),
)
_METHODS: dict[tuple[type, bool], str] = {
    (BreadthFirst, False): N_(
        "At the next junction he takes the shortest way, found by breadth-first search."
    ),
    (BreadthFirst, True): N_("At the next junction he takes the exit farthest from you."),
    (Greedy, False): N_(
        "Each exit of the next junction scores 500 minus its distance from his target, counted "
        "across and down through walls. The highest wins, and a tie is drawn by lot."
    ),
    (Greedy, True): N_(
        "Each exit of the next junction scores 500 plus its distance from you. The highest wins."
    ),
    (StraightLine, False): N_(
        "At the next junction he takes the exit nearest to his target in a straight line."
    ),
}
"""By navigation, and whether the ghost is frightened."""


class Exit(NamedTuple):
    way: Direction
    working: str
    is_taken: bool


class Explanation(NamedTuple):
    personality: int
    rule: str
    """How it chooses a target in a chase. Empty unless it is a built-in preset's."""
    aim: str
    method: str = ""
    exits: tuple[Exit, ...] = ()


def explain(game: Game) -> list[Explanation]:
    """One for each ghost."""
    thoughts = {thought.number: thought for thought in read_minds(game)}
    return [_explain(game, ghost, thoughts.get(ghost.number)) for ghost in game.state.ghosts]


def _explain(game: Game, ghost: Ghost, thought: Thought | None) -> Explanation:
    preset, personality = game.steering, ghost.personality
    if game.options.versus and ghost.number == BLINKY and not ghost.eaten:
        return Explanation(personality, "", _("A person is steering him."))
    rule = ""
    if preset is PRESETS["random"]:
        rule = _("He has no plan.")
    elif preset in PRESETS.values():
        rule = _(_RULES[BLINKY if preset is PRESETS["greedy"] else personality])
    if thought is None:
        is_inside = ghost.activity not in (ROAMING, RETURNING)
        return Explanation(personality, rule, _("Now he is in the house.") if is_inside else "")
    kind: type = object  # A preset in another process does not show its navigations.
    if isinstance(preset, Preset) and preset.navigations:
        kind = type(preset.navigation(ghost))
    if kind is Careless or (kind is StraightLine and ghost.frightened):
        aim = _aim(game, ghost, thought) if ghost.frightened else ""
        return Explanation(personality, rule, aim, _("He takes any exit, at random."))
    aim = _aim(game, ghost, thought)
    if not (choice := thought.choice):
        return Explanation(personality, rule, aim, _("He has no junction to choose at just now."))
    method = _METHODS.get((kind, ghost.frightened), N_("His code chooses at the next junction."))
    exits = [
        Exit(way, _working(kind, score, ghost.frightened), way == choice.taken)
        for way, score in choice.scores.items()
        if isinstance(way, Direction)
    ]
    shown = tuple(exits or [Exit(choice.taken, "", True)])
    return Explanation(personality, rule, aim, _(method), shown)


def _aim(game: Game, ghost: Ghost, thought: Thought) -> str:
    state, reasoning = game.state, thought.reasoning
    away = math.dist(ghost.tile, state.pacman.tile)
    if ghost.eaten:
        text = _("Now he has been eaten, and is going home.")
    elif ghost.frightened:
        text = _("Now he is frightened, and flees from you, {away:.1f} tiles away.")
    elif state.scattering and not (state.elroy and ghost.number == BLINKY):
        text = _("Now the ghosts are scattering, so he heads for his corner instead.")
    elif isinstance(reasoning, Ambush | Pincer) and _overflows(game):
        text = _("Now you face up, so the arcade's bug moves his target four tiles to the left.")
    elif isinstance(reasoning, Ambush):
        text = _("Now that tile is {target:.1f} tiles from him.")
    elif isinstance(reasoning, Pincer):
        text = _(
            "Now the tile two ahead of you is {line:.1f} tiles from Blinky, "
            "and his target is as far again."
        )
        return text.format(line=math.dist(reasoning.blinky, reasoning.pivot))
    elif thought.target == state.pacman.tile:
        text = _("Now you are his target, {away:.1f} tiles away.")
    elif isinstance(reasoning, Shyness):
        text = _("Now you are only {away:.1f} tiles away, so he heads for his corner.")
    else:
        text = _("Now his target is column {column}, row {row}.")
    (column, row), target = thought.target, math.dist(ghost.tile, thought.target)
    return text.format(away=away, target=target, column=column, row=row)


def _overflows(game: Game) -> bool:
    return game.steering is PRESETS["arcade"] and game.state.pacman.heading is UP


def _working(kind: type, score: int, is_frightened: bool) -> str:
    if kind is Greedy:
        sign = "+" if is_frightened else "\N{MINUS SIGN}"
        return f"{GREEDY_BASE_SCORE} {sign} {abs(score - GREEDY_BASE_SCORE)} = {score}"
    if kind is StraightLine:
        return _("√{square} = {tiles:.1f} tiles").format(square=-score, tiles=math.sqrt(-score))
    if kind is not BreadthFirst:
        return f"{score:.6g}" if isinstance(score, float) else str(score)
    if abs(score) == NO_PATH:
        return _("No way through")
    return ngettext("{count} step", "{count} steps", abs(score)).format(count=abs(score))
