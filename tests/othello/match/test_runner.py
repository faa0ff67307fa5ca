from dataclasses import replace
from pathlib import Path

import pytest

from parlour.errors import ParlourError
from parlour.othello import Colour, parse_position
from parlour.othello.match import match_file
from parlour.othello.match.record import Side, Terms
from parlour.othello.match.runner import Match
from parlour.othello.match.statistics import Sprt, count_scores, pair_score
from parlour.support.parallel import Workers

TERMS = Terms(Side("classic:depth=1"), Side("random"))
ALONE = Workers(1)


@pytest.fixture
def openings(random_game):
    return [random_game(seed, 8) for seed in range(4)]


@pytest.fixture
def saved(tmp_path, openings):
    Match(TERMS, openings, path := tmp_path / "match.jsonl").play(2, ALONE)
    return path


def games_of(match):
    return [(game.black, game.moves, game.margin) for pair in match.pairs for game in pair]


def played(terms, openings, pairs=4, workers=ALONE, sprt=None):
    match = Match(terms, openings)
    match.play(pairs, workers, sprt)
    return match


def test_each_opening_is_played_with_both_colours_and_scored_for_a(openings):
    for opening, pair in zip(openings, played(TERMS, openings).pairs, strict=True):
        for colour, game in zip(Colour, pair, strict=True):
            assert game.moves.startswith(opening.transcript())
            assert game.margin == parse_position(game.moves).board.final_margin(colour)


def test_a_player_without_chance_ties_with_itself(openings):
    match = played(replace(TERMS, b=TERMS.a), openings, pairs=2)
    assert [pair_score(pair) for pair in match.pairs] == [0.5, 0.5]


def test_the_number_of_workers_changes_nothing(openings):
    terms = Terms(Side("level:4"), Side("engine:nodes=3000,memory=1"), seed=3)
    assert games_of(played(terms, openings)) == games_of(played(terms, openings, 4, Workers(2)))


def test_the_seed_changes_the_games(openings):
    assert games_of(played(TERMS, openings)) != games_of(played(replace(TERMS, seed=1), openings))


def test_an_interrupted_match_resumes_to_the_same_games(tmp_path, openings):
    def interrupt(pair):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Match(TERMS, openings, tmp_path / "match").play(4, ALONE, report=interrupt)
    resumed = Match(TERMS, openings, tmp_path / "match")
    assert len(resumed.pairs) == 1
    resumed.play(4, ALONE)
    assert games_of(resumed) == games_of(played(TERMS, openings))


def test_a_match_resumes_after_the_weights_have_changed(tmp_path, monkeypatch):
    judge, path = "parlour.othello.match.openings._is_balanced", tmp_path / "match"
    monkeypatch.setattr(judge, lambda game, engine: sum(game.moves) % 2 == 0)
    (first := Match(TERMS, None, path)).play(3, ALONE)
    monkeypatch.setattr(judge, lambda game, engine: sum(game.moves) % 2 == 1)
    Match(TERMS, None, path).play(6, ALONE)
    pairs = Match(TERMS, None, path).pairs
    assert pairs[:3] == first.pairs
    assert [sum(parse_position(game.opening).moves) % 2 for game, _ in pairs] == [0, 0, 0, 1, 1, 1]


def test_only_the_first_save_rewrites_the_file(saved, openings):
    match = Match(TERMS, openings, saved)
    match.play(3, ALONE)
    with saved.open("rb") as held_open:
        held_open.read()
        match.play(4, ALONE)
        assert held_open.read().count(b"\n") == 2
    assert Match(TERMS, openings, saved).pairs == match.pairs


def test_a_file_cut_off_anywhere_keeps_its_whole_pairs(saved, openings):
    content, whole = saved.read_bytes(), Match(TERMS, openings, saved)
    ends = [index for index, byte in enumerate(content) if byte == ord("\n")]
    for size in range(ends[0], len(content)):
        saved.write_bytes(content[:size])
        notices = []
        match = Match(TERMS, openings, saved, notices.append)
        assert match.pairs == whole.pairs[: (size >= ends[2]) + (size >= ends[4])]
        assert bool(notices) == all(size - end not in (0, 1) for end in ends[::2])
    saved.write_bytes(content[:-40])
    Match(TERMS, openings, saved).play(2, ALONE)
    assert games_of(Match(TERMS, openings, saved)) == games_of(whole)


