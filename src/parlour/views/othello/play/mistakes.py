"""A mistake in words, as the coach and the key moments both show it."""

from parlour.app.othello.learn import advice
from parlour.app.othello.learn.playback import Playback
from parlour.othello.ideas import Idea
from parlour.support.translation import _
from parlour.views import icons
from parlour.views.dom import Child, h
from parlour.views.widgets import button, icon_button


def lesson_address(idea: Idea) -> str:
    return f"othello/lesson/{idea.lesson}"


def idea_title(idea: Idea | None) -> str:
    return idea.title if idea else _("A costly move")


def lesson_link(idea: Idea | None) -> Child:
    return idea and button(_("Lesson"), lesson_address(idea), title=idea.title)


def mistake_card(playback: Playback) -> Child:
    mistake = playback.mistake
    words = [
        h("h2", idea_title(mistake.why.idea)),
        h("p", mistake.why.sentence, class_="advice"),
        h("p", advice.cost(mistake), class_="muted"),
    ]
    again = icon_button(icons.PLAY, _("Show it again"), playback.restart)
    return h("div", h("div", words, role="status", aria_atomic=True), again, class_="mistake")
