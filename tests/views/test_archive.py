import random

import pytest

from parlour.app.othello.games.library.filter import Filter
from parlour.othello import Colour, Library, Query, read_games
from parlour.views.host import Ability

GAME = '[Black "{}"]\n[White "{}"]\n[Event "{}"]\n[Date "{}"]\n{} {}\n\n'
GAMES = [
    ("Bo", "Ann <b>", "World Cup", 2001, "1. f5 d6 {a note} 2. c3", "20-44"),
    ("Cy", "Ann <b>", "Club", 2002, "1. c4 e3 2. f6", "30-34"),
    ("Bo", "Ann <b>", "Club", 2003, "1. f5 d6 2. c5", "40-24"),
    ("Ann <b>", "Bo", "Club", 2004, "1. f5 f6 2. e6", "32-32"),
]
FILE = "".join(GAME.format(*each) for each in GAMES).encode()


@pytest.fixture
def tab(device):
    tab = device.open("othello/games")
    tab.page.othello.preferences.change(shows_scores=False)
    tab.click("Archive", "Import games")
    tab.upload({"club.pgn": FILE + b'[Black "Bad"]\n1. a1 *'})
    return tab


def search(tab, text):
    tab.fire(next(it for it in tab.elements if it[1].get("type") == "search"), "input", text)
    tab.wait(0.5)


def narrow(tab, **fields):
    tab.click("Filter")
    tab.submit(**fields)
    tab.wait(0.5)


def test_an_import_says_what_it_did_and_dropping_the_file_again_adds_nothing(tab):
    assert "Added: 4 games" in tab.text
    assert "club.pgn: Game 5, move 1" in tab.text
    tab.upload({"again.pgn": FILE}, "dropped")
    assert "Already here: 4 games" in tab.text
    tab.click("Dismiss")
    assert "Added" not in tab.text


def test_a_search_has_an_address_and_opens_a_game_with_its_notes(tab):
    search(tab, "bo")
    narrow(tab, text="bo", since="2005", until="2001")
    assert "run backwards" in tab.text
    tab.submit(text="bo", until="\N{FULLWIDTH DIGIT TWO}002")
    tab.wait(0.5)
    tab.reload()
    assert ("World Cup" in tab.text, "Club" in tab.text) == (True, False)
    tab.click("Bo v Ann")
    assert "a note" in tab.text
    tab.back()
    tab.click("Clear the filter")
    assert "3 games" in tab.text


def test_a_position_has_its_counts_and_results_on_the_squares_under_a_lasting_filter(tab):
    tab.click("Explore the openings")
    assert tab.named("d3")[1]["aria-label"] == "d3, legal move, 4 games, scoring 38%"
    tab.click("d3")
    assert tab.named("c5")[1]["aria-label"].endswith("3 games, scoring 67%")
    narrow(tab, player="bo", colour="white")
    tab.reload()
    assert "game" not in tab.named("c5")[1]["aria-label"]
    tab.click("1 game", "Ann <b> v Bo")
    assert tab.page.view.studying.study.record.game.transcript() == "d3c3c4"
    assert tab.page.view.studying.study.node.game().transcript() == "d3"


def test_a_report_leads_to_a_line_and_to_sparring(tab):
    search(tab, "ann")
    tab.click(tab.named("Ann <b>4 games"), "As White")
    tab.wait(0.5)
    tab.reload()
    assert "67%" in tab.text
    tab.click("f5 d6 c3")
    assert tab.page.othello.archive.filter.query.player == "Ann <b>"
    tab.back()
    tab.click("Spar against their White", "Level 1", "f5")
    tab.wait(2)
    ((_, game),) = tab.page.othello.games.listed()
    assert (game.listing.moves, game.listing.white) == ("f5d6", "Parlour sparring partner")


def test_games_are_deleted_only_when_confirmed(tab):
    tab.click("More", "Delete some games", "Delete Cy v Ann")
    assert Library().count() == 4
    tab.submit()
    assert (Library().count(), Library().count(Query("cy"))) == (3, 0)
    tab.click("More", "Delete all")
    tab.submit()
    assert (Library().count(), "Download WTHOR" in tab.text) == (0, True)


@pytest.mark.parametrize(("can", "stored"), [(Ability.FILES_IN_PLACE, 1), (Ability(0), 0)])
def test_a_finished_game_is_stored_where_the_commands_share_the_library(device, can, stored):
    tab = device.open("othello", can=Ability.LINKS | can)
    tab.page.othello.finished(read_games("c4c5c6c3c2d6e6b2a1").records[0])
    tab.wait()
    assert Library().count() == stored


def test_the_sandbox_offers_no_archive(device):
    tab = device.open("othello/games", can=Ability(0))
    tab.page.othello.preferences.change(shows_scores=False)
    assert "Archive" not in tab.text
    tab.go("othello/study")
    assert "Archive" not in tab.text


@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk_loses_no_game(tab, device, seed):
    chance = random.Random(seed)
    tab.page.othello.preferences.change(panel="archive")
    places = ["archive", "archive/text=ann", "archive/since=x", "opponent/player=ann", "opponent"]
    for _ in range(60):
        step = chance.choice([*["tap"] * 6, "reload", "back", "go", "second tab"])
        if step == "tap" and tab.address.startswith(("othello/archive", "othello/opponent")):
            control = chance.choice(tab.controls)
            if not str(control[2]).count("Level "):
                tab.click(control)
        elif step == "reload":
            tab.reload()
        elif step == "back":
            tab.back()
        elif step == "second tab":
            tab = device.open(tab.address)
        else:
            tab.go(f"othello/{chance.choice(places)}")
    assert Library().count() == 4


def test_the_repertoire_shows_the_filter_that_a_report_left_and_can_clear_it(tab):
    tab.page.othello.repertoires.add(Colour.BLACK, ("f5",))
    tab.page.othello.archive.narrow(Filter(player="cy"))
    tab.go("othello/repertoire/black")
    tab.wait(0.5)
    assert "1 game, 100%" in tab.text
    tab.click("Clear the filter: cy")
    tab.wait(0.5)
    assert "1 game, 25%" in tab.text
