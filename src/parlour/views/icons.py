"""Icons, as the strokes of an SVG path on a square of 24."""


def ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


BACK = "M20 12H4.5M11 5.5 4.5 12l6.5 6.5"
CLOSE = "M6 6l12 12M18 6 6 18"
CODE = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14"
COPY = "M9 9h11v11H9zM5.5 15H4V4h11v1.5"
DELETE = "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13"
DOWNLOAD = "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14"
EDIT = "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"
FILE = "M6 3h8l4.5 4.5V21H6zM13.5 3v5h5"
FIRST = "M6 5v14M18 5l-7 7 7 7"
FOLDER = "M3 5.5h6.5l2 2.5H21v11H3z"
HELP = ring(12, 12, 9) + "M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.7-1.2 1.8M12 17v.01"
LANGUAGE = ring(12, 12, 9) + "M3 12h18M12 3q-8 9 0 18M12 3q8 9 0 18"
LAST = "M18 5v14M6 5l7 7-7 7"
LEARN = "M2 9.5l10-5 10 5-10 5zM6 12v5q6 4.5 12 0v-5"
LIST = "M9 6h11M9 12h11M9 18h11M4.5 6v.01M4.5 12v.01M4.5 18v.01"
MORE = ring(5, 12, 0.8) + ring(12, 12, 0.8) + ring(19, 12, 0.8)
MUTED = "M3 9.5h4l5-4.5v14l-5-4.5H3zM16.5 9.5l5 5M21.5 9.5l-5 5"
NEXT = "M9 5l7 7-7 7"
PAUSE = "M8.5 5v14M15.5 5v14"
PLAY = "M7.5 4.5 19.5 12l-12 7.5z"
PLUS = "M12 5v14M5 12h14"
PREVIOUS = "M15 5l-7 7 7 7"
REDO = "M15.5 5 20 9.5 15.5 14M20 9.5H9a5 5 0 0 0 0 10h4"
SEARCH = ring(10.5, 10.5, 6.5) + "M15.5 15.5 20.5 20.5"
SETTINGS = "M4 7h9M19 7h1M4 17h1M11 17h9" + ring(16, 7, 2.5) + ring(8, 17, 2.5)
SHARE = "M12 15V3.5M8 7l4-4 4 4M7.5 11H5v9.5h14V11h-2.5"
SOUND = "M3 9.5h4l5-4.5v14l-5-4.5H3zM16 9q2 3 0 6M19 6.5q4 5.5 0 11"
TICK = "M4.5 12.5l5 5 10-11"
TODAY = "M4 6h16v14.5H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4"
UNDO = "M8.5 5 4 9.5 8.5 14M4 9.5h11a5 5 0 0 1 0 10h-4"
