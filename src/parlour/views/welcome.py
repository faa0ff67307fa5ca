"""What a first visit is asked, on the home page and in Othello."""

from parlour.support.translation import _
from parlour.views.dom import Child, h
from parlour.views.widgets import button


def goal() -> str:
    return _("Flip discs, and end with the most to win.")


def answers() -> Child:
    new = button(_("I'm new"), "othello/new", style="primary")
    return h("div", new, button(_("I know the rules"), "othello/known"), class_="welcome")
