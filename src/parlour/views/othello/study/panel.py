"""What stands under the board in Study. The user chooses one at a time."""

from parlour.app.othello.study.studying import Studying
from parlour.othello.board_picture import BoardPicture
from parlour.views.dom import Child
from parlour.views.host import Ability
from parlour.views.othello.view import View


class Panel:
    name = icon = ""
    label = ""
    """Marked with `N_`."""
    needs_scores = False
    needs = Ability(0)

    def __init__(self, view: View, studying: Studying) -> None:
        self.browser, self.othello, self.studying = view.browser, view.othello, studying

    def render(self) -> Child:
        raise NotImplementedError

    def mark(self, picture: BoardPicture) -> BoardPicture:
        """The board as it is while this panel is shown."""
        return picture
