"""Why the best move is best, its line, and the squares that matter."""

from dataclasses import replace
from functools import partial

from parlour.app.othello.learn import advice
from parlour.app.othello.study.score_sheet import best_steps
from parlour.othello.board_picture import BoardPicture
from parlour.othello.features import Feature
from parlour.support.translation import N_, _
from parlour.views.dom import Child, h
from parlour.views.othello import icons
from parlour.views.othello.study.panel import Panel
from parlour.views.widgets import button


class WhyPanel(Panel):
    name, icon, label = "why", icons.HINT, N_("Why?")
    needs_scores = True
    _shaded: Feature | None = None

    def mark(self, picture: BoardPicture) -> BoardPicture:
        return replace(picture, shaded=advice.drawing(picture.board, self._shaded)[0])

    def render(self) -> Child:
        studying, node = self.studying, self.studying.study.node
        steps = [
            button(step.text, partial(studying.edit, step.play), style=step.colour.value.lower())
            for step in best_steps(node, studying.ranking)
        ]
        features = [
            button(_(name), partial(self._shade, feature), aria_pressed=feature is self._shaded)
            for feature, name in advice.FEATURE_NAMES.items()
        ]
        return [
            h("p", advice.drawing(node.board, self._shaded)[1] or self._reason(), class_="reason"),
            h("div", steps, class_="chips line", role="group", aria_label=_("Best line")),
            h("div", features, class_="chips", role="group", aria_label=_("Shade squares")),
        ]

    def _reason(self) -> str:
        studying, study, ranking = self.studying, self.studying.study, self.studying.ranking
        if studying.analysis.busy and not (
            ranking and ranking[0].line[1:]
        ):  # the book has no lines
            return _("Looking for the reason…")
        return advice.best_move(study.node.board, ranking, study.next_move) if ranking else ""

    def _shade(self, feature: Feature) -> None:
        self._shaded = None if feature is self._shaded else feature
