"""Measure the rating ladder, for a new version of it.

Each rung plays the two below it, which takes some ten minutes. Results are saved as they come, so
repeat the command to resume. It prints what belongs in ladder/rungs.py; raise VERSION there too.
"""

import argparse
import json
from itertools import count, islice
from pathlib import Path
from random import Random

from parlour.othello import Engine, Game
from parlour.othello.ladder.rungs import RUNGS, Ladder
from parlour.othello.ladder.trial import ENDGAMES, new_table
from parlour.othello.match.statistics import expected_score
from parlour.othello.tournament.ratings import fit_ratings

GAMES_BY_GAP = {1: 1000, 2: 250}
SLOW_DEPTH = 8
"""A rung this deep plays half as many games."""
SEED = -1
"""One that no rating can use."""

ENDGAME_COUNT, ENDGAME_EMPTIES, ENDGAME_MAX_MARGIN = 128, 16, 16


def margin_of(ladder: Ladder, upper: int, lower: int, number: int) -> int:
    table = new_table(ladder, RUNGS[lower], number, SEED * (100 * upper + lower))
    while table.awaits_contestant(ladder):
        table.game = table.game.play(ladder.move(RUNGS[upper], table.game.board, table.chance))
    return table.margin


def play_matches(ladder: Ladder, saved: Path) -> dict[tuple[int, int], list[float]]:
    """For each pair of rungs, the upper one's points in each game."""
    known = json.loads(saved.read_text("ascii")) if saved.exists() else {}
    matches = {}
    for upper, rung in enumerate(RUNGS):
        for gap, games in GAMES_BY_GAP.items():
            if (lower := upper - gap) < 0:
                continue
            points = known.setdefault(f"{rung[1:]} {RUNGS[lower][1:]}", [])
            for number in range(len(points), games // (2 if rung.depth >= SLOW_DEPTH else 1)):
                margin = margin_of(ladder, upper, lower, number)
                points.append((1 + (margin > 0) - (margin < 0)) / 2)
            saved.with_suffix(".part").write_text(json.dumps(known), "ascii")
            saved.with_suffix(".part").replace(saved)
            matches[upper, lower] = points
            print(f"Rung {upper} against {lower}: {sum(points)} of {len(points)}", flush=True)
    return matches


def calibrate(ladder: Ladder, saved: Path) -> None:
    matches = play_matches(ladder, saved)
    results = [(*pair, share) for pair, points in matches.items() for share in points]
    leads = [lead for lead, _ in fit_ratings(len(RUNGS), results)]
    rungs = [it._replace(elo=round(lead - leads[0])) for it, lead in zip(RUNGS, leads, strict=True)]
    for (upper, lower), points in matches.items():
        fitted = expected_score(rungs[upper].elo - rungs[lower].elo)
        print(f"{upper} against {lower}: {sum(points) / len(points):.1%}, fitted {fitted:.1%}")
    print(*(f"    Rung{tuple(rung)}," for rung in rungs), sep="\n")
    print(f"CHECKSUM = {ladder.checksum(rungs)}")


def endgame_line(ladder: Ladder, engine: Engine, number: int) -> str:
    """From a game of the middle rung's, or nothing unless it is close and there is a choice."""
    chance = Random(f"endgame {number}")
    game: Game = ladder.opening(chance)
    while game.board.empties > ENDGAME_EMPTIES - number % 2 and not game.board.is_over():
        game = game.play(ladder.move(RUNGS[len(RUNGS) // 2], game.board, chance))
    if len(game.board.legal_moves()) < 2:
        return ""
    margin = int(engine.solve(game.board).score or 0)
    return f"{game.transcript()} {margin:+}\n" if abs(margin) <= ENDGAME_MAX_MARGIN else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saved", type=Path, help="a JSON file for the results; new for new weights")
    parser.add_argument("--endgames", action="store_true", help="replace the endgames too")
    options = parser.parse_args()
    ladder = Ladder()
    if options.endgames:
        engine = Engine()
        lines = filter(None, (endgame_line(ladder, engine, number) for number in count()))
        ENDGAMES.write_text("".join(islice(lines, ENDGAME_COUNT)), "ascii")
    calibrate(ladder, options.saved)


if __name__ == "__main__":
    main()
