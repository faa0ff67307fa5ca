"""The lessons on ending a game, and on beginning one."""

from parlour.app.othello.lessons.task import OPENING, OUTCOME, Lesson, Task
from parlour.support.translation import N_

LESSONS = [
    Lesson(
        "parity",
        N_("Parity"),
        N_("Get the last move in each region"),
        [
            Task(
                "XXXXXXXX OXXXOOO- OXXOOOOO OXOOOOOO OOOXOXOO OOXOOXOO OXXXXO-O OOOOOOO-",
                N_(
                    "Near the end, the empty squares form regions, here shaded. It pays to move "
                    "last in each. Take the region of one."
                ),
                N_("You had the last move there, and won 38-26."),
                OUTCOME,
                right="h2g7h8",
                wrong="g7h8h2",
                shaded="h2 g7 h8",
            ),
            Task(
                "XXXXXXXO XOOOXXXO XOOOXOXO XOXOOOXO XOXOOOXO XXOXOXOO X-XOXO-O OOOOOOO-",
                N_(
                    "If you begin a region of two, White gets its last move. Play in the odd "
                    "region, and let White begin the even one."
                ),
                N_("White had to begin the pair, so you took the corner and won 38-26."),
                OUTCOME,
                right="b7g7h8",
                wrong="g7b7h8",
            ),
            Task(
                "OOOOOOO- OXXXXOOO OXXOOXOO OXXOXOOO OXOXOOOO OXXOOXOO -XOXXO-O -OOOOOO-",
                N_("There are three regions. Count the squares in each, and play in the odd one."),
                N_("You had the last move in all three regions, and won 36-28."),
                OUTCOME,
                right="h1g7h8a7a8",
                wrong="g7h8h1a7a8",
            ),
            Task(
                "OOOOXO-- OOOOOO-- XOXXOOXX XXOXXXXO XXOOXXOO XXXOOXOO --XXXOOO -OOOOOOX",
                N_("Three is odd too: you, White, then you again. Choose your region."),
                N_("You had the last move in the region of three, and won 33-31."),
                OUTCOME,
                right="a8b7a7h2h1g1g2",
                wrong="g1b7a8a7g2h1h2 g2b7a8a7g1h1h2",
            ),
        ],
    ),
    Lesson(
        "counting",
        N_("Counting an ending"),
        N_("Work out the last moves"),
        [
            Task(
                "X-OOOOOX X-OOXXXX XOOXOXXX XOOOXXOX XOOXXXOX XOXOXOOX XXOOOOOX XOOOOOOO",
                N_(
                    "You have 29 discs, and need 33. For each move, add your disc and its flips, "
                    "then take off what White flips back."
                ),
                N_("The smaller flip wins, since White takes back only one."),
                OUTCOME,
                right="b1b2",
                wrong="b2b1",
            ),
            Task(
                "XXXXXXXO XOOOOXOX XOOXOOXX XXXOOXOX XXXOXXOX XXOXXOOX OOOOOOOX OOOOOO--",
                N_("You have 31 discs. Count both moves to the end before you choose."),
                N_("Exactly 33. The bigger flip would have lost."),
                OUTCOME,
                right="h8g8",
                wrong="g8h8",
            ),
            Task(
                "XOOOOO-- XXXXOOOO XXXOXOOO XOXXOOXO XOXXOOXO XOXOXXOO XOOOOX-O XOOOOOOO",
                N_(
                    "You have 24 discs, with three squares left. As you count, check whether "
                    "White can move at all."
                ),
                N_("White had to pass, so you played twice in a row and reached 34."),
                OUTCOME,
                right="g7g1h1",
                wrong="g1g7h1 h1g1g7",
            ),
        ],
    ),
    Lesson(
        "opening",
        N_("A first opening"),
        N_("Start small, and stay central"),
        [
            Task(
                "-------- -------- -------- ---OX--- ---XOX-- -----O-- -------- --------",
                N_(
                    "You began with f5, and White chose the Diagonal opening, f6. Flip one disc, "
                    "and keep yours together in the centre."
                ),
                N_(
                    "White plays f4, and you answer e3. These five moves are the Cow opening: try "
                    "it in a game."
                ),
                OPENING,
                right="e6f4e3",
                wrong="d3g5 c4f4 f7f4",
            ),
            Task(
                "-------- -------- -------- ---OOO-- ---XXX-- -------- -------- --------",
                N_(
                    "This time White answered f5 with f4, the Parallel opening. Cut through the "
                    "middle of White's row."
                ),
                N_("You flipped the middle disc alone, and already stand better."),
                OPENING,
                right="e3",
                wrong="c3e6 d3f6 f3f6 g3e6",
            ),
            Task(
                "-------- -------- -------- ---OX--- --XXOX-- ---O-O-- -------- --------",
                N_(
                    "The game began f5 d6 c5 f6, and White has split your discs. Join them up by "
                    "flipping the one in the middle."
                ),
                N_("Your discs are together in the centre, and White has only three moves."),
                OPENING,
                right="e6",
                wrong="d3g5 e3f4 c4g5 d7f4 e7f4 f7f4",
            ),
        ],
    ),
]
