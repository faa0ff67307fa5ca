"""The ghosts' thoughts, drawn over a game. It changes nothing in the game."""

from collections.abc import Container

from parlour.app.pacman.art.camera import Shot
from parlour.app.pacman.art.layers import Layer
from parlour.app.pacman.art.lettering import LEFT_ALIGNED, RIGHT_ALIGNED, draw_text
from parlour.app.pacman.art.marks import Marks
from parlour.app.pacman.art.renderer import Renderer
from parlour.app.pacman.art.rule_marks import RuleMarks
from parlour.pacman.grid import TILE_PIXELS
from parlour.pacman.insight import MindReader, Thought, mode_of, search_wave
from parlour.pacman.rules.game import Game
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES
from parlour.pacman.rules.steering import PRESETS, Preset
from parlour.support.pictures.drawing import Box, Drawing, faded

WAVE_TICKS = 100
"""Ghosts take turns of this length to show their search, since four waves at once are a blur."""
_WAVE_MOVES_PER_TICK = 0.55
_ACTOR_REACH = 6.2
_STRIP_WIDTH = 84
_NEAR_TILES = 8
_THOUGHT_LAYERS = {Layer.TARGETS, Layer.ROUTES, Layer.WAVE, Layer.SCORES}


class Overlay:
    """Call `draw` straight after `renderer.draw`, with the same drawing, area and game.

    `layers` is a set of `Layer`, and `ghosts` a set of personalities (0 for Blinky to 3 for
    Clyde). Both start full. They and `renderer` may be changed at any time.
    """

    def __init__(self, renderer: Renderer) -> None:
        self.renderer = renderer
        self.layers = set(Layer)
        self.ghosts = set(range(len(GHOST_NAMES)))
        self._reader = MindReader()

    def leave_out(self, hidden: Container[str]) -> None:
        """Show all but the layers with these titles and the ghosts with these names."""
        self.layers = {layer for layer in Layer if layer.value not in hidden}
        self.ghosts = {number for number, name in enumerate(GHOST_NAMES) if name not in hidden}

    def with_scoreboard(self) -> "Overlay":
        """One that shows the same, for a picture that is to stand alone."""
        overlay = Overlay(Renderer(self.renderer.maze, self.renderer.palette))
        overlay.layers, overlay.ghosts = set(self.layers), set(self.ghosts)
        return overlay

    def draw_with_game(self, drawing: Drawing, area: Box, game: Game) -> None:
        self.renderer.draw(drawing, area, game)
        self.draw(drawing, area, game)

    def draw(self, drawing: Drawing, area: Box, game: Game) -> None:
        shot = self.renderer.shot(area)
        if self.layers - {Layer.MODE}:
            self._draw_marks(drawing, shot, game)
        if Layer.MODE in self.layers and not (game.over or self.renderer.is_bare):
            with drawing.placed(shot.view.centre[0], shot.view.bottom, shot.unit):
                self._draw_strip(drawing, game)

    def _draw_marks(self, drawing: Drawing, shot: Shot, game: Game) -> None:
        """With a hole for each actor, so that no mark hides one."""
        thoughts, palette, state = self._thoughts(shot, game), self.renderer.palette, game.state
        marks = Marks(drawing, game, palette, shot.seen)
        rules = RuleMarks(drawing, game, palette, shot.seen, self.ghosts)
        actors = state.pacman.position(), *(ghost.position(game.maze) for ghost in state.ghosts)
        holes, radius = [shot.maze.outer(*each) for each in actors], _ACTOR_REACH * shot.maze.scale
        with drawing.clipped(shot.view, holes, radius), drawing.placed(*shot.maze):
            if Layer.WAVE in self.layers:
                _draw_wave(marks, game, thoughts)
            for layer, rule in (
                (Layer.TUNNELS, rules.tunnels),
                (Layer.NO_UP, rules.no_up),
                (Layer.HOUSE, rules.house),
            ):
                if layer in self.layers and not game.over:
                    rule()
            for layer, mark in (
                (Layer.TARGETS, marks.reasoning),
                (Layer.ROUTES, marks.route),
                (Layer.TARGETS, marks.target),
            ):
                for thought in thoughts if layer in self.layers else ():
                    mark(thought)
            for thought in thoughts if Layer.SCORES in self.layers else ():
                marks.scores(thought)
            if Layer.ELROY in self.layers:
                bodies = [Box.around(*each, *[2 * _ACTOR_REACH] * 2) for each in actors]
                rules.elroy([*bodies, *marks.labels])

    def _thoughts(self, shot: Shot, game: Game) -> list[Thought]:
        """A ghost far out of view has no route worked out, since its searches are the longest."""
        if not self.layers & _THOUGHT_LAYERS:
            return []
        near = shot.seen.inset(*[-_NEAR_TILES * TILE_PIXELS] * 4)
        ghosts = game.state.ghosts
        far = {ghost.number for ghost in ghosts if not near.contains(*ghost.position(game.maze))}
        return [each for each in self._reader.read(game, far) if each.personality in self.ghosts]

    def _draw_strip(self, drawing: Drawing, game: Game) -> None:
        """Under the maze, between the lives and the fruit."""
        palette, mode = self.renderer.palette, mode_of(game)
        left, right = -_STRIP_WIDTH / 2, _STRIP_WIDTH / 2
        drawing.boxes([Box(left - 3, 2, _STRIP_WIDTH + 6, 13)], palette.background)
        colours = {"scatter": palette.points, "chase": palette.alarm, "frightened": palette.text}
        colour, preset = colours[mode.name], game.steering
        timer = f"{mode.ticks_left / TICKS_PER_SECOND:.1f}" if mode.ticks_in_all else "forever"
        if isinstance(preset, Preset):
            name = preset.name if preset.name in PRESETS else "custom"
            draw_text(drawing, name, 7.5, 6.5, 3, palette.quiet_text)
        draw_text(drawing, mode.name, left, 6.5, 3.8, colour, LEFT_ALIGNED)
        draw_text(drawing, timer, right, 6.5, 3.2, palette.text, RIGHT_ALIGNED)
        share = mode.ticks_left / mode.ticks_in_all if mode.ticks_in_all else 1
        for length, opacity in ((_STRIP_WIDTH, 0.22), (_STRIP_WIDTH * share, 1)):
            drawing.boxes([Box(left, 11.2, length, 1.6)], faded(colour, opacity))


def _draw_wave(marks: Marks, game: Game, thoughts: list[Thought]) -> None:
    searchers = [thought for thought in thoughts if thought.searches and thought.route[1:]]
    if searchers:
        turn, ticks = divmod(game.state.clock, WAVE_TICKS)
        thought = searchers[turn % len(searchers)]
        rings = search_wave(game.maze, thought)
        marks.wave(thought, rings, ticks * _WAVE_MOVES_PER_TICK, 1 - (ticks / WAVE_TICKS) ** 4)
