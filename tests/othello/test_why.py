"""Every stated fact is read back from the sentence, and counted again square by square."""

import json
import random
import re
from itertools import permutations, product

import pytest

from parlour.othello import features, parse_position
from parlour.othello.board import PASS, Board, Colour, move_name, parse_move
from parlour.othello.engine import Engine
from parlour.othello.game import Game
from parlour.othello.ideas import Idea
from parlour.othello.player import Choice, Request
from parlour.othello.why import Explanation, explain
from parlour.othello.why.teaching import Mistake, key_moments

CORNERS = {0, 7, 56, 63}


def neighbours(square):
    places = product(*(range(max(it - 1, 0), min(it + 2, 8)) for it in divmod(square, 8)))
    return {8 * row + column for row, column in places} - {square}


def discs(board, colour):
    return {it for it in range(64) if board.colour_at(it) is colour}


def moves(board, colour):
    turned = Board(board.discs(colour), board.discs(colour.opponent), colour)
    return set(turned.legal_moves()) - {PASS}


def random_choice(board, move, chance):
    line = [move]
    while len(line) < 10 and (legal := (board := board.play(line[-1])).legal_moves()):
        line.append(chance.choice(legal))
    return tuple(line)


def check(why, good, bad):
    """`good` and `bad` are the two lines, as games."""
    start, me, text = bad.start, bad.start.turn, why.sentence
    numbers = [int(it) for it in re.findall(r"\b\d+", text)]
    named = re.search(r"corner ([ah][18])", text)
    corner, move = named and parse_move(named[1]), bad.moves[0]

    def gained(game):
        return discs(game.boards[1], me) - discs(start, me)

    match why.idea:
        case Idea.CORNER | Idea.C_SQUARE:
            assert corner == why.line[-1] == why.line[1::2][-1] in CORNERS
            assert corner not in {*good.moves[1::2], *moves(good.boards[1], me.opponent)}
            assert "-square" not in text or move in neighbours(corner)
        case Idea.X_SQUARE:
            assert abs(move - corner) in (7, 9)
            assert not start.colour_at(corner)
            assert corner not in good.moves[1::2]
            assert "soon takes" not in text or why.line[1::2][-1] == corner
        case Idea.MISSED_CORNER:
            assert "instead" not in text or why.line[1::2][-1] == corner
            assert corner in CORNERS & set(good.moves[::2]) - set(bad.moves[::2])
        case Idea.GREED:
            counts = [
                (len(gained(it)) - 1, len(moves(it.boards[1], me.opponent))) for it in (bad, good)
            ]
            assert numbers == [*counts[0], *counts[1]]
        case Idea.MOBILITY:
            ply, side = (2, me) if "reply" in text else (1, me.opponent)
            assert numbers == [len(moves(it.boards[ply], side)) for it in (bad, good)]
            assert set(why.squares) == moves(bad.boards[ply], side)
            assert (numbers[0] < numbers[1]) is (side is me)
        case Idea.WALL:
            walls = [
                {it for it in gained(game) if neighbours(it) & discs(game.boards[1], None)}
                for game in (bad, good)
            ]
            assert (numbers, set(why.squares)) == (list(map(len, walls)), walls[0])
            assert numbers[0] > numbers[1]
        case Idea.TEMPO:
            assert why.squares == (bad.moves[1],)
            assert bad.moves[1] not in moves(good.boards[1], me.opponent)
        case Idea.EDGE:
            assert move in why.squares
            assert all(len(neighbours(it)) < 8 for it in (*why.squares, bad.moves[1]))
            assert bad.moves[1] not in good.moves[1::2]
        case Idea.STABLE:
            game, side = (good, me) if text.startswith("With") else (bad, me.opponent)
            assert len(why.squares) == numbers[0] > numbers[1]
            assert set(why.squares) <= discs(game.board, side)
            assert all(features.stable_discs(game.board) >> it & 1 for it in why.squares)
        case Idea.PARITY:
            last = [max(map(it.moves.index, why.squares)) for it in (bad, good)]
            assert ([it % 2 for it in last], numbers) == ([1, 0], [len(why.squares)])
        case Idea.COUNTING:
            assert [2 * it - 64 for it in numbers] == [
                it.board.final_margin(me) for it in (bad, good)
            ]
        case None:
            assert " ".join(map(move_name, why.line)) in text


