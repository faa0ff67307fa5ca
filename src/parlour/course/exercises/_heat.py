"""Pictures of a number on each tile of a maze."""

from collections.abc import Mapping

from parlour.course.exercise import HEAT_LETTERS, Picture
from parlour.course.exercises._mazes import Floor
from parlour.pacman.grid import Tile


def heat_picture(
    floor: Floor, labels: Mapping[Tile, str], symbols: Mapping[Tile, str], legend: str
) -> Picture:
    def cell(tile: Tile) -> str:
        if tile not in floor.tiles:
            return "%" * HEAT_LETTERS
        label, room = labels.get(tile, ""), HEAT_LETTERS - 1
        return symbols.get(tile, " ") + (label if len(label) <= room else "huge").ljust(room)

    rows = ("".join(cell((x, y)) for x in range(floor.width)) for y in range(floor.height))
    return Picture("\n".join(rows), "heat", f"{legend}; (0, 0) is the top left")
