"""A game being played."""

from dataclasses import replace
from functools import partial

from parlour.app.jobs import Lane
from parlour.app.othello.learn import advice
from parlour.app.othello.play import status
from parlour.app.othello.play.clock import SHORT_OF_TIME_SECONDS, clock_text, describe_timing
from parlour.app.othello.play.players import is_classic, shown_names
from parlour.app.othello.play.playing import Playing
from parlour.app.othello.play.setup import with_opening
from parlour.app.othello.study.score_sheet import bare_line, describe_opening
from parlour.othello.board import Colour
from parlour.othello.board_picture import BoardPicture
from parlour.othello.features import Feature
from parlour.othello.game import Game
from parlour.othello.interactive import colour_name
from parlour.othello.record import Node
from parlour.support.translation import N_, _, pgettext
from parlour.views import icons
from parlour.views.dialogs import Choice
from parlour.views.dom import Child, h
from parlour.views.othello import icons as own_icons
from parlour.views.othello.board_screen import BoardScreen
from parlour.views.othello.games.sharing import share_choices
from parlour.views.othello.moves import move_words
from parlour.views.othello.play.choosers import choose_player, choose_timing
from parlour.views.othello.play.mistakes import lesson_link, mistake_card
from parlour.views.othello.play.moments import moment_links
from parlour.views.othello.tree import tree_choice
from parlour.views.othello.view import PLAY
from parlour.views.othello.widgets import disc, row
from parlour.views.page import Screen
from parlour.views.widgets import button, icon_button, tool, toolbar


