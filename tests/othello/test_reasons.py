"""Every stated fact is read back from the text, and counted again square by square."""

import random
import re
from collections import Counter
from itertools import accumulate, permutations, product

from parlour.othello import features
from parlour.othello.board import PASS, Board, Colour, parse_move, squares
from parlour.othello.features import Feature
from parlour.othello.player import Choice
from parlour.othello.reasons import reason_for

CORNERS = {0, 7, 56, 63}


def neighbours(square):
    places = product(*(range(max(it - 1, 0), min(it + 2, 8)) for it in divmod(square, 8)))
    return {8 * row + column for row, column in places} - {square}


def exposed(board, colour):
    discs = squares(board.discs(colour))
    return sum(any(not board.colour_at(it) for it in neighbours(disc)) for disc in discs)


def region(board, square):
    found = [square]
    for each in found:
        found += [it for it in neighbours(each) if not board.colour_at(it) and it not in found]
    return set(found)


def stable(board, colour):
    return (features.stable_discs(board) & board.discs(colour)).bit_count()


def mobility(board, colour):
    turned = Board(board.discs(colour), board.discs(colour.opponent), colour)
    return len(set(turned.legal_moves()) - {PASS})


def random_choice(board, move, chance):
    line = [move]
    while len(line) < 8 and (moves := (board := board.play(line[-1])).legal_moves()):
        line.append(chance.choice(moves))
    return Choice(move, line=tuple(line))


def check_corner(board, good, bad, text):
    if told := re.match(r"(..) gives up the corner (..): (\w+) takes it in the line (.*)\.", text):
        line = tuple(map(parse_move, told[4].split()))
        *_, before, after = accumulate(line, Board.play, initial=board)
        assert line == bad.line[: len(line)]
        assert parse_move(told[1]) == bad.move
        assert parse_move(told[2]) == line[-1] in CORNERS
        assert Colour(told[3]) is before.turn is after.colour_at(line[-1]) is board.turn.opponent
        assert not CORNERS & {*board.play(good.move).legal_moves(), *good.line[1::2]}
    else:
        assert parse_move(text[:2]) == good.move in CORNERS


def check_parity(board, good, bad, text):
    odd, even = map(int, re.findall(r"of (\d+)", text))
    assert [odd, even] == [len(region(board, it.move)) for it in (good, bad)]
    assert (odd % 2, even % 2) == (1, 0)
    end = list(accumulate(good.line, Board.play, initial=board))
    filled = next(it for it in end if all(map(it.colour_at, region(board, good.move))))
    assert f"{filled.turn.opponent.value} gets the last move" in text


def check_counts(board, good, bad, reason):
    count, sign = {
        Feature.STABLE: (stable, 1),
        Feature.MOBILITY: (mobility, 1),
        Feature.FRONTIER: (exposed, -1),
    }[reason.feature]
    colour = Colour(re.search("Black|White", reason.text)[0])
    assert re.findall(r"\b[a-h]\d", reason.text) == [name(good), name(bad)]
    stated = list(map(int, re.findall(r"\b\d+", reason.text)))
    assert stated == [count(board.play(it.move), colour) for it in (good, bad)]
    assert sign * (stated[0] - stated[1]) * (1 if colour is board.turn else -1) >= 2
    plies = min(4, len(good.line), len(bad.line))
    ends = [[*accumulate(it.line[:plies], Board.play, initial=board)][-1] for it in (good, bad)]
    leads = [sign * (count(it, board.turn) - count(it, board.turn.opponent)) for it in ends]
    assert leads[0] > leads[1]


def name(choice):
    return "abcdefgh"[choice.move % 8] + str(choice.move // 8 + 1)


def test_every_reason_is_true_and_borne_out_by_the_lines(random_game):
    chance, seen = random.Random(0), Counter()
    for board in (board for seed in range(5) for board in random_game(seed).boards):
        choices = [random_choice(board, move, chance) for move in board.legal_moves()[:3]]
        for good, bad in permutations(choices, 2):
            reason = reason_for(board, good, bad)
            seen[reason.feature] += 1
            if reason.feature is Feature.CORNERS:
                check_corner(board, good, bad, reason.text)
            elif reason.feature is Feature.PARITY:
                check_parity(board, good, bad, reason.text)
            elif reason.feature:
                check_counts(board, good, bad, reason)
            else:
                shown = re.search(r"Compare (.*) with (.*)\.", reason.text).groups()
                lines = [tuple(map(parse_move, it.split())) for it in shown]
                assert lines == [good.line[:6], bad.line[:6]]
    assert set(seen) == {None, *Feature}


def test_a_stable_disc_is_never_turned(random_game):
    for seed in range(20):
        held = dict.fromkeys(Colour, 0)
        for board in random_game(seed).boards:
            found = features.stable_discs(board)
            assert features.CORNERS & (board.own | board.other) & ~found == 0
            for colour in Colour:
                assert held[colour] & ~board.discs(colour) == 0
                held[colour] |= found & board.discs(colour)
        assert board.empties or found.bit_count() == 64


def test_a_run_from_a_corner_is_stable_and_one_beyond_a_gap_is_not():
    assert features.stable_discs(Board(0b0110111, 0)) == 0b111
