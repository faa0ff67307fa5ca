import json

from parlour.othello.engine.signature import bench

BENCH = """
import json
from parlour.othello.engine.signature import bench
json.dumps([[it.choice.move, it.choice.score, it.choice.nodes] for it in bench()])
"""

STOPPED = """
import threading
from parlour.othello import Board, Engine, Game, Request
class AfterAWhile(threading.Event):
    def is_set(self):
        return engine.nodes > 2_000_000
engine = Engine()
stopped = engine.solve(Board(), Request(AfterAWhile()))
limited = Engine(nodes=50_000).choose(Game())
json.dumps([stopped.exact, stopped.move in Board().legal_moves(), limited.nodes // 1000])
"""

RUN = """async (code) => {
    while (!globalThis.python) await new Promise((resolve) => setTimeout(resolve, 50));
    return python.runPython(code);
}"""


def test_webassembly_searches_the_same_tree_and_can_be_stopped(visit):
    page = visit("#othello")
    while len(page.workers) < 2:
        page.wait_for_event("worker")
    run = lambda code: json.loads(page.workers[1].evaluate(RUN, code))  # noqa: E731
    assert run(BENCH) == [[it.choice.move, it.choice.score, it.choice.nodes] for it in bench()]
    assert run(STOPPED) == [False, True, 50]
