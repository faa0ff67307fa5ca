import random
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.othello import PASS, Board, Colour, Game, move_name, parse_position
from parlour.othello.formats import read_games, write_games
from parlour.othello.library import LibraryError, Query, bulk, opening_name, positions
from parlour.othello.opening_names import LINES
from parlour.othello.record import GameRecord


def plain_image(move, symmetry):
    if move == PASS:
        return move
    row, column = divmod(move, 8)[:: -1 if symmetry & 1 else 1]
    return 8 * (7 - row if symmetry & 2 else row) + (7 - column if symmetry & 4 else column)


def plain_board_image(board, symmetry):
    own, other = (
        sum(1 << plain_image(square, symmetry) for square in range(64) if discs >> square & 1)
        for discs in (board.own, board.other)
    )
    return Board(own, other, board.turn)


def turned(game, symmetry):
    moves = [plain_image(move, symmetry) for move in game.moves]
    return Game.of(moves, plain_board_image(game.start, symmetry))


def record_of(transcript, **particulars):
    record = GameRecord.of(parse_position(transcript))
    return GameRecord(record.root, **particulars)


def test_replaying_in_bulk_agrees_with_the_rules(random_game):
    chance = random.Random(2)
    wholes = [random_game(seed, chance.choice([5, 30, 99, 99])) for seed in range(80)]
    wholes.append(parse_position("c4c5c6c3c2d6e6b2a1"))
    games = [Game(it.boards[n:], it.moves[n:]) for it in wholes for n in (0, len(it.moves) // 2)]
    starts = [game.start for game in games]
    lines = [bytes(move for move in game.moves if move != PASS) for game in games]
    keys = bulk.keys_of(starts, lines)
    for place, (game, outcome) in enumerate(zip(games, bulk.outcomes(starts, lines), strict=True)):
        end = game.board
        assert outcome == (True, end.final_margin(Colour.BLACK) if end.is_over() else None)
        expected = {64 - board.empties: bulk.key_of(board) for board in game.boards}
        stored = bytes(column[place] for column in keys)
        assert stored == b"".join(expected.get(discs, b"\0\0") for discs in range(bulk.STEPS))
    # Some of these are legal only for the side that is not to move.
    boards = [board for game in wholes[:4] for board in game.boards if board.empties]
    tried = [(board, square) for board in boards for square in range(65)]
    found = bulk.outcomes([it[0] for it in tried], [bytes([it[1]]) for it in tried])
    for (board, square), outcome in zip(tried, found, strict=True):
        assert outcome.is_legal == (
            square in Game((board,)).after_forced_pass().board.legal_moves()
        )


@pytest.mark.parametrize(("few", "key_bits"), [(16, 15), (1, 1)], ids=["usual", "keys collide"])
def test_statistics_agree_with_a_plain_count(
    library, random_game, tmp_path, monkeypatch, few, key_bits
):
    monkeypatch.setattr(positions, "_FEW_GAMES", few)
    for name in ("_KEY_PLACES", "_KEY_LISTS"):
        monkeypatch.setattr(bulk, name, getattr(bulk, name)[:key_bits] * (15 // key_bits))
    games = [turned(random_game(seed), seed % 8) for seed in range(60)]
    (tmp_path / "games").write_text(write_games(map(GameRecord.of, games), "transcript"))
    library.import_path(tmp_path / "games")
    chance = random.Random(0)
    boards = [board for game in games[:6] for board in (*game.boards[:5], *game.boards[-4:])]
    assert any(board.must_pass() for board in boards)
    for seen in boards:
        board = plain_board_image(seen, chance.randrange(8))
        images = [plain_board_image(board, symmetry) for symmetry in range(8)]
        through = {n: game for n, game in enumerate(games, 1) if set(images) & set(game.boards)}
        margins = [game.board.final_margin(Colour.BLACK) for game in through.values()]
        played = Counter()
        for move in board.legal_moves():
            for game in through.values():
                steps = set(zip(game.boards, game.moves, strict=False))
                played[move] += any((images[n], plain_image(move, n)) in steps for n in range(8))

        found = library.statistics(board)
        assert {
            move: entry.tally.games
            for entry in found.moves
            for move in (entry.move, *entry.equivalents)
        } == +played
        assert (found.tally.black_wins, found.tally.draws, found.tally.games) == (
            sum(margin > 0 for margin in margins),
            margins.count(0),
            len(margins),
        )
        assert found.tally.mean_margin(Colour.WHITE) == pytest.approx(-sum(margins) / len(margins))
        listed = [game.id for game in library.search(Query(position=board))]
        assert listed == sorted(through, reverse=True)
        assert board in library.get(listed[0], facing=board).game.boards


def test_a_transposition_is_the_same_position(library):
    library.add(record_of("f5d6c3d3c4f4"))
    library.add(record_of("f5d6c4d3c3b3"))
    found = library.statistics(parse_position("c4e3f6e6f5").board)
    assert {move_name(entry.move) for entry in found.moves} == {"c5", "g6"}
    assert (found.tally.games, found.tally.score(Colour.WHITE)) == (2, None)


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        (Query(player="ANN dupre"), [2, 1]),
        (Query(player="ann bo"), []),
        (Query(text="ann bo 1999"), [1]),
        (Query(year=2001), [2]),
        (Query(year=10**30), []),
        (Query(event="ete"), [1]),
        (Query(player="%"), []),
        (Query(player="<b>=1+1]';--"), [2]),
        (Query(player="bo", position=Board()), [1]),
    ],
)
def test_search(library, query, ids):
    library.add(record_of("f5", black="Dupré Ann", white="Bo", event="Été", date="1999"))
    library.add(record_of("f5", black="<b>=1+1]';--", white="Ann Dupré", date="3.2.2001"))
    assert [game.id for game in library.search(query)] == ids
    assert [game.id for game in library.search(query, limit=1)] == ids[:1]
    assert library.count(query) == len(list(library.records(query))) == len(ids)


def test_notes_are_kept_and_a_plainer_copy_does_not_erase_them(library):
    [record] = read_games('[Black "A"][Review "{}"][Site "X"] 1. f5 d6 (1... f6 {!}) *').records
    game_id = library.add(record)
    assert library.add(record_of("f5d6", black="a", tags={"Site": "Club"})) == game_id
    record.tags["Site"] = "Club"
    assert write_games([library.get(game_id)], "sgf") == write_games([record], "sgf")


def test_a_removed_game_leaves_no_trace(library, tmp_path):
    (tmp_path / "games").write_text("f5d6c3\nf5f6\n")
    library.import_path(tmp_path / "games")
    last = library.add(record_of("f5f4"))
    library.remove(library.add(record_of("f5", black="Zed")))
    assert b"Zed" not in library.path.read_bytes()
    library.remove(2)
    library.remove(last)
    [entry] = library.statistics(parse_position("f5").board).moves
    assert (move_name(entry.move), library.count()) == ("d6", 1)
    assert library.add(record_of("f5f4")) > last
    with pytest.raises(LibraryError, match="no game 2"):
        library.get(2)


def test_a_game_from_a_later_start_is_found_too(library):
    whole = parse_position("f5d6c3d3c4")
    library.add(GameRecord.of(whole))
    library.add(GameRecord.of(Game(whole.boards[3:], whole.moves[3:])))
    assert [library.count(Query(position=board)) for board in whole.boards] == [1, 1, 1, 2, 2, 2]


def test_threads_and_processes_share_a_new_library(library, random_game, tmp_path):
    records = [GameRecord.of(random_game(seed, 20)) for seed in range(30)]
    command = [sys.executable, "-m", "parlour", "othello", "library", "import"]
    with ThreadPoolExecutor(4) as pool:
        imports = []
        for first in (0, 10):
            (path := tmp_path / f"{first}").write_text(write_games(records[first:][:15], "pgn"))
            imports.append(pool.submit(subprocess.run, [*command, path], capture_output=True))
        ids = list(pool.map(library.add, records[20:] * 2))
    assert [done.result().returncode for done in imports] == [0, 0]
    assert ids[:10] == ids[10:]
    assert library.count() == library.statistics(Board()).tally.games == 30


def test_every_opening_is_legal_and_named_from_any_side():
    for number, (name, line) in enumerate(LINES.items()):
        assert opening_name(turned(parse_position(line), number % 8)) == name
    assert opening_name(parse_position("f5d6c4d3c3b5b4")) == "Tiger"
    assert opening_name(parse_position("f5")) is None
