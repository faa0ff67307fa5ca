"""A game of Pac-Man as a picture made of characters, two to a tile."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from parlour.pacman import Game, Tile
from parlour.pacman.grid import HALF_TILE, TILE_PIXELS
from parlour.pacman.insight import Thought, mode_of, read_minds
from parlour.pacman.pictures.palette import Palette
from parlour.pacman.rules.levels import TICKS_PER_SECOND
from parlour.pacman.rules.state import GHOST_NAMES, Ghost, Phase
from parlour.terminal.pacman.screen import Cell, Ink, Picture

MIN_SIZE: Final = (24, 9)
TILE_COLUMNS: Final = 2
CHOMP_PIXELS: Final = 8

_MOUTHS: Final = ("\\/", "/\\", ">)", "(<")
_GHOST_LETTERS: Final = "BKIC"  # Pinky is K, because P is Pac-Man in a maze file.
_BANNERS: Final = {
    Phase.READY: "READY!",
    Phase.CLEARED: "CLEARED!",
    Phase.OVER: "GAME OVER",
}


class Glyphs(NamedTuple):
    wall: str
    door: str
    dot: str
    energizer: str
    arrows: str
    """In the order of `Direction`."""


UNICODE: Final = Glyphs("██", "──", "· ", "● ", "↑↓←→")
ASCII: Final = Glyphs("##", "--", ". ", "O ", "^v<>")


class Style(NamedTuple):
    glyphs: Glyphs
    palette: Palette
    keys_hint: str


def fits(size: tuple[int, int]) -> bool:
    """Whether a screen of so many columns and rows is enough to play on."""
    return size[0] >= MIN_SIZE[0] and size[1] >= MIN_SIZE[1]


def draw_game(
    game: Game, size: tuple[int, int], style: Style, paused: bool, targets: bool
) -> Picture:
    """A line of status, as much of the maze around Pac-Man as fits, and a line of help."""
    (columns, rows), palette = size, style.palette
    if not fits(size):
        return [_cells("Enlarge me"[:columns], palette.alarm)]
    view = _MazeView(game, columns, rows - 2, style)
    aims = [each for each in read_minds(game) if not each.frightened] if targets else []
    view.mark_targets(aims)
    view.draw_actors()
    if banner := "PAUSED" if paused else _BANNERS.get(game.state.phase):
        view.draw_banner(banner)
    footer = _target_list(aims, palette) if targets else _cells(style.keys_hint, palette.quiet_text)
    lines = [_status(game, palette), *view.rows, footer]
    width = max(len(view.rows[0]), len(style.keys_hint))
    margin = _cells(" " * ((columns - width) // 2), palette.text)
    blank = _cells(" " * columns, palette.text)
    above = (rows - len(lines)) // 2
    centred = [(margin + line + blank)[:columns] for line in lines]
    return [blank] * above + centred + [blank] * (rows - above - len(lines))


class _MazeView:
    """The part of the maze that is on screen."""

    def __init__(self, game: Game, columns: int, rows: int, style: Style) -> None:
        self._game, self._glyphs, self._palette = game, style.glyphs, style.palette
        x, y = game.state.pacman.tile
        self._across = _around(x, columns // TILE_COLUMNS, game.maze.width)
        self._down = _around(y, rows, game.maze.height)
        self._wall = _cells(style.glyphs.wall, self._palette.wall_edge)
        self._floor = _cells(" " * TILE_COLUMNS, self._palette.dot)
        self.rows = [
            [cell for column in self._across for cell in self._scenery((column, row))]
            for row in self._down
        ]

    def mark_targets(self, aims: Sequence[Thought]) -> None:
        """Bracket each target. One that is out of sight is shown at the nearest edge."""
        for aim in reversed(aims):
            x, y = aim.target
            first, last = (TILE_COLUMNS * self._across[end] for end in (0, -1))
            column = min(max(TILE_COLUMNS * x, first + 1), last - 1)
            row = min(max(y, self._down[0]), self._down[-1])
            mark = f"[{_GHOST_LETTERS[aim.personality].lower() * 2}]"
            self._put(column - 1, row, _cells(mark, self._palette.ghosts[aim.personality]))

    def draw_actors(self) -> None:
        state = self._game.state
        mouth = "()" if state.pacman.pixels_moved // CHOMP_PIXELS % 2 else None
        face = "**" if state.phase is Phase.DYING else mouth or _MOUTHS[state.pacman.heading]
        for ghost in state.ghosts:
            self._put_at_pixel(ghost.position(self._game.maze), self._ghost(ghost))
        self._put_at_pixel(state.pacman.position(), _block(face, self._palette.pacman))

    def draw_banner(self, words: str) -> None:
        """In the middle, but never over Pac-Man."""
        row = self._down[len(self._down) // 2]
        if row == self._game.state.pacman.tile[1]:
            row = max(row - 2, self._down[0])
        column = self._across[0] * TILE_COLUMNS + (len(self.rows[0]) - len(words)) // 2 - 1
        if row != self._game.state.pacman.tile[1]:  # A maze of one row has no room.
            self._put(column, row, _block(f" {words} ", self._palette.text))

    def _scenery(self, tile: Tile) -> list[Cell]:
        maze, state, glyphs = self._game.maze, self._game.state, self._glyphs
        if tile not in maze.exits:
            if maze.house and tile in maze.house.door:
                return _cells(glyphs.door, self._palette.door)
            return self._floor if maze.house and tile in maze.house.tiles else self._wall
        if state.fruit_ticks and tile == maze.fruit_tile:
            return _cells("%%", self._palette.alarm)
        if tile in state.dots:
            food = glyphs.energizer if tile in maze.energizers else glyphs.dot
            return _cells(food, self._palette.dot)
        return self._floor

    def _ghost(self, ghost: Ghost) -> list[Cell]:
        if ghost.eaten:
            return _cells("oo", self._palette.eye)
        if not ghost.frightened:
            face = _GHOST_LETTERS[ghost.personality] + self._glyphs.arrows[ghost.heading]
            return _block(face, self._palette.ghosts[ghost.personality])
        if self._palette.shows_white(self._game.level, self._game.state.fright_ticks):
            return _block("!!", self._palette.flashing)
        return _cells("~~", self._palette.frightened_face, self._palette.frightened)

    def _put_at_pixel(self, centre: tuple[int, int], cells: list[Cell]) -> None:
        column = (centre[0] - HALF_TILE // 2) // HALF_TILE
        self._put(column, centre[1] // TILE_PIXELS, cells)

    def _put(self, column: int, row: int, cells: list[Cell]) -> None:
        """Write at a character's place in the whole maze, as far as that is on screen."""
        if row in self._down:
            line = self.rows[row - self._down[0]]
            for x, cell in enumerate(cells, column - self._across[0] * TILE_COLUMNS):
                if 0 <= x < len(line):
                    line[x] = cell


