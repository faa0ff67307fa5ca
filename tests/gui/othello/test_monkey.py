"""Seeded random use of the whole window. pytest-qt fails a test on an exception in any slot."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFileDialog, QMenu, QPushButton, QTreeView

from parlour.app.othello import saved_session
from parlour.app.othello.controller import Mode
from parlour.othello import Colour, Engine, Game
from parlour.othello.book.book import shipped_book

STEPS = 150
PLAYERS = ["human", "human", "human", "random", "classic:depth=1", "nobody"]
ODD_PASTES = ["", "f5a1", "c4c3f5b4a4a5b2a3", "e6f4e3f6g5d6e7f5c5", "f5d6\nd3c5\nf5f5"]


class Monkey:
    def __init__(self, window, qtbot, seed):
        self.window, self.qtbot, self.chance = window, qtbot, random.Random(seed)

    def step(self):
        if dialogs := self.visible(QDialog):
            self.answer(dialogs[-1])
            return
        weights = {self.move: 6, self.menu: 6, self.button: 6, self.row: 2, self.paste: 1}
        weights |= {self.choose: 1, self.seat: 0.3, self.pause: 3}
        self.chance.choices(list(weights), list(weights.values()))[0]()

    def visible(self, kind):
        return [each for each in self.window.findChildren(kind) if each.isVisible()]

    def answer(self, dialog):
        buttons = [each for each in dialog.findChildren(QPushButton) if each.isVisible()]
        if isinstance(dialog, QFileDialog):  # it would write outside the test's folder
            dialog.reject()
        else:
            self.chance.choice(buttons).click()

    def move(self):
        view = self.window.board_view
        square = self.chance.choice([*view.picture.playable, self.chance.randrange(64)])
        self.qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.centre_of(square).toPoint())

    def menu(self):
        menus = self.window.menuBar().findChildren(QMenu)
        actions = [each for menu in menus for each in menu.actions() if each.isEnabled()]
        self.chance.choice([each for each in actions if each.text() != "&Close"]).trigger()

    def button(self):
        self.chance.choice(self.visible(QPushButton)).click()

    def row(self):
        for table in self.visible(QTreeView):
            if (rows := table.model().rowCount()) and self.chance.random() < 0.5:
                table.setCurrentIndex(table.model().index(self.chance.randrange(rows), 0))
                key = self.chance.choice([Qt.Key.Key_Return, Qt.Key.Key_Delete, Qt.Key.Key_Up])
                self.qtbot.keyClick(table, key)

    def paste(self):
        game = Game()
        for _ in range(self.chance.randrange(64)):
            if moves := game.board.legal_moves():
                game = game.play(self.chance.choice(moves))
        text = self.chance.choice([game.transcript()] * 8 + [str(game.board), *ODD_PASTES])
        self.window.othello.files.open_text(text)

    def choose(self):
        for box in self.visible(QComboBox):
            if not box.accessibleName().endswith("player"):
                self.qtbot.keyClick(box, self.chance.choice([Qt.Key.Key_Up, Qt.Key.Key_Down]))

    def seat(self):
        colour, spec = self.chance.choice(list(Colour)), self.chance.choice(PLAYERS)
        self.window.session.set_player(colour, spec)

    def pause(self):
        self.qtbot.wait(20)


@pytest.fixture
def scored_boards(monkeypatch):
    """Every ranking that an engine has given, with the board that it was for."""
    given, score_moves = [], Engine.score_moves

    def recorded(engine, board, request=None, report=None):
        def note(ranking):
            given.append((list(ranking), board))
            if report:
                report(ranking)

        ranking = score_moves(engine, board, request, note)
        given.append((list(ranking), board))
        return ranking

    monkeypatch.setattr(Engine, "score_moves", recorded)
    return given


@pytest.mark.parametrize("seed", [0])
def test_random_use_raises_nothing_and_shows_no_stale_score(
    open_window, qtbot, qapp, wait, scored_boards, seed
):
    window = open_window("human", "human")
    monkey, view, controller = Monkey(window, qtbot, seed), window.board_view, window.controller
    shown = []
    controller.changed.connect(lambda: controller.mode is Mode.STUDY and shown.append(view.picture))
    window.commands["study"].trigger()
    wait(lambda: view.picture.scores)
    for _ in range(STEPS):
        monkey.step()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert view.picture.board == controller.picture.board
        assert saved_session.parse(saved_session.dump(window.session)).studies[-1].node.game() == (
            window.session.game
        )
    scored = [(list(picture.scores), picture.board) for picture in shown if picture.scores]
    assert scored
    given = [(shipped_book().overlay(board, ranking), board) for ranking, board in scored_boards]
    assert all(it in given or it[0] == shipped_book().moves(it[1]) for it in scored)
