"""Pac-Man's own icons, as the strokes of an SVG path on a square of 24."""

from parlour.views.icons import ring

_BODY = "M4.5 20.5V11a7.5 7.5 0 0 1 15 0v9.5l-3.75-3-3.75 3-3.75-3z"

ARCADE = "M4 20v-4h16v4zM12 16v-6" + ring(12, 6.5, 3)
ARROWS = (
    "M12 19V5M6 11l6-6 6 6",
    "M12 5v14M6 13l6 6 6-6",
    "M19 12H5M11 6l-6 6 6 6",
    "M5 12h14M13 6l6 6-6 6",
)
"""In the order of `Direction`."""
CUP = "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 4 5.5M16.5 6H20q0 5-4 5.5M12 14.5V20M8 20h8"
EYE = "M2.5 12q9.5-13 19 0-9.5 13-19 0z" + ring(12, 12, 2.5)
FULL_SCREEN = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
GHOST = _BODY + ring(9.3, 11, 1.2) + ring(14.7, 11, 1.2)
KEYS = "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14.5h8"
MAZE = "M10 4H4v16h10M14 4h6v16h-2M8 8h8v4M8 12v4h8M12 12v4"
MIRROR = "M12 3v18M8.5 7v10H3zM15.5 7v10H21z"
PACMAN = "M19.4 7A9 9 0 1 0 19.4 17L12 12z"
PICTURE = "M3.5 5h17v14h-17zM3.5 16l5-5 4.5 4.5 2.5-2.5 5 4.5M16 9v.01"
REWIND = "M11 6l-7 6 7 6zM20 6l-7 6 7 6z"
SIZE = "M4 10V4h6M4 4l16 16M20 14v6h-6"
SLOW = ring(12, 13, 7.5) + "M12 9v4l2.5 2M9.5 2.5h5"
TARGET = ring(12, 12, 6.5) + "M12 2.5v5M12 16.5v5M2.5 12h5M16.5 12h5"
TOUR = "M6 21V4M6 5h12l-3 4 3 4H6"
TWO = ring(8, 8, 3) + ring(17, 9, 2.5) + "M2.5 19q5.5-10 11 0M15 15q4.5-2 6.5 4"
ZOOM = ring(10.5, 10.5, 6.5) + "M15.5 15.5 20.5 20.5M8 10.5h5M10.5 8v5"
