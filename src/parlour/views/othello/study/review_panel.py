"""A review: its graph, the verdict on the next move, and the totals."""

from functools import partial

from parlour.app.othello.drill.mistakes import add_mistakes
from parlour.app.othello.learn import advice
from parlour.othello.board import Colour
from parlour.othello.interactive import colour_name
from parlour.othello.review import Review, wording
from parlour.othello.review.graph import VERDICT_COLOURS, Graph
from parlour.support.pictures.svg import svg_of
from parlour.support.translation import N_, _
from parlour.views.dom import Child, from_xml, h
from parlour.views.othello import icons
from parlour.views.othello.study.panel import Panel
from parlour.views.othello.widgets import cells, row, table
from parlour.views.widgets import button

_WIDTH, _HEIGHT = 440, 96
_SNAP_PIXELS = 7
_TOTALS = (N_("Discs lost"), N_("Opening"), N_("Midgame"), N_("Endgame"), N_("Total"))


class ReviewPanel(Panel):
    name, icon, label = "review", icons.GRAPH, N_("Review")
    needs_scores = True

    def render(self) -> Child:
        game, review = self.studying.game, self.studying.review
        begin = self.studying.ask_for_review
        if not (review and review.moves):
            if game.is_reviewing:
                bar = h("progress", aria_label=_("Reviewing…"))
                return [h("p", _("Reviewing…"), role="status"), row(bar, self._next_step(None))]
            invitation = _("See what each move cost, and where the game turned.")
            start = button(_("Review the game"), begin, game.record.root.children, "primary")
            return [h("p", invitation, class_="muted"), start]
        onward = button(_("Next mistake"), self.studying.go_to_mistake, review.mistakes)
        return [
            self._graph(review),
            self._verdict(review),
            h("div", onward, self._next_step(review), class_="row onward"),
            not review.rough and [self._summary(review), button(_("Review again"), begin)],
        ]

    def _verdict(self, review: Review) -> Child:
        move = self.studying.reviewed_move
        if move and move.number > review.rough:
            colour = move.verdict and f"color:{VERDICT_COLOURS[move.verdict]}"
            reason = advice.reason(move.board, self.studying.ranking, move.best, move.move)
            words: Child = [
                h("b", wording.move_title(move), " ", style=colour),
                wording.describe_move(move),
                move.verdict and h("span", " ", reason, class_="advice"),
            ]
        elif move:
            words = wording.describe_roughly(move, move in review.mistakes)
        elif review.rough:
            progress = _("{done} of {count} moves are final. The rest of the graph is still rough.")
            words = progress.format(done=review.length - review.rough, count=review.length)
        else:
            words = wording.describe_turning_point(review, hides_answer=True)
        is_counting = review.rough and not move  # which changes too often to be read aloud
        return h("div", h("p", words, role=None if is_counting else "status"), class_="verdict")

    def _next_step(self, review: Review | None) -> Child:
        reviews, game = self.othello.reviews, self.studying.game
        if game.is_reviewing or not review:
            return button(_("Stop"), partial(reviews.stop, game))
        if review.rough:
            return button(_("Finish the review"), self.studying.ask_for_review, style="primary")
        if turn := review.turning_point:
            address = f"othello/try/{turn.ply}/{game.reference}"
            return button(_("Try the turning point"), address, style="primary")
        return None

    def _summary(self, review: Review) -> Child:
        totals = [cells([colour_name(it), *wording.totals_row(review, it)]) for it in Colour]
        drills = [
            button(label, partial(self._drill, review, side))
            for side, label in zip(
                Colour, (_("Drill Black's mistakes"), _("Drill White's mistakes")), strict=True
            )
            if any(it.colour is side for it in review.puzzles)
        ]
        return [
            table(_("Discs lost"), map(_, _TOTALS), totals),
            bool(review.puzzles)
            and button(
                _("Try the mistakes again"),
                lambda: self.browser.address.go(self.studying.quiz_address),
            ),
            row(drills),
            h("small", wording.describe_method(review)),
        ]

    def _graph(self, review: Review) -> Child:
        def point_at(across: float, down: float) -> None:
            """A mistake's dot straddles two columns, and is all the mistake's."""
            x, y, curve = across * _WIDTH, down * _HEIGHT, graph.curve()
            near = (
                it.number
                for it in review.mistakes
                if abs(curve[it.number][0] - x) + abs(curve[it.number][1] - y) <= _SNAP_PIXELS
            )
            self.studying.go_to_ply(review.plies[next(near, graph.number_at(x)) - 1])

        graph, move = Graph.filling(review, _WIDTH, _HEIGHT), self.studying.reviewed_move
        picture = graph.picture(
            move.number if move else None, (_("Black leads"), _("White leads"), _("Rough"))
        )
        svg = from_xml(svg_of(picture, _("Score graph")))
        return h("div", svg, class_="graph", on_pointerdown=point_at, on_pointermove=point_at)

    def _drill(self, review: Review, side: Colour) -> None:
        news = add_mistakes(self.othello.deck, self.studying.game.record, review, side)
        self.browser.notices.show_once_saved(news)
