"""The rules, what the marks on the board mean, and the keys."""

from parlour.support.translation import N_, _
from parlour.views.dom import h
from parlour.views.othello.view import LEARN, View
from parlour.views.othello.widgets import cells, table
from parlour.views.page import Screen

_SECTIONS = {
    N_("The rules"): [
        N_(
            "Black moves first. Put down a disc so that a straight line of the other colour is "
            "trapped between it and another of yours. The trapped discs turn over. Dots show where "
            "you can play."
        ),
        N_(
            "With no such move, you pass. When neither side can move, the one with more discs wins."
        ),
        N_("A disc in a corner can never be turned, so beware of the squares next to one."),
    ],
    N_("In Study"): [
        N_(
            "Each number is how many discs the side to move would win or lose by, after that move. "
            "Gold is best. A round score is an estimate, and a square one is exact. A dashed ring "
            "marks the game's next move."
        ),
        N_("A review marks an inaccuracy ?!, a mistake ? and a blunder ??."),
    ],
}
_KEYS = {
    "f 5": N_("Play a square by typing its name"),
    "Tab, ← ↑ → ↓, Enter": N_("Move about the board, and play there"),
    "U, Y": N_("Undo and redo"),
    "I": N_("Hint"),
    "N": N_("New game"),
    "Esc": N_("Make the computer move now, or stop a search"),
    "← →, Home, End": N_("Step through a game in Study"),
    "↑ ↓, Backspace": N_("Switch variations, and return to the main line"),
    "R, X": N_("Review the game, and go to its next mistake"),
    "S, W": N_("Show the scores, and the reason for the best move"),
    "K, P": N_("Comment on a move, and edit the position"),
    "O, Ctrl+V, Ctrl+S": N_("Open, paste and save a game"),
    "T, M": N_("Turn the board, and mute the sound"),
}


class HelpView(View):
    tab = LEARN

    def render(self) -> Screen:
        keys = [cells([h("kbd", names), _(words)]) for names, words in _KEYS.items()]
        sections = {_(title): [h("p", _(it)) for it in texts] for title, texts in _SECTIONS.items()}
        sections[_("Keys")] = [table(_("Keys"), (_("Key"), _("Action")), keys)]
        body = [
            h("section", h("h2", title), it, class_="card prose", tabindex=0)
            for title, it in sections.items()
        ]
        return Screen(_("How to play"), body, style="column help", parent=LEARN)
