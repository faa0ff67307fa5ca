"""Play this engine against another checkout's, with equal processor time for each game.

    python benchmarks/othello_release.py ../other/src openingslarge.txt --seconds 0.7

The protocols carry no clock under a second, so each engine sits behind a pipe of this script's.
"""

import argparse
import multiprocessing
import sys
import time
from pathlib import Path


def serve(source, seconds, pipe):
    """Answer each transcript with a move and the time it took. `clear` starts a new game."""
    sys.path.insert(0, str(source))
    time.perf_counter = time.process_time  # the engine's clock, so a busy machine does no harm
    from parlour.othello import Engine, Request, parse_position

    engine, clock = Engine(), seconds
    engine.prepare()
    assert Path(sys.modules["parlour"].__file__).is_relative_to(source)
    while (transcript := pipe.recv()) != "quit":
        if transcript == "clear":
            engine.clear()
            clock = seconds
            continue
        game, started = parse_position(transcript).after_forced_pass(), time.process_time()
        choice = engine.choose(game, Request(clock_seconds=max(0.0, clock)))
        spent = time.process_time() - started
        clock -= spent
        pipe.send((choice.move, spent))


class PipedEngine:
    def __init__(self, source, seconds):
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        context.Process(target=serve, args=(source, seconds, theirs), daemon=True).start()
        self.cpu = 0.0

    def clear(self):
        self._pipe.send("clear")

    def quit(self):
        self._pipe.send("quit")

    def choose(self, game, request=None):
        from parlour.othello import Choice

        if len(legal := game.board.legal_moves()) == 1:
            return Choice(legal[0])
        self._pipe.send(game.transcript())
        move, spent = self._pipe.recv()
        self.cpu += spent
        return Choice(move)


def main():
    from parlour.othello import play_match
    from parlour.othello.match.openings import read_openings

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the other checkout's src folder")
    parser.add_argument("openings", type=Path)
    parser.add_argument("--seconds", type=float, default=0.7)
    parser.add_argument("--games", type=int, default=200)
    options = parser.parse_args()
    sources = Path(__file__).resolve().parents[1] / "src", options.source.resolve()
    ours, theirs = (PipedEngine(source, options.seconds) for source in sources)
    result = play_match(ours, theirs, options.games, openings=read_openings(options.openings))
    ours.quit()
    theirs.quit()
    low, high = result.score_interval
    print(f"{result.wins}-{result.draws}-{result.losses}, {result.margin:+.2f} discs")
    print(f"Score {result.score:.1%} ({low:.0%}-{high:.0%})")
    print(f"CPU s a game: {ours.cpu / options.games:.2f} and {theirs.cpu / options.games:.2f}")


if __name__ == "__main__":
    main()
