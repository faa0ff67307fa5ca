"""Run the experiments in docs/algorithms.md again, and put their tables and plots in place.

python benchmarks/lab_tables.py                      all of them
python benchmarks/lab_tables.py pruning heuristics   those that depend on the engine
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from parlour.support.storage import write_atomically

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs" / "algorithms.md"
BLOCK = re.compile(r"^\$ (?P<command>parlour lab (?P<experiment>\w+).*)\n(?:(?!```).*\n)*", re.M)
ONLY_PLOTTED = re.compile(r"^manor .*\n", re.M)


def refreshed(block: re.Match[str], wanted: list[str]) -> str:
    if wanted and block["experiment"] not in wanted:
        return block[0]
    print(block["command"], file=sys.stderr)
    command = [sys.executable, "-m", *shlex.split(block["command"])]
    (ROOT / command[command.index("--plot") + 1]).unlink(missing_ok=True)  # Or a copy is kept.
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True)
    return f"$ {block['command']}\n{ONLY_PLOTTED.sub('', done.stdout)}"


def main() -> None:
    page = BLOCK.sub(lambda block: refreshed(block, sys.argv[1:]), PAGE.read_text("utf-8"))
    write_atomically(PAGE, page.encode())
    print("Now check that the text still fits the tables.", file=sys.stderr)


if __name__ == "__main__":
    main()
