"""The lessons on having moves when the opponent has none."""

from parlour.app.othello.lessons.task import EDGE, MOBILITY, QUIET, TEMPO, WEDGE, Lesson, Task
from parlour.support.translation import N_

LESSONS = [
    Lesson(
        "mobility",
        N_("Mobility"),
        N_("Leave your opponent few moves"),
        [
            Task(
                "-------- -------- ----XO-- ---XO--- ---OXO-- -----O-- -----O-- --------",
                N_(
                    "Mobility is how many moves a player has. With few, White must soon play a "
                    "bad one. Leave White only two."
                ),
                N_("Only the two shaded moves are left for White."),
                MOBILITY,
                right="f4",
                wrong="g3 c5 g5 d6 g7",
            ),
            Task(
                "-------- -------- -------- ---OX--- ---XOX-- --XO-O-- -------- --------",
                N_(
                    "The smallest flip is not always best. Count White's replies, and leave as "
                    "few as you can."
                ),
                N_("You flipped two discs, yet White has only three moves."),
                MOBILITY,
                right="e6",
                wrong="d3 c4 d7 f7",
            ),
            Task(
                "-------- -------- --OOOO-X ---OOOXO ---OOX-- ---O---- -------- --------",
                N_(
                    "White needs your discs to jump over. Keep yours together on the right, and "
                    "leave White three moves."
                ),
                N_("White's own discs block the whole left of the board."),
                MOBILITY,
                right="h5",
                wrong="c2 e2 f2 c4 c5",
            ),
        ],
    ),
    Lesson(
        "quiet",
        N_("Walls and quiet moves"),
        N_("Flip on the inside"),
        [
            Task(
                "-------- -------- --O-XO-- --OOO--- --XXO--- ----XO-- -------- --------",
                N_(
                    "A quiet move flips only inside discs, which then touch no empty square. Find "
                    "the move that flips the shaded disc alone."
                ),
                N_("The flipped disc has a disc on every side, so it is hard for White to use."),
                QUIET,
                right="d3",
                wrong="c2 g2 b3 g3 f5 g6",
                shaded="d4",
            ),
            Task(
                "-------- -------- -------- --OOO-X- --OOOX-- ---XXX-- -------- --------",
                N_(
                    "The shaded discs are White's wall: White cannot play beyond it until you "
                    "flip one. Leave it whole, with a quiet move."
                ),
                N_("The wall still stands, and White has to play on your side."),
                QUIET,
                right="f4",
                wrong="b3 c3 d3 e3 b4 b5",
                shaded="c4 d4 e4 c5",
            ),
            Task(
                "-------- -------- --OX-O-- --OOOO-- --OOXX-- -----X-- -------- --------",
                N_("Look for a hole among the discs. Find the only quiet move."),
                N_("You filled the hole, and flipped nothing on the outside."),
                QUIET,
                right="e3",
                wrong="b2 f2 b3 g3 b5 d6",
            ),
            Task(
                "-----O-- ---O-O-- ---OOO-O --OOOOO- --OOOO-- ---OXO-- ---O-X-- ---O--X-",
                N_(
                    "A quiet move can flip several discs, if all are inside. Find the one that "
                    "leaves White's walls whole."
                ),
                N_("Three discs flipped, all inside. White has only two moves."),
                QUIET,
                right="e2",
                wrong="b3 c6 g6 c8",
            ),
        ],
    ),
    Lesson(
        "edges",
        N_("Edges and wedges"),
        N_("Win the fight along the side"),
        [
            Task(
                "---OX--- ---OO--- -XXOOX-- ---OO--- --XXO--- -----O-- -------- --------",
                N_(
                    "An edge disc can be flipped only along its edge. White threatens yours on "
                    "e1. Strike first."
                ),
                N_(
                    "The three discs on the top edge are yours, and White has none there to trap "
                    "them with."
                ),
                EDGE,
                right="c1",
                wrong="f2f1 f5f1 e6f1 g7f1",
                shaded="e1",
            ),
            Task(
                "--X-O-O- --XXXOX- -XXXOX-- -XXXXO-- --XXOO-- --XXOO-- ----OO-- --------",
                N_(
                    "A wedge is a disc played between two of White's on an edge. Play into the "
                    "shaded gap."
                ),
                N_("White could not flip the wedge, and from it you reached the corner."),
                WEDGE,
                right="f1b5h1",
                wrong="g3b5 g4b5 g5b6 g6b5 g7b5 e8b5 f8b5 g8b5",
                shaded="f1",
            ),
            Task(
                "-------- -------- --XOXXX- --XOXX-- --XXXXX- --XO---- XXOOX--- -O-O----",
                N_("White has left a gap on an edge. Wedge in, and win a corner."),
                N_("From the wedge on c8, you trapped b8 and took the corner."),
                WEDGE,
                right="c8g6a8",
                wrong="c2g4 d2c2 e2g4 e6g6 e8g4",
            ),
            Task(
                "-OOOO--- --OOOO-- OOXOXX-- OXOOOX-- OOOOOOX- OXOXXXXX OOXOOO-- O-OOOOO-",
                N_(
                    "White has a corner, but has left a gap beside it. Use it to win another "
                    "corner."
                ),
                N_("The wedge won you h8, and seven discs along the edge."),
                WEDGE,
                right="b8g4h8",
                wrong="f1b8 g1b8 a2b8 b2b8 g4b8 g7b8",
            ),
        ],
    ),
    Lesson(
        "tempo",
        N_("Tempo"),
        N_("Make your opponent move first"),
        [
            Task(
                "-------- ----OX-- ----X--- --OOO--- ---OO--- ----OOO- -------- --------",
                N_(
                    "A spare move opens nothing new to White, and hands back the turn. That gains "
                    "a tempo. Find one on the edge."
                ),
                N_("White had just one move: g1, next to the corner."),
                TEMPO,
                right="e1g1",
                wrong="d2 c5 e7",
            ),
            Task(
                "--XO---- --O--O-- -OOOO--- XO-OO--- -X-OOOO- XXXOO--- ---X---- --XXX---",
                N_("White is nearly out of moves. Do not open any: find your spare move."),
                N_("White had to play the X-square b7."),
                TEMPO,
                right="e1b7",
                wrong="b2 d2 f3 c4 g4 f6",
            ),
            Task(
                "---X-X-X --XXXOOO -----X-O ---OOOXO --OOOO-O --OOOO-O --O----- --------",
                N_(
                    "Flipping along an edge often opens nothing, however many discs turn. Gain a "
                    "tempo."
                ),
                N_("Five discs flipped, and still White had nothing but the X-square b2."),
                TEMPO,
                right="h7b2",
                wrong="c4 b7 d7 f7",
            ),
        ],
    ),
]
