import pytest

from parlour.app.othello.why import Why
from parlour.gui.othello.study.explain_dialog import ExplainDialog
from parlour.othello import parse_position


@pytest.fixture
def open_dialog(qtbot, open_window):
    def open_on(transcript, depth):
        window = open_window("human", "human")
        board = parse_position(transcript).board
        window.dialogs.explain(Why(window.othello.jobs, board, f"classic:depth={depth}"))
        return window.findChild(ExplainDialog)

    return open_on


def root_of(qtbot, dialog):
    qtbot.waitUntil(lambda: dialog.tree.topLevelItemCount() == 1)
    return dialog.tree.topLevelItem(0)


def test_branches_fill_when_opened_and_show_what_was_pruned(qtbot, open_dialog):
    dialog = open_dialog("f5d6c3", 3)
    branch = root_of(qtbot, dialog).child(3)
    assert (branch.text(0), branch.text(1), branch.childCount()) == ("White g5", "<= -10", 0)
    branch.setExpanded(True)
    assert [branch.child(index).font(0).strikeOut() for index in range(5)] == [False] + [True] * 4
    dialog.tree.setCurrentItem(branch)
    assert "prunes 4 of the 5 moves" in dialog.account.text()


def test_following_the_line_shows_the_position_behind_the_score(qtbot, open_dialog):
    dialog = open_dialog("f5d6c3", 3)
    root_of(qtbot, dialog)
    dialog.follow_line()
    assert dialog.board_view.picture.board == parse_position("f5d6c3f3d3f4").board
    assert "6 moves to 8" in dialog.breakdown.text()


def test_next_cut_off_goes_round_every_pruned_branch(qtbot, open_dialog):
    dialog = open_dialog("f5", 3)
    root_of(qtbot, dialog)
    seen, pruned = [], 0
    dialog.cut_off_button.click()
    while (item := dialog.tree.currentItem()).branch not in seen:
        seen.append(item.branch)
        assert item.isExpanded()
        assert "That prunes" in dialog.account.text()
        pruned += sum(child.pruned for child in item.branch.children)
        dialog.cut_off_button.click()
    assert f"pruned {pruned} branches" in dialog.summary.text()


def test_without_pruning_the_move_is_the_same_and_nothing_is_cut_off(qtbot, open_dialog):
    dialog = open_dialog("f5", 3)
    root_of(qtbot, dialog)
    choice = dialog.summary.text().partition(".")[0]
    dialog.pruning_button.click()
    root_of(qtbot, dialog)
    assert dialog.summary.text().startswith(choice)
    assert "pruned 0 branches" in dialog.summary.text()
    assert not dialog.cut_off_button.isEnabled()


def test_a_long_search_gives_way_to_a_new_depth(qtbot, open_dialog):
    dialog = open_dialog("f5d6c3", 40)
    qtbot.wait(30)
    assert "Searching" in dialog.summary.text()
    dialog.depth_box.setValue(1)
    root_of(qtbot, dialog)
    assert "at depth 1," in dialog.summary.text()


def test_a_finished_game_is_reported(qtbot, open_dialog):
    dialog = open_dialog("c4c5c6c3c2d6e6b2a1", 3)
    qtbot.waitUntil(lambda: "game is over" in dialog.summary.text())
