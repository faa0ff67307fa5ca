"""The score sheet."""

from parlour.app.othello.study.score_sheet import score_sheet
from parlour.support.translation import N_, _
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.othello.games.opening import opening_choices
from parlour.views.othello.moves import move_words
from parlour.views.othello.study.panel import Panel
from parlour.views.othello.widgets import row
from parlour.views.widgets import button


class MovesPanel(Panel):
    name, icon, label = "moves", icons.LIST, N_("Moves")

    def render(self) -> Child:
        studying, study = self.studying, self.studying.study
        runs = [
            h(
                "div",
                move_words(run.words, study.last_placed, studying.go_to),
                class_="variation" if run.is_variation else None,
            )
            for run in score_sheet(study, studying.review)
        ]
        if not runs:
            ways_in = [
                button(it.label, it.act) for it in opening_choices(self.browser, self.othello)
            ]
            invitation = _("Move for both sides on the board, or bring a game in.")
            return [h("p", invitation, class_="muted"), row(ways_in)]
        notes = [
            h("p", it, class_="muted") for it in self.othello.repertoires.notes(study.node.board)
        ]
        return [notes, h("div", runs, class_="moves", role="group", aria_label=_("Moves"))]