def _around(middle: int, room: int, total: int) -> range:
    first = max(min(middle - room // 2, total - room), 0)
    return range(first, min(first + room, total))


def _status(game: Game, palette: Palette) -> list[Cell]:
    state, mode = game.state, mode_of(game)
    seconds = f" {-(-mode.ticks_left // TICKS_PER_SECOND)}" if mode.ticks_left else ""
    whose = f"Player {state.player + 1}:" if state.waiting else "Score"
    return [
        *_cells(f"{whose} {state.score:<6} ", palette.text),
        *_cells(f"Lives {state.lives}  ", palette.pacman),
        *_cells(f"Level {state.level}  Dots {len(state.dots)}  ", palette.text),
        *_cells(mode.name + seconds, palette.quiet_text),
    ]


def _target_list(aims: Sequence[Thought], palette: Palette) -> list[Cell]:
    line = []
    for aim in aims:
        x, y = aim.target
        line += _cells(f"{GHOST_NAMES[aim.personality]} {x},{y}  ", palette.ghosts[aim.personality])
    return line


def _cells(text: str, colour: str, background: str = Palette.background) -> list[Cell]:
    ink = Ink(colour, background)
    return [Cell(character, ink) for character in text]


def _block(text: str, colour: str) -> list[Cell]:
    return _cells(text, Palette.background, colour)