class PlayView(BoardScreen):
    tab = PLAY

    def open(self, *, is_elsewhere: bool = False) -> None:
        browser, othello = self.browser, self.othello
        game = othello.games.find(self.rest)
        self.playing = Playing(
            game, othello.games, othello.players, othello.record, othello.jobs, lambda: browser.now
        )
        self.session, self.coach = self.playing.session, self.watch(self.playing.coach)
        self._dealer, self._refusal = self.watch(Lane(othello.jobs)), (game.record.root, "")
        self._shaded: Feature | None = None
        self.on_close(self.playing.close)
        self.session.changed.connect(browser.redraw)
        self.session.finished.connect(othello.finished)
        self.session.finished.connect(lambda record: self.sound("won" if self._has_won else "over"))
        self.session.changed.connect(self._find_moments)
        self.coach.watch(othello.preferences.choices.coached)
        self.playing.resume(is_elsewhere=is_elsewhere)

    @property
    def address(self) -> str:
        return self.playing.game.play_address

    @property
    def is_resumed_by_tab(self) -> bool:
        return not self.session.result

    def advance(self) -> None:
        if self.playing.advance():
            self.browser.redraw()

    def refresh(self) -> None:
        if not self.othello.games.is_current(game := self.playing.game):
            self.close()
            if self.othello.games.has(game.id):
                self.rest = game.id
                self.open(is_elsewhere=True)
            else:
                self.browser.address.go(self.address)

    def choose(self, square: int) -> None:
        session = self.session
        if square in session.playable:
            self.coach.play(square)
        elif session.playable:
            self._refusal = session.study.node, status.why_not(session.board, square)

    def render(self) -> Screen:
        session, choices = self.session, self.othello.preferences.choices
        shaded, legend = advice.drawing(session.board, self._shaded)
        dots = session.playable if choices.shows_dots else []
        picture = BoardPicture(session.board, session.study.last_placed.move, dots)
        picture = replace(picture, rings=self.coach.rings, shaded=shaded)
        panel = [self._status(legend), self._moves()]
        if playback := self.coach.playback:
            picture, panel = playback.picture, [mistake_card(playback)]
        elif session.result:
            moments = moment_links(self.othello, self.playing.game)
            title = moments and h("h3", _("Key moments"))
            panel[0] = h("div", panel[0], title, moments, class_="summary")
        mute = (icons.SOUND, _("Mute")) if choices.has_sound else (icons.MUTED, _("Turn sound on"))
        undo, redo = partial(session.step, -1), partial(session.step, 1)
        keys = {"U": undo, "Ctrl+Z": undo, "Y": redo, "Ctrl+Shift+Z": redo}
        return self.lay_out(
            describe_opening(session.study) or _("Othello"),
            picture,
            head=[self._card(colour, picture.board.count(colour)) for colour in Colour],
            panel=panel,
            tools=self._answers() or self._tools(),
            style="play",
            parent=PLAY,
            actions=[
                icon_button(*mute, self.switch_sound),
                icon_button(icons.MORE, _("More"), self._more),
            ],
            keys={
                **keys,
                "I": self.coach.hint,
                "N": self._new_game,
                "R": self._review,
                "Escape": self._hurry,
            },
        )

    @property
    def _has_won(self) -> bool:
        return bool(self.session.result and self.session.result.winner in self.session.humans)

    def _find_moments(self) -> None:
        if self.session.result and self.session.humans:
            self.othello.moments.look_through(self.playing.game)

    def _card(self, colour: Colour, discs: int) -> Child:
        session, record = self.session, self.session.study.record
        lines: list[Child] = [h("span", shown_names(record.black, record.white)[colour])]
        if session.clock:
            seconds = session.clock.remaining(colour)
            style = "clock short" if seconds < SHORT_OF_TIME_SECONDS else "clock"
            lines.append(h("span", clock_text(seconds), class_=style))
        lit = session.result.winner if session.result else session.board.turn
        count = h("b", str(discs))
        content = [disc(colour), h("span", lines, class_="words"), count]
        style = "player lit" if colour is lit else "player"
        return button(
            content, partial(self._choose_player, colour), style=style, title=_("Change player")
        )

    def _status(self, legend: str) -> Child:
        session, (place, refusal) = self.session, self._refusal
        headline, detail = status.headline(session), status.detail(session)
        if self.playing.is_paused:
            headline, detail = _("Paused"), _("This game has moved on in another tab.")
        elif session.held:
            headline = _("The coach is checking…")
        elif session.result and (
            change := self.othello.record.history.change_in(self.playing.game.id)
        ):
            rated = _("{ending} Rating: {before} → {after}")
            detail = rated.format(ending=detail, before=change[0], after=change[1])
        words = self.coach.words or (refusal if place is session.study.node else "")
        style = "won" if self._has_won else "over" if session.result else ""
        return h(
            "div",
            h("h2", headline),
            h("p", words or legend or detail, class_="advice" if words else "muted"),
            class_=f"status {style}",
            role="status",
            aria_atomic=True,
        )

    def _moves(self) -> Child:
        study = self.session.study
        words = move_words(bare_line(study), study.last_placed, self._study)
        return h("div", words, class_="moves strip", role="group", aria_label=_("Moves"))

    def _answers(self) -> Child:
        """What the game waits for, in place of the usual tools."""
        session = self.session
        if playback := self.coach.playback:
            back = button(_("Take it back"), self.coach.take_back, style="primary", key="back")
            keep = button(_("Keep my move"), session.carry_on, key="keep")
            return row(lesson_link(playback.mistake.why.idea), keep, back)
        if self.playing.is_paused:
            return row(button(_("Continue here"), session.carry_on, style="primary"))
        if session.failure:
            choose = partial(self._choose_player, session.failure[0])
            return row(button(_("Choose a player"), choose, style="primary"))
        if session.result:
            again = button(_("Play again"), self._play_again, not self._dealer.busy, "primary")
            return row(button(_("Review the game"), self._review), again)
        return None

    def _tools(self) -> Child:
        session = self.session
        if session.playable:
            aid = tool(own_icons.HINT, _("Hint"), self.coach.hint)
        else:
            aid = tool(icons.LAST, _("Move now"), self._hurry)
        return toolbar(
            tool(icons.PLUS, pgettext("game", "New"), self._new_game),
            tool(own_icons.FLAG, _("Resign"), self._resign, session.resigner),
            aid,
            tool(icons.UNDO, _("Undo"), partial(session.step, -1), session.step_target(-1)),
            tool(icons.REDO, _("Redo"), partial(session.step, 1), session.step_target(1)),
        )

    def _more(self) -> None:
        session, browser = self.session, self.browser
        timing, is_coached = session.clock.timing if session.clock else None, self.coach.is_watching
        clock = partial(choose_timing, browser.dialogs, timing, session.set_timing)
        share = share_choices(
            browser, session.study, BoardPicture(session.board, session.study.last_placed.move)
        )
        names = [(None, N_("Nothing")), *advice.FEATURE_NAMES.items()]
        shades = [Choice(_(name), partial(setattr, self, "_shaded", it)) for it, name in names]
        tree = tree_choice(browser, self.othello, session.game, session.specs, is_playing=True)
        choices = [
            session.result and Choice(_("Undo"), partial(session.step, -1), icons.UNDO),
            session.result and Choice(_("New game"), self._new_game, icons.PLUS),
            any(map(is_classic, session.specs.values())) and tree,
            Choice(_("Study this game"), partial(self._study, session.study.node), own_icons.BOARD),
            Choice(
                _("Turn the coach off") if is_coached else _("Turn the coach on"),
                self._switch_coach,
                icons.LEARN,
            ),
            Choice(
                _("Shade squares"),
                partial(browser.dialogs.menu, _("Shade squares"), shades),
                own_icons.TARGET,
            ),
            Choice(_("Swap sides"), self.playing.swap_sides, own_icons.SWAP),
            Choice(_("Clock"), clock, own_icons.CLOCK, describe_timing(timing)),
            share
            and Choice(_("Share"), partial(browser.dialogs.menu, _("Share"), share), icons.SHARE),
            *self.general_choices(),
        ]
        browser.dialogs.menu(_("This game"), [it for it in choices if isinstance(it, Choice)])

    def _choose_player(self, colour: Colour) -> None:
        title = _("Who plays {colour}?").format(colour=colour_name(colour))
        present = self.session.specs[colour]
        choose_player(
            self.browser,
            self.othello,
            title,
            present,
            lambda it: self.playing.seat({colour: self.othello.fitted(it)}),
        )

    def _switch_coach(self) -> None:
        self.othello.preferences.change(coached=not self.coach.is_watching)
        self.coach.watch(not self.coach.is_watching)

    def _hurry(self) -> None:
        if self.session.move_now():
            self.browser.notify(_("It had no move ready, so it got a quick one."))
        self.coach.stop()

    def _resign(self) -> None:
        if loser := self.session.resigner:
            question = _("Resign this game as {colour}?").format(colour=colour_name(loser))
            self.browser.dialogs.confirm(_("Resign"), question, self.session.resign)

    def _new_game(self) -> None:
        self.browser.address.go(PLAY)

    def _play_again(self) -> None:
        def begin(opening: Game) -> None:
            self.browser.address.go(self.othello.begin(match, opening).play_address)

        match, opening = self.playing.rematch
        with_opening(opening, self._dealer, begin)

    def _study(self, node: Node) -> None:
        game = self.playing.game
        game.study.go_to(node)
        self.othello.games.save(game)
        self.browser.address.go(game.study_address)

    def _review(self) -> None:
        self.othello.reviews.ask_for(self.playing.game)
        self.othello.preferences.change(panel="review")
        self._study(self.session.study.node)
