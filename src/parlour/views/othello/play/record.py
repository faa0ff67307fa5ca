"""The player's rating, its graph, and the ideas most often missed."""

from parlour.app.othello.learn.player_record import History
from parlour.othello.players.fitting import POINTS_PER_LEVEL
from parlour.othello.players.levels import LEVELS
from parlour.support.translation import _, ngettext, pgettext
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.othello.play.mistakes import lesson_address
from parlour.views.othello.view import PLAY, View
from parlour.views.page import Screen
from parlour.views.widgets import button, group, item

_WIDTH, _HEIGHT, _LABELS_WIDTH, _MARGIN = 320, 150, 30, 8
_GRAPHED_GAMES = 100
_SHOWN_IDEAS = 5


class RecordView(View):
    tab = PLAY

    def render(self) -> Screen:
        history = self.othello.record.history
        about = _(
            "Each level is worth 100 points, so Level 3 is rated 300. Games from the usual start "
            "count, against a level or your match."
        )
        body = [
            group(_("Rating"), h("div", _standing(history), class_="prose")),
            _missed(history),
            h("p", about, class_="muted"),
            button(pgettext("Othello", "Play"), PLAY, style="primary large"),
        ]
        return Screen(_("Your record"), body, style="column record", parent=PLAY)


def _standing(history: History) -> Child:
    if not history.games:
        return h("p", _("Finish a game to get a rating."))
    ratings, margins = history.ratings, [it.margin for it in history.games.values()]
    level = LEVELS[max(1, round(ratings[-1] / POINTS_PER_LEVEL))]
    results = _("Won {won}, drawn {drawn}, lost {lost}").format(
        won=sum(it > 0 for it in margins),
        drawn=margins.count(0),
        lost=sum(it < 0 for it in margins),
    )
    return [
        h("p", h("b", str(ratings[-1])), " ", _(level.name), class_="rating"),
        _graph(ratings[-_GRAPHED_GAMES - 1 :]),
        h("p", results, class_="muted"),
    ]


def _graph(ratings: list[int]) -> Child:
    low, high = min(ratings) // POINTS_PER_LEVEL, max(ratings) // POINTS_PER_LEVEL + 1

    def y(rating: int) -> float:
        share = (rating / POINTS_PER_LEVEL - low) / (high - low)
        return round(_HEIGHT - _MARGIN - share * (_HEIGHT - 2 * _MARGIN), 1)

    step = (_WIDTH - _LABELS_WIDTH - _MARGIN) / (len(ratings) - 1)
    points = [(round(_LABELS_WIDTH + step * at, 1), y(it)) for at, it in enumerate(ratings)]
    rules = [
        [h("path", d=f"M{_LABELS_WIDTH} {y(it)}H{_WIDTH}"), h("text", str(it), x=24, y=y(it) + 4)]
        for it in range(low * POINTS_PER_LEVEL, (high + 1) * POINTS_PER_LEVEL, POINTS_PER_LEVEL)
    ]
    curve = h("polyline", points=" ".join(f"{across},{down}" for across, down in points))
    latest = h("circle", cx=points[-1][0], cy=points[-1][1], r=4)
    label = _("Your rating, game by game, from {first} to {last}")
    return h(
        "svg",
        [rules, curve, latest],
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=label.format(first=ratings[0], last=ratings[-1]),
    )


def _missed(history: History) -> Child:
    lines = [
        item(
            idea.title,
            lesson_address(idea),
            icon_path=icons.LEARN,
            note=ngettext("{count} time", "{count} times", count).format(count=count),
        )
        for idea, count in history.most_missed[:_SHOWN_IDEAS]
    ]
    return lines and group(_("What you have missed most lately"), lines)