def test_every_reason_is_true_of_the_worse_line_and_not_of_the_better(random_game):
    chance, seen = random.Random(0), set()
    for board in (board for seed in range(6) for board in random_game(seed).boards):
        lines = [random_choice(board, move, chance) for move in board.legal_moves()[:3]]
        for good, bad in permutations(lines, 2):
            why = explain(board, Choice(good[0], 8, line=good), Choice(bad[0], 0, line=bad))
            assert why.line == bad[: len(why.line)] != ()
            check(why, Game.of(good, board), Game.of(bad, board))
            seen.add(why.idea)
    assert seen | {Idea.WIPE_OUT} == {None, *Idea}


def test_a_move_with_no_line_or_hardly_a_loss_is_safe_to_explain(random_game):
    for board in random_game(0).boards:
        for good, bad in permutations(board.legal_moves()[:3], 2):
            assert explain(board, Choice(good, 9), Choice(bad, 0)).line == (bad,)
            assert explain(board, Choice(good, 1), Choice(bad, 0)).idea is None


@pytest.mark.parametrize(
    ("rows", "move", "idea", "words"),
    [
        (
            "-------- -------- --OOO--- --OOO--- --OOOOO- --OXO--- -O--O--- --------",
            "b4",
            Idea.WIPE_OUT,
            "White can flip every last disc",
        ),
        (
            "---OOOO- O-OOOXX- -OOOOXXO XXOOXXOO XXXXXOOO --XXOOOO --XX-O-O ---OOO--",
            "b2",
            Idea.CORNER,
            "b2 is an X-square, diagonally next to an empty corner. White flips it",
        ),
        (
            "X----OO- -X---XOX --X--XOO --XXXXX- --OOX--- --OOXXO- -OOX-OO- ---XO-O-",
            "b6",
            Idea.MISSED_CORNER,
            "passes up the corner h1, and White takes it",
        ),
    ],
)
def test_a_beginners_classic_errors_are_named(rows, move, idea, words):
    board = parse_position(f"{rows.replace(' ', '')} X").board
    ranking = Engine(memory_mib=1).score_moves(board, Request(max_depth=6))
    why = Mistake.of(board, ranking, parse_move(move)).why
    assert why.idea is idea
    assert words in why.sentence


def mistake(number, idea, loss, turn=Colour.BLACK):
    board = Board((1 << number + 3) - 1, 0, turn)
    return Mistake(board, Choice(0), Choice(1), Explanation(0, loss, idea, "", (), ()))


def test_a_beginner_is_stopped_for_corners_and_a_club_player_for_parity_too():
    errors = [mistake(20, it, 24) for it in (Idea.CORNER, Idea.PARITY, None)]
    assert [it.is_worth_a_stop(0) for it in errors] == [True, False, False]
    assert mistake(50, Idea.PARITY, 6).is_worth_a_stop(500)


def test_a_beginner_is_less_readily_sent_to_an_x_square():
    why = Explanation(9, 20, Idea.CORNER, "", (), ())
    usual, odd = (Mistake(Board(), Choice(it), Choice(1), why) for it in (19, 9))
    assert [(usual.worth(it), odd.worth(it)) for it in (0, 300)] == [(20, 10), (20, 20)]


def test_key_moments_are_the_players_own_and_vary():
    corners = [mistake(number, Idea.CORNER, number) for number in (30, 31, 32)]
    others = [mistake(9, Idea.WALL, 12), mistake(10, Idea.WALL, 60, Colour.WHITE)]
    assert [it.number for it in key_moments(corners + others, [Colour.BLACK], 300)] == [9, 31, 32]


def test_the_command_explains_an_x_square_and_refuses_an_illegal_move(parlour):
    found = json.loads(parlour("othello", "why", "f5f6e6f4", "G7", "--json").stdout)
    assert list(found) == ["loss", "better", "idea", "sentence", "line"]
    assert (found["idea"], found["line"][0], found["loss"] > 8) == ("x-square", "g7", True)
    assert "flips no disc" in parlour("othello", "why", "f5", "a1").stderr