def test_ctrl_c_in_the_middle_of_a_save_loses_and_repeats_nothing(saved, openings, monkeypatch):
    def interrupted(self, content):
        saved.write_bytes(saved.read_bytes() + content[:50])
        raise KeyboardInterrupt

    monkeypatch.setattr("parlour.othello.match.runner._SECONDS_BETWEEN_SAVES", -1)
    monkeypatch.setattr(match_file.MatchFile, "_append", interrupted)
    match = Match(TERMS, openings, saved)
    with pytest.raises(KeyboardInterrupt):
        match.play(4, ALONE)
    assert len(match.pairs) == 3
    assert Match(TERMS, openings, saved, pytest.fail).pairs == match.pairs


def test_an_sprt_stops_the_match_at_its_verdict(openings):
    sprt = Sprt(0, 200)
    pairs = played(TERMS, openings, 500, sprt=sprt).pairs
    assert [sprt.verdict(count_scores(each)) for each in (pairs[:-1], pairs)] == [None, "H1"]


def test_a_resumed_sprt_counts_the_saved_pairs(saved, openings):
    resumed, sprt = Match(TERMS, openings, saved), Sprt(0, 200)
    resumed.play(500, ALONE, sprt)
    assert games_of(resumed) == games_of(played(TERMS, openings, 500, sprt=sprt))


@pytest.mark.parametrize("cpu_clock", [False, True])
@pytest.mark.parametrize(("lose_on_time", "forfeited"), [(False, None), (True, "a")])
def test_an_overrun_is_counted_or_forfeits(openings, lose_on_time, forfeited, cpu_clock):
    terms = Terms(Side("classic", 1e-9), Side("random", 600), 0, lose_on_time, cpu_clock)
    for game in played(terms, openings, pairs=1).pairs[0]:
        assert (game.overran, game.forfeited) == (["a"], forfeited)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 2', '"version": 3', "newer version"),
        ('"seed": 0', '"seed": 1', "another match"),
        ('"4 given', '"5 given', "another match"),
        ('{"format"', "My notes", "not a saved match"),
        ('"black": "b"', '"black": 3', "Line 3 .* is damaged"),
    ],
)
def test_another_file_is_refused_and_left_alone(saved, openings, old, new, message):
    saved.write_text(text := saved.read_text().replace(old, new, 1))
    with pytest.raises(ParlourError, match=message):
        Match(TERMS, openings, saved)
    assert saved.read_text() == text


def test_a_second_copy_does_not_overwrite_the_first(saved, openings):
    first, second = Match(TERMS, openings, saved), Match(TERMS, openings, saved)
    first.play(4, ALONE)
    with pytest.raises(ParlourError, match="Something else is writing"):
        second.play(3, ALONE)
    assert Match(TERMS, openings, saved).pairs == first.pairs


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"a": 0.0006', '"a": 1e308'),
        ('g8", "margin', 'g8\\ud800", "margin'),
        ("\n", "\n" * 200_000),
    ],
    ids=["seconds", "moves", "lines"],
)
def test_a_file_that_no_match_could_have_written_is_refused(tmp_path, sound, damaged):
    saved = (Path(__file__).parents[2] / "fixtures" / "othello" / "match-v1.jsonl").read_text()
    (tmp_path / "match.jsonl").write_text(saved.replace(sound, damaged))
    terms = Terms(Side("random"), Side("classic:depth=1"))
    openings = [parse_position("f5d6c3"), parse_position("f5f6e6")]
    with pytest.raises(ParlourError, match=r"is damaged|too many lines"):
        Match(terms, openings, tmp_path / "match.jsonl")
