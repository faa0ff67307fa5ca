"""How closely the engine keeps to a time limit, how soon it stops, and how soon it starts."""

import random
import subprocess
import sys
import threading
import time
from statistics import mean

from parlour.othello import Engine, Game, Request

LIMIT_SECONDS = 0.02


def random_games(count, fewest_plies, most_plies):
    chance = random.Random(0)
    for _ in range(count):
        game = Game()
        for _ in range(chance.randint(fewest_plies, most_plies)):
            game = game.play(chance.choice(game.board.legal_moves()))
        yield game


def overshoots():
    engine = Engine(seconds=LIMIT_SECONDS)
    engine.prepare()
    for game in random_games(200, 4, 38):
        started = time.perf_counter()
        engine.choose(game)
        yield max(0, time.perf_counter() - started - LIMIT_SECONDS) / LIMIT_SECONDS


def stop_delays(threads):
    engine = Engine(threads=threads)
    engine.prepare()
    for game in random_games(20, 10, 30):
        request = Request()
        search = threading.Thread(target=engine.solve, args=(game.board, request))
        search.start()
        time.sleep(random.uniform(0.1, 0.2))
        started = time.perf_counter()
        request.stop.set()
        search.join()
        yield time.perf_counter() - started


def start_seconds():
    command = [
        sys.executable,
        "-m",
        "parlour",
        "othello",
        "best",
        "f5",
        "--player",
        "engine:depth=4",
    ]
    started = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - started


def main():
    shares = list(overshoots())
    print(f"Overshoot at {LIMIT_SECONDS} s: mean {mean(shares):.1%}, worst {max(shares):.1%}")
    for threads in (1, 2):
        print(f"Stopping {threads} thread(s): worst {1000 * max(stop_delays(threads)):.1f} ms")
    print(f"A warm `othello best` at depth 4: {min(start_seconds() for _ in range(3)):.2f} s")


if __name__ == "__main__":
    main()
