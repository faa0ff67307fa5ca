from parlour.othello.board import parse_move

ENDGAME = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X"


def test_the_coach_explains_in_study_and_warns_in_play(open_window, paste, click, wait):
    window = open_window("human", "level:1")
    paste(window, ENDGAME)
    window.study_button.click()
    window.study_panel.coach_box.switch.click()
    wait(lambda: window.study_panel.coach_box.words.text().startswith("g8 (+18) beats"))
    window.play_button.click()
    box = window.play_panel.coach_box
    box.switch.click()
    click(window, parse_move("b1"))
    wait(box.take_back_button.isVisible)
    assert box.words.text().startswith("b1 loses")
    box.take_back_button.click()
    assert not window.session.game.moves
    assert not box.words.isVisible()
