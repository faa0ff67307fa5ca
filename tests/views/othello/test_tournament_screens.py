from parlour.othello import Colour, move_name, read_games

GAME = (
    "f5d6c4d3c3f4c5b3e2e3c2d2e6e1g4d1a3c6d7f3f2h4h3h2g3h5g5g6f6h6"
    "b6f1g2f7b4b5e7a4g8h1g1c7b8d8f8a6a5a2b7g7h8a8c8e8a7h7a1b2c1b1"
)
EVENT = "Open/東京 <b>"


def enter(tab, side, stage, moves):
    tab.submit(side=side, opponent=f"Rival {stage}", event=EVENT, round=stage, name="Ana Díaz")
    tab.click("Type")
    tab.submit(text=moves)


def test_a_slip_is_corrected_and_the_waiting_moves_outlast_a_reload(device):
    tab = device.open("othello/games")
    tab.click("Enter a game")
    enter(tab, "Black", "1", GAME[:20].replace("c3", "c2"))
    tab.reload()
    assert "Move 8 cannot be b3" in tab.text
    tab.click("5.c2", "c3,", "c2,")
    assert tab.page.view.studying.study.record.game.transcript() == GAME[:22]
    tab.click("Undo", "More", "Turn or mirror the game", "Turn it half round")
    assert tab.page.view.studying.study.record.game.transcript().startswith("c4e3f5")


def test_a_move_that_will_not_go_waits_for_the_slip_to_be_corrected(device):
    tab = device.open("othello/games")
    tab.click("Enter a game")
    enter(tab, "Black", "1", "f5 f6")
    tab.click("a1,", "c3,")
    assert "Move 3 cannot be c3" in tab.text
    tab.click("2.f6", "d6,")
    assert (record := tab.page.view.studying.study.record).game.transcript() == "f5d6c3"
    tab.click("Type")
    tab.submit(text=GAME.replace("c2", "d2", 1))
    assert "All the moves fit if move 11 was c2." in tab.text
    tab.click("Correct it")
    assert (record.game.transcript(), "WaitingMoves" in record.tags) == (GAME, False)


def test_an_event_is_entered_reviewed_exported_and_drilled(device):
    tab = device.open("othello/games")
    tab.click("Enter a game")
    enter(tab, "Black", "1", GAME)
    tab.go("othello/games")
    tab.click(EVENT, "Enter round 2")
    enter(tab, "White", "2", GAME)
    tab.go("othello/games")
    tab.click(EVENT, "Review all")
    tab.wait(15)
    assert "1 won, 0 drawn, 1 lost" in tab.text
    assert tab.text.count("discs lost") == 2
    tab.click("Export", "PGN")
    first, second = read_games(tab.downloads["Open-東京-b.pgn"].decode()).records
    assert (first.black, second.black, second.tags["Round"]) == ("Ana Díaz", "Rival 2", "2")
    assert "Review" in first.tags

    tab.click("You v Rival 1")
    review = tab.page.view.studying.review
    tab.press("R")
    verdict = next(it for it in tab.elements if it[1].get("class") == "verdict")
    assert "The game turned" in str(verdict)
    assert move_name(review.turning_point.best) not in str(verdict)
    tab.click("Try the turning point")
    exercise = tab.page.view.practice.exercise
    assert (exercise.board, exercise.picture.scores) == (review.turning_point.board, ())

    tab.go("othello/games")
    tab.click("Where you lose discs")
    assert f"{sum(review.totals(it).loss for it in Colour) / 2:.0f} discs a game" in tab.text
    tab.click("Endgame")
    tab.reload()
    for mistake in [it for it in review.puzzles if it.board.empties <= 20]:
        assert tab.page.view.practice.exercise.board.empties <= 20, mistake
        tab.click("Skip")
    assert tab.address == "othello/losses"
