"""A path as runs of points, for a painter that can only draw straight edges."""

import math

from parlour.support.pictures.drawing import Path, Point

_CURVE_STEPS = 8
_STEP_DEGREES = 6


def outlines(path: Path) -> list[list[Point]]:
    runs: list[list[Point]] = []
    for segment in path:
        match segment:
            case "move", x, y:
                runs.append([(x, y)])
            case "line", x, y:
                runs[-1].append((x, y))
            case "curve", toward_x, toward_y, x, y:
                runs[-1] += _curve(runs[-1][-1], (toward_x, toward_y), (x, y))
            case "arc", x, y, radius, start, sweep:
                runs[-1] += _arc(x, y, radius, radius, start, sweep)
            case "oval", x, y, across, down:
                runs.append(_arc(x, y, across, down, 0, 360))
            case "box", left, top, width, height, radius:
                runs.append(_box(left, top, width, height, min(radius, width / 2, height / 2)))
            case ("close",):
                runs[-1].append(runs[-1][0])
            case _:
                raise ValueError(f"{segment} is no part of a path.")
    return runs


def _curve(*controls: Point) -> list[Point]:
    start, toward, end = (complex(*each) for each in controls)
    shares = (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    points = ((1 - t) ** 2 * start + 2 * t * (1 - t) * toward + t**2 * end for t in shares)
    return [(point.real, point.imag) for point in points]


def _arc(x: float, y: float, across: float, down: float, start: float, sweep: float) -> list[Point]:
    steps = max(1, math.ceil(abs(sweep) / _STEP_DEGREES))
    angles = (math.radians(start + sweep * step / steps) for step in range(steps + 1))
    return [(x + across * math.cos(angle), y - down * math.sin(angle)) for angle in angles]


def _box(left: float, top: float, width: float, height: float, radius: float) -> list[Point]:
    near_x, far_x = left + radius, left + width - radius
    near_y, far_y = top + radius, top + height - radius
    corners = (far_x, near_y), (near_x, near_y), (near_x, far_y), (far_x, far_y)
    points = [
        point
        for quarter, corner in enumerate(corners)
        for point in _arc(*corner, radius, radius, 90 * quarter, 90)
    ]
    return [*points, points[0]]
