import threading
from collections import Counter

from parlour.app.jobs import Cache, Context
from parlour.app.othello.drill.repertoire.gaps import find_gaps
from parlour.othello import Colour, Game, Library, Query, read_games
from parlour.othello.formats import wthor
from parlour.othello.symmetry import position_key

TIGER = "f5d6c3d3c4"


def found(colour, lines, games=None):
    return find_gaps(colour, lines, games, Context(threading.Event(), print, Cache()))


def listed(*arguments):
    return {gap.game.transcript(): gap.evidence for gap in found(*arguments).listed}


def test_without_games_the_gaps_are_the_good_and_the_named_replies():
    assert listed(Colour.WHITE, []) == {"f5": "Best"}
    assert listed(Colour.BLACK, [TIGER]).keys() >= {"f5f6", "f5f4", f"{TIGER}f4"}
    assert not listed(Colour.BLACK, [TIGER]).keys() & {"f5d6", f"{TIGER}b2"}
    assert found(Colour.BLACK, [TIGER], (Library(), Query())) == found(Colour.BLACK, [TIGER])


def test_without_games_no_common_reply_is_missing(shared_data):
    """Common: in 1% of WTHOR's games, and in 5% of those that had come so far."""
    lines = Counter(
        entry.squares[:16]
        for path in (shared_data / "othello/wthor").glob("*.wtb")
        for entry in wthor.read_entries(path.read_bytes(), wthor.Names(), str)[0]
    )
    games = Counter()
    for line, count in lines.items():
        for length in range(17):
            games[line[:length]] += count
    common = [it for it, n in games.items() if n >= max(games[b""] / 100, games[it[:-1]] / 20)]
    assert len(common) > 100
    for game in map(Game.of, filter(None, common)):
        gaps = found(game.board.turn, [game.until(len(game.moves) - 1).transcript()]).listed
        assert position_key(game.board) in {position_key(it.game.board) for it in gaps}, game


def test_gaps_follow_the_archive_where_it_has_enough_games(tmp_path):
    library, lines = Library(), [TIGER, "f5d6c4d3c3f4f6"]
    games = [("Ann", "d3c3")] * 3 + [("Bob", f"{TIGER}f4")] * 20 + [("Bob", f"{TIGER}b3")] * 2
    for number, (white, line) in enumerate([*games, ("Cy", "f5f4")]):
        library.add(read_games(f'[Black "{number}"]\n[White "{white}"]\n{line}').records[0])
    gaps = listed(Colour.BLACK, lines, (library, Query()))
    # f4 is answered by transposition, and f5 f4 is too rare.
    assert [*gaps.items()][:2] == [("f5f6", "3 games, 12%"), (f"{TIGER}b3", "2 games, 9%")]
    assert not gaps.keys() & {"f5f4", f"{TIGER}f4"}
    assert "Best" in gaps.values(), "no game goes as far as the longer line"
    assert listed(Colour.BLACK, lines, (library, Query("cy"))) == {"f5f4": "1 game, 100%"}
