"""Othello's own icons, in the manner of `views.icons`."""

from parlour.views.icons import ring

BOARD = "M4 4h16v16H4zM12 4v16M4 12h16" + ring(8, 8, 1.2) + ring(16, 16, 1.2)
CLOCK = ring(12, 13, 8) + "M12 9v4l2.5 2M9.5 2.5h5"
COMMENT = "M4 5h16v11h-9l-4.5 4v-4H4z"
DISCS = ring(9, 9, 5.5) + "M14.4 9.6a5.5 5.5 0 1 1-4.8 4.8"
FLAG = "M5.5 21V4M5.5 5h13l-3 4.5 3 4.5h-13"
GRAPH = "M3 16l5-7 4 5 4-8 5 6M3 20.5h18"
HINT = "M9 17v-1.5a6.2 6.2 0 1 1 6 0V17zM10 20.5h4"
PERSON = ring(12, 8, 4) + "M4.5 20.5q1-6 7.5-6t7.5 6"
SWAP = "M16 4l4 4-4 4M20 8H5M8 12l-4 4 4 4M4 16h15"
TARGET = ring(12, 12, 8.5) + ring(12, 12, 4) + "M12 12v.01"
TREE = "M12 7v4M5.5 17v-6h13v6M12 11v6" + ring(12, 5, 2) + "M5.5 20v.01M12 20v.01M18.5 20v.01"
TURN = "M19.5 12a7.5 7.5 0 1 1-2.5-5.6M18 2.5V7h-4.5"
