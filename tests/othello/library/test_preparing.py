import itertools
import random
from collections import Counter

import pytest

from parlour.othello import Board, Colour, Game, move_name, parse_move, parse_position
from parlour.othello.book.book import Book, shipped_book
from parlour.othello.book.entries import NO_EXIT, Entry
from parlour.othello.library import Library, LibraryError, Query
from parlour.othello.library.opponent import profile_of
from parlour.othello.players.roster import ask, make_player
from parlour.othello.record import GameRecord, Result
from parlour.othello.symmetry import standard_form
from parlour.support.specs import SpecError


def record(black, white, moves, date="2000", margin=2):
    made = GameRecord.of(parse_position(moves))
    made.black, made.white, made.date, made.stated_result = black, white, date, Result.of(margin)
    return made


def test_filters_count_what_a_library_of_only_those_games_would(library, tmp_path):
    chance = random.Random(1)
    records = [
        record(
            *chance.sample(["Ann", "Bo", "Cy"], 2),
            chance.choice(["f5d6", "c4e3", "f5f6", "f5f4"]),
            str(chance.randint(2000, 2003)),
            margin,
        )
        for margin in range(-14, 16, 2)
    ]
    for each in records:
        library.add(each)
    board = parse_position("f5").board
    cases = itertools.product([None, *Colour], ["", "Bo"], [(None, None), (2001, 2002)])
    for number, (colour, opponent, (since, until)) in enumerate(cases):
        twin = Library(tmp_path / f"{number}.sqlite")
        for each in records:
            names = {Colour.BLACK: each.black, Colour.WHITE: each.white}
            met = any(
                names[side] == "Ann" and opponent in ("", names[side.opponent])
                for side in ([colour] if colour else Colour)
            )
            if met and (since or 0) <= each.year <= (until or 9999):
                twin.add(each)
        query = Query("ann", colour=colour, opponent=opponent, since=since, until=until)
        assert library.statistics(board, query) == twin.statistics(board)
        assert library.count(query) == twin.count()
    assert library.statistics(board, Query("nobody")).tally.games == 0


@pytest.mark.parametrize(
    ("query", "message"),
    [(Query(colour=Colour.WHITE), "Name the player"), (Query(since=2, until=1), "backwards")],
)
def test_a_filter_that_means_nothing_is_refused(library, query, message):
    with pytest.raises(LibraryError, match=message):
        library.count(query)


@pytest.fixture
def ann(library):
    """As White she answers f5 with d6 three times in four. Bo, who is not wanted, plays f6."""
    for year, (moves, margin) in enumerate(
        [("f5d6c3", -10), ("c4e3f6", -4), ("f5d6c3", 2), ("f5f4e3", 8)], 2000
    ):
        library.add(record("Bo", "Ann", moves, str(year), margin))
    library.add(record("Ann", "Bo", "f5f6e6"))


def test_a_profile_has_each_colour_s_lines_results_and_departures(library, ann):
    scores = {"f5": 0, "f5d6": 0, "f5f6": 5, "f5f4": 42}
    entries = {
        standard_form(parse_position(line).board): Entry(score, NO_EXIT, 0, 1)
        for line, score in scores.items()
    }
    profile = profile_of(library, Query("ann"), Book(entries))
    black, white = profile.sides
    assert profile.names == ("Ann",)
    assert [line.game.transcript() for line in black.lines] == ["f5f6e6"]
    usual, rare = white.lines
    assert (usual.game.transcript(), usual.tally.games, usual.departure) == ("f5d6c3", 3, None)
    assert usual.tally.mean_margin(Colour.WHITE) == 4
    assert rare.verdict == "2. f4 loses 4.2; best d6"


def test_rare_lines_are_left_out_and_namesakes_are_named(library):
    for year in range(2000, 2011):
        library.add(record("Bo", "Ann", "f5d6", str(year)))
    library.add(record("Bo", "Joanna", "f5f4"))
    profile = profile_of(library, Query("ann", colour=Colour.WHITE), shipped_book())
    ((line,),) = (side.lines for side in profile.sides)
    assert (line.game.transcript(), line.verdict) == ("f5d6", "Follows the book")
    assert profile.names == ("Ann", "Joanna")
    with pytest.raises(LibraryError, match="No game"):
        profile_of(library, Query("zed"), shipped_book())


def test_a_sparring_partner_opens_as_they_do_however_the_board_is_turned(ann):
    player = make_player("spar:player=ann,level=1", seed=1)
    replies = Counter(move_name(ask(player, parse_position("c4")).move) for _ in range(100))
    assert set(replies) == {"e3", "c5"}
    assert 60 < replies["e3"] < 90
    assert not ask(player, parse_position("f5f6e6")).book
    late = make_player("spar:player=ann,since=2003")
    assert ask(late, parse_position("f5")).move == parse_move("f4")
    assert ask(late, Game()).move in Board().legal_moves()


@pytest.mark.parametrize("spec", ["spar", "spar:player=zed", "spar:player=ann,level=11"])
def test_a_sparring_partner_needs_someone_s_games_and_a_level(ann, spec):
    with pytest.raises(SpecError):
        make_player(spec)
