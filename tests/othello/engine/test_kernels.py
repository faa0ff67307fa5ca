"""Each kernel against plain Python."""

import math
import random

import numba
import numpy as np
import pytest

from parlour.othello import Board
from parlour.othello.board import ALL_SQUARES, flipped_discs, legal_squares, squares
from parlour.othello.engine.kernels import lines, moves, ordering, patterns, stability, table
from parlour.othello.engine.kernels.memory import on_stack
from parlour.othello.engine.kernels.position import CODES_PER_PLY, after_move, position_of
from parlour.othello.engine.kernels.units import DISC, signed
from parlour.othello.engine.perft import perft
from parlour.othello.engine.team import Team
from parlour.othello.engine.weights import load_network, network_of


def from_python(kernel):
    return numba.njit(lambda *arguments: kernel(*arguments), _nrt=False)


def scattered_boards(count):
    """Any filling at all, reachable or not, from nearly empty to nearly full."""
    chance = random.Random(1)
    for _ in range(count):
        cells = chance.choices("XO-", [chance.random() for _ in range(3)], k=64)
        yield Board(*(sum(1 << it for it in range(64) if cells[it] == side) for side in "XO"))


def empty_squares(board):
    return squares(ALL_SQUARES & ~(board.own | board.other))


@pytest.mark.parametrize(
    "forms",
    [
        (lines.moves_in_four_lanes, lines.flips_in_four_lanes),
        (lines.moves_in_two_lanes, lines.flips_in_two_lanes),
    ],
    ids=["native", "WebAssembly's"],
)
def test_moves_flips_and_margins_match_the_plain_rules(forms):
    legal, flips, margin = map(from_python, (*forms, moves.final_margin))
    for board in scattered_boards(1500):
        own, other = signed(board.own), signed(board.other)
        assert legal(own, other) == signed(legal_squares(board.own, board.other))
        assert margin(own, other) == board.final_margin()
        for square in empty_squares(board):
            assert flips(own, other, square) == signed(
                flipped_discs(board.own, board.other, square)
            )


def test_last_flips_are_counted_on_every_square():
    count, chance = from_python(moves.count_last_flips), random.Random(2)
    for square in list(range(64)) * 100:
        own = chance.getrandbits(64) & chance.getrandbits(64) & ~(1 << square)
        other = ALL_SQUARES ^ own ^ 1 << square
        assert count(signed(own), square) == flipped_discs(own, other, square).bit_count()


def test_perft_gives_the_published_counts():
    published = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284]
    assert [perft(Board(), depth) for depth in range(11)] == published


def test_stable_discs_are_never_flipped(random_game):
    stable_discs, found = from_python(stability.stable_discs), 0
    for seed in range(60):
        boards = random_game(seed).boards
        for ply, board in enumerate(boards):
            empty = ~signed(board.own | board.other)
            stable = stable_discs(signed(board.own), empty) & ALL_SQUARES
            assert all(stable & ~later.discs(board.turn) == 0 for later in boards[ply:])
            assert stable >> 63 == board.own >> 63, "a corner is always stable"
            found += stable.bit_count()
    assert found > 5000


@pytest.mark.parametrize(("empties", "count"), [(4, 40), (7, 20), (11, 2)])
def test_every_null_window_gets_a_true_bound(boards, plain_search, empties, count):
    """Windows far from the score are where stable discs cut, and what one leaves serves another."""
    team, chance = Team(load_network(), table_bytes=1 << 12), random.Random(empties)
    for board in boards(empties, count):
        exact = DISC * plain_search(board)
        for alpha in chance.sample(range(-63 * DISC, 64 * DISC, DISC), 127):
            bound = team.search(board, empties, low=alpha, high=alpha + 1)
            assert alpha < bound <= exact or exact <= bound <= alpha


def test_lone_squares_have_no_empty_neighbour():
    lone_squares = from_python(ordering.lone_squares)
    for board in scattered_boards(100):
        places = {it: divmod(it, 8) for it in empty_squares(board)}
        lone = sum(
            1 << square
            for square, place in places.items()
            if sum(math.dist(place, it) < 2 for it in places.values()) == 1
        )
        assert lone_squares(~signed(board.own | board.other)) == signed(lone)


def test_updated_pattern_codes_equal_those_read_from_the_squares(random_game):
    room = 2 * CODES_PER_PLY

    @numba.njit(_nrt=False)
    def codes_after(own, other, square, codes):
        position = position_of(own, other, on_stack(room, np.uint16))
        child = after_move(position, square, lines.flips(own, other, square))
        for pattern in range(patterns.PATTERN_COUNT):
            codes[0, pattern], codes[1, pattern] = child.codes[pattern], child.passed_codes[pattern]

    def read(own, other):
        digits = [(own >> it & 1) + 2 * (other >> it & 1) for it in range(64)]
        return [
            sum(digits[square] * 3**place for place, square in enumerate(pattern))
            for _, pattern in patterns.PATTERNS
        ]

    codes = np.zeros((2, patterns.PATTERN_COUNT), np.uint16)
    game = random_game(3)
    for board, move, after in zip(game.boards, game.moves, game.boards[1:], strict=False):
        if not board.must_pass():
            codes_after(signed(board.own), signed(board.other), move, codes)
            assert codes.tolist() == [read(after.own, after.other), read(after.other, after.own)]


def test_moves_are_taken_in_order_of_priority():
    take_best, chance = from_python(ordering.take_best), random.Random(4)
    values = [chance.randrange(-9999, 9999) for _ in range(30)]
    waiting = np.array(values)
    assert [take_best(waiting, count) for count in range(30, 0, -1)] == sorted(values, reverse=True)


@pytest.fixture(scope="module")
def table_access():
    @numba.njit(_nrt=False)
    def remember(worker, own, *fields):
        table.remember(worker, own, 0, table.Entry(*fields))

    return remember, from_python(table.look_up)


def test_the_table_narrows_bounds_and_keeps_the_deeper_search(table_access):
    remember, look_up = table_access
    team = Team(network_of({}), table_bytes=64)
    remember(team.leader, 1, -100, 500, 19, 2, 9, 1)
    remember(team.leader, 1, -300, 200, 20, 2, 9, 1)
    assert look_up(team.leader, 1, 0) == (-100, 200, 20, 2, 9, 1)
    remember(team.leader, 1, 700, 700, 21, 3, 8, 1)
    assert look_up(team.leader, 1, 0) == (-100, 200, 20, 2, 9, 1)
    assert look_up(team.leader, 2, 0).depth == 0


def test_a_full_bucket_gives_up_stale_entries_and_then_shallow_ones(table_access):
    remember, look_up = table_access
    team = Team(network_of({}), table_bytes=64)
    for own, (depth, age) in enumerate([(30, 1), (5, 2), (3, 2), (7, 2), (6, 2), (4, 2)]):
        remember(team.leader, own, 0, 0, 0, 0, depth, age)
    assert [look_up(team.leader, own, 0).depth for own in range(6)] == [0, 5, 0, 7, 6, 4]
