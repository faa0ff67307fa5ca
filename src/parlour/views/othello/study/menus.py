"""Study's rarer actions: on a move, on the game, and on the repertoire."""

from functools import partial

from parlour.app.othello.application import Othello
from parlour.app.othello.games.links import board_text
from parlour.app.othello.study.study import Study
from parlour.app.othello.study.studying import Studying
from parlour.othello.board import Board, Colour
from parlour.othello.interactive import colour_name
from parlour.othello.players.roster import HUMAN
from parlour.support.translation import _, ngettext
from parlour.views import icons
from parlour.views.browser import Browser
from parlour.views.dialogs import Choice
from parlour.views.host import Ability
from parlour.views.othello import icons as own_icons
from parlour.views.othello.games.opening import opening_choices
from parlour.views.othello.study.details import ask_for_details, ask_to_turn
from parlour.views.othello.tree import tree_choice


class StudyMenus:
    def __init__(self, browser: Browser, othello: Othello, studying: Studying) -> None:
        self._browser, self._othello, self._studying = browser, othello, studying
        self._study, self._dialogs = studying.study, browser.dialogs

    def choices(self, general: list[Choice]) -> list[Choice]:
        studying, study, game = self._studying, self._study, self._studying.game
        in_variation, has_moved = not study.node.is_main_line(), bool(study.last_placed.parent)
        shows_scores = self._othello.preferences.choices.shows_scores
        back = partial(self._browser.address.go, game.play_address)
        choices = [
            game.saved.is_unfinished and Choice(_("Continue the game"), back, icons.PLAY),
            Choice(
                _("Hide the scores") if shows_scores else _("Show the scores"),
                self.switch_scores,
                own_icons.TARGET,
            ),
            bool(studying.review and studying.review.puzzles)
            and Choice(
                _("Try the mistakes again"),
                lambda: self._browser.address.go(studying.quiz_address),
                own_icons.GRAPH,
            ),
            Choice(_("Comment on this move"), self.comment, own_icons.COMMENT),
            in_variation
            and Choice(
                _("Return to the main line"),
                partial(studying.move, Study.return_to_main_line),
                icons.UNDO,
            ),
            in_variation
            and Choice(
                _("Make this the main line"), partial(studying.edit, Study.promote), icons.TICK
            ),
            not (game.match or in_variation)
            and bool(study.record.root.children)
            and Choice(
                _("Correct the moves"),
                lambda: self._browser.address.go(game.entry_address),
                icons.EDIT,
            ),
            has_moved and Choice(_("Delete from this move"), self.delete, icons.DELETE),
            *(
                self._repertoire_choice(it)
                for it in Colour
                if has_moved and study.record.start == Board()
            ),
            Choice(
                _("Play from here"),
                self._play_on,
                own_icons.DISCS,
                enabled=not study.node.board.is_over(),
            ),
            Choice(
                _("Game details"),
                partial(ask_for_details, self._browser, studying),
                own_icons.PERSON,
            ),
            Choice(
                _("More"),
                lambda: self._dialogs.menu(_("More"), self._rarer() + general),
                icons.MORE,
            ),
        ]
        return [it for it in choices if isinstance(it, Choice)]

    def switch_scores(self) -> None:
        preferences = self._othello.preferences
        preferences.change(shows_scores=not preferences.choices.shows_scores)

    def comment(self) -> None:
        node = self._study.last_placed
        keep = partial(self._studying.comment, node)
        self._dialogs.ask(_("Comment"), _("On this move:"), _("Save"), keep, node.comment, lines=5)

    def delete(self) -> None:
        delete, node = partial(self._studying.edit, Study.delete), self._study.last_placed
        if node.parent and (node.children or node.comment):
            self._dialogs.confirm(
                _("Delete"), _("Delete this move, and all that follows it?"), delete
            )
        else:
            delete()

    def edit_position(self) -> None:
        self._browser.address.go(f"othello/edit/{board_text(self._study.node.board)}")

    def _rarer(self) -> list[Choice]:
        studying, record, match = self._studying, self._study.record, self._studying.game.match
        specs = dict(zip(Colour, match.players if match else (HUMAN, HUMAN), strict=True))
        imposed = (
            _("Count the opening as chosen")
            if record.imposed_moves
            else _("Mark the opening as imposed (XOT)")
        )
        add = partial(self._othello.archive.add, record, _("Added to the archive."))
        keep = Choice(_("Add to the archive"), add, icons.PLUS, enabled=record.root.children)
        return [
            *opening_choices(self._browser, self._othello),
            *[keep] * (Ability.LINKS in self._browser.can),
            Choice(_("Edit the position"), self.edit_position, own_icons.BOARD),
            Choice(
                _("Turn or mirror the game"),
                partial(ask_to_turn, self._browser, studying),
                own_icons.SWAP,
            ),
            Choice(
                imposed, partial(studying.set_imposed, not record.imposed_moves), own_icons.FLAG
            ),
            tree_choice(
                self._browser, self._othello, self._study.node.game(), specs, is_playing=False
            ),
        ]

    def _repertoire_choice(self, colour: Colour) -> Choice:
        repertoires, game = self._othello.repertoires, self._study.node.game()

        def keep() -> None:
            repertoires.add(colour, (game.transcript(),))
            self._browser.notices.show_once_saved(_("The line is in your repertoire."))

        def remove() -> None:
            lines = repertoires[colour].through(game.board)
            question = ngettext(
                "Remove the {count:,} line through this position from your repertoire?",
                "Remove the {count:,} lines through this position from your repertoire?",
                len(lines),
            ).format(count=len(lines))
            self._dialogs.confirm(_("Remove"), question, partial(repertoires.remove, colour, lines))

        is_kept = repertoires[colour].holds(game)
        label = _("Drop this line as {colour}") if is_kept else _("Keep this line as {colour}")
        return Choice(
            label.format(colour=colour_name(colour)), remove if is_kept else keep, icons.LEARN
        )

    def _play_on(self) -> None:
        opponent = self._othello.fitted(self._othello.setup.opponent)
        self._browser.address.go(self._studying.play_on(opponent).play_address)
