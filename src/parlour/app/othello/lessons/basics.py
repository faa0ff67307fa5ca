"""The first lessons: the rules, and the corners."""

from parlour.app.othello.lessons.task import (
    BY_CORNER,
    CORNER,
    FLIPS,
    MOBILITY,
    OUTCOME,
    STABLE,
    Lesson,
    Task,
)
from parlour.support.translation import N_

LESSONS = [
    Lesson(
        "rules",
        N_("The rules"),
        N_("Flipping, passing and winning"),
        [
            Task(
                "-------- -------- -------- ---OX--- ---XO--- -------- -------- --------",
                N_(
                    "The goal is to end with more discs than White. You are Black. Tap a dot to "
                    "trap a white disc between two of yours."
                ),
                N_("The trapped disc flips, and is now yours. Every move must flip at least one."),
                FLIPS,
                right="d3 c4 f5 e6",
            ),
            Task(
                "-------- -----X-- --XXXX-- --XXXX-- ---OX--- --O-O--- -----O-- --------",
                N_(
                    "A line can be long, and it can be diagonal. Trap all three shaded discs with "
                    "one move."
                ),
                N_("All three lay between your new disc and the one on c4, so all three flip."),
                FLIPS,
                right="g8",
                wrong="c5 d6 b7 e7",
                shaded="d5 e6 f7",
            ),
            Task(
                "-------- -------- --XOX--- --OOO--- ---OXO-- -----O-- -----O-- --------",
                N_(
                    "One move flips every line that it traps. Find the move that flips in three "
                    "directions."
                ),
                N_("Up, sideways and diagonally, all at once."),
                FLIPS,
                right="c5",
                wrong="g5 g7",
            ),
            Task(
                "XXOOO-OX XXOOOOOO XXOXOXOO XXOOXXXO XXOXXOXO XXOXOXOO XXXOXOXO OOOOOOOO",
                N_(
                    "The game ends when neither side can move. Whoever has more discs wins. Play "
                    "the last move."
                ),
                N_("You win, by 35 discs to 29. Only the final count matters."),
                OUTCOME,
                right="f1",
            ),
            Task(
                "XXXXX-OO OXXXXOOO OXXOOOXO OXOOXOXO OXOOXOXO OXOXOXOO OOOOOOOO OXOOOOO-",
                N_(
                    "A player with no move must pass. Play so that White cannot use the other "
                    "square."
                ),
                N_("White could trap nothing, and had to pass. You moved twice, and won 34-30."),
                OUTCOME,
                right="f1h8",
                wrong="h8f1",
            ),
        ],
    ),
    Lesson(
        "fewer",
        N_("Fewer can be better"),
        N_("Why not to grab discs early"),
        [
            Task(
                "--X----- --X----- --X----- OOOOO--- X-OOO--- --OOO--- -------- --------",
                N_(
                    "Early on, discs flip back and forth. Each one that you take is one more for "
                    "White to trap. Flip as few as you can."
                ),
                N_("The smallest flip leaves White only the two shaded moves."),
                MOBILITY,
                right="a3",
                wrong="f6 c7",
            ),
            Task(
                "-------- ---XXX-- ----X--- OOOOOX-- ---OO--- --OOO--- -------- --------",
                N_(
                    "You can flip one, two or three discs here. Which leaves White the least to "
                    "trap?"
                ),
                N_(
                    "Just one. White has 6 moves now, and would have had 7 or 8 after the bigger "
                    "flips."
                ),
                MOBILITY,
                right="c5",
                wrong="c7 e7",
            ),
            Task(
                "-------- -------- -OOOOO-- OOOOOOO- XO-OOO-- ----O--- ----O--- --------",
                N_(
                    "White leads by 18 discs to 1, yet you are winning. Find the move that leaves "
                    "White nothing to trap."
                ),
                N_(
                    "White has all those discs, and must pass. Moves matter more than discs until "
                    "the end."
                ),
                MOBILITY,
                right="a3",
                wrong="d2 c5",
            ),
            Task(
                "---O---O --XOO-O- ---OOOO- ---OOO-- --OOOO-- -OOOOO-- -------- --------",
                N_(
                    "Do not overdo it: if your last disc is flipped, you lose at once. Only one "
                    "of these moves is safe."
                ),
                N_("White cannot flip them all, so the game goes on."),
                OUTCOME,
                right="g6",
                wrong="f2b2",
            ),
        ],
    ),
    Lesson(
        "corners",
        N_("Corners"),
        N_("Discs that never flip"),
        [
            Task(
                "-O------ -OO-X--- --XO---- --XOO--- --XOO--- ----O--- -------- --------",
                N_(
                    "A disc in a corner can never be trapped, since there is no square behind it. "
                    "Take a corner."
                ),
                N_("That disc is yours for the rest of the game."),
                CORNER,
                right="a1",
                wrong="c1 e3 f4 f5 f6 f7",
            ),
            Task(
                "-OOOX--- --OX---- -OXOOX-- O--OOO-- --OOOOO- --XOX--- ---O---- ---OX---",
                N_("A corner often brings an edge with it. Take the corner."),
                N_("You have the corner, and five discs in a row that White can never flip."),
                CORNER,
                right="a1",
                wrong="b2 e2 a3 c4 g4 f6 h6 c8",
            ),
            Task(
                "-------- X----X-- OOO--X-- --XOOX-- ---OO--- --OOOO-- ------O- --------",
                N_(
                    "White threatens to take the shaded corner by trapping your disc on a2. Stop "
                    "it."
                ),
                N_("You flipped a3, the disc that White needed to reach the corner."),
                OUTCOME,
                right="a4",
                wrong="c2a1 b7a1 c7a1 f7a1",
                shaded="a1",
            ),
            Task(
                "---XXX-- ---X-X-- -OOOX--- -O-XX--- O--XX--- ----X--- -------- --------",
                N_(
                    "No one gives up a corner by choice. Leave White just one move, and see what "
                    "happens."
                ),
                N_("White's only move was b2, which let you into the corner."),
                MOBILITY,
                right="a3b2a1",
                wrong="b2 c2",
            ),
        ],
    ),
    Lesson(
        "x-squares",
        N_("X- and C-squares"),
        N_("The risky squares next to a corner"),
        [
            Task(
                "-------- -------- -X-----O OOOOOOO- -O-OOO-- OOOOO--- ---O---- --------",
                N_(
                    "The four shaded squares are X-squares. A disc there is a stepping stone to "
                    "the corner. Play somewhere safer."
                ),
                N_("White has no way into a corner."),
                OUTCOME,
                right="f7",
                wrong="b7a8",
                shaded="b2 g2 b7 g7",
            ),
            Task(
                "---X-O-- ---XOO-- --OOOOO- -XOOOOX- -OOOOO-- OOOOOO-- --OOOO-- --OOOO--",
                N_("Two of your three moves are X-squares. Find the other."),
                N_("Keep off an X-square for as long as its corner is empty."),
                OUTCOME,
                right="g5",
                wrong="g2h1 b7a8",
            ),
            Task(
                "-------- -------- -OOO--X- --OOOXXX --OOO--- -OOOO--- --OO---- --OO----",
                N_(
                    "The shaded squares are C-squares. They can give up a corner along the edge. "
                    "Choose the safe move."
                ),
                N_("On b8 you would have been trapped between the corner and White's c8."),
                OUTCOME,
                right="b4",
                wrong="b8a8",
                shaded="b1 g1 a2 h2 a7 h7 b8 g8",
            ),
            Task(
                "-------- -------- -X-XXXXX XXOXXXXX OOOOOXXX XOOXOXX- -XOXOO-- XXOOOO--",
                N_(
                    "Once a corner is yours, the squares next to it are no longer a risk. Find "
                    "the safe move."
                ),
                N_("The corner a8 is yours already, so a7 gives no corner away."),
                BY_CORNER,
                right="a7",
                wrong="g7h8 g8a7",
            ),
        ],
    ),
    Lesson(
        "stable",
        N_("Stable discs"),
        N_("Build outwards from a corner"),
        [
            Task(
                "----OOOX ----O-XX XX-XOXXX X-XXOXXX XXXXOXXX XXXXXXXX --OOXXXX --O----X",
                N_(
                    "A stable disc can never be flipped. An unbroken row from your corner is "
                    "stable. Make one along the top edge."
                ),
                N_("Every shaded disc is yours until the end."),
                STABLE,
                right="d1",
                wrong="d2 f2 b7 b8 d8 e8",
            ),
            Task(
                "-OOOOO-- -XXXOO-- OXXOXOXX OXXXXOX- OXOXXOX- OOXOOXXX OOOOOO-- XOOOOO--",
                N_(
                    "You have the corner a8, and can take either edge from it. Which gives you "
                    "the most stable discs?"
                ),
                N_("Seven along the edge, and more beside them. White can flip none."),
                STABLE,
                right="a2",
                wrong="g1 g2 g8",
            ),
            Task(
                "-OOXXX-- --OO---- XXOXXXXX -XOOX--- --OXO--- --O-XO-- -O------ --------",
                N_(
                    "You can take either of two corners. Take the one that brings more stable "
                    "discs."
                ),
                N_("Six stable discs, where the other corner gave one."),
                STABLE,
                right="a1",
                wrong="b5 f5 b6 d6 g6 a8",
            ),
        ],
    ),
]
