import pytest
from PySide6.QtCore import Qt

from parlour.gui.othello.study.review_panel import ReviewPanel
from parlour.othello import parse_move, parse_position
from parlour.othello.review import Review

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def review():
    """Black errs on move 3 and passes after move 8; White errs on move 9."""
    review = Review(parse_position("c4c3f5b4a4a5b2a3f4"), depth=4)
    for number, ply in enumerate(review.plies, 1):
        best = {3: parse_move("c2"), 9: review.game.boards[ply].legal_moves()[0]}.get(number)
        score = 0 if number < 3 else -12 if number in (3, 5, 7) else 12
        review = review.with_next(score, best or review.game.moves[ply], score + 12)
    return review


@pytest.fixture
def panel(qtbot):
    panel = ReviewPanel()
    qtbot.addWidget(panel)
    panel.show()
    return panel


def test_it_shows_progress_and_keeps_the_selection(qtbot, panel, review):
    panel.show_review(review, running=True, progress=(4, 9))
    assert (panel.progress.value(), panel.progress.maximum()) == (4, 9)
    with qtbot.waitSignal(panel.stop_requested):
        qtbot.mouseClick(panel.stop_button, LEFT)
    with qtbot.assertNotEmitted(panel.ply_chosen):
        panel.set_current_ply(2)
        panel.show_review(review)
    assert [item.text(0) for item in panel.mistake_list.selectedItems()] == ["3. f5??"]
    assert panel.mistake_list.topLevelItemCount() == 2
    assert "turned at move 3" in panel.summary.text()
    assert not panel.stop_button.isVisible()


def test_clicks_on_the_graph_count_passes(qtbot, panel, review):
    panel.show_review(review)
    chosen = []
    panel.ply_chosen.connect(chosen.append)
    for number in (1, 8, 9):
        qtbot.mouseClick(panel.graph, LEFT, pos=panel.graph.point_of(number).toPoint())
    assert chosen == [0, 7, 9]


def test_try_again_takes_the_selected_mistake_or_else_the_first(qtbot, panel, review):
    panel.show_review(review)
    retried = []
    panel.retry_requested.connect(retried.append)
    qtbot.mouseClick(panel.retry_button, LEFT)
    with qtbot.waitSignal(panel.ply_chosen, check_params_cb=lambda ply: ply == 9):
        panel.mistake_list.setCurrentItem(panel.mistake_list.topLevelItem(1))
    qtbot.mouseClick(panel.retry_button, LEFT)
    assert retried == [None, review.mistakes[1]]


def test_without_a_review_nothing_of_the_last_one_remains(qtbot, panel, review):
    panel.show_review(review)
    panel.show_review(None)
    assert panel.mistake_list.topLevelItemCount() == 0
    assert not panel.retry_button.isEnabled()
    with qtbot.assertNotEmitted(panel.ply_chosen):
        qtbot.mouseClick(panel.graph, LEFT)
