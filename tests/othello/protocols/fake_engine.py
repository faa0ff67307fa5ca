"""An engine for both protocols that misbehaves as its first argument says, when asked to move.

It starts a child, and writes both process ids to the file named by its second argument.
Beside that file, it keeps all that it hears.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

fault, id_file = sys.argv[1:]
child = subprocess.Popen(
    [sys.executable, "-S", "-c", "import time; time.sleep(60)"], stdout=subprocess.DEVNULL
)
with Path(id_file).open("a") as ids:
    print(os.getpid(), child.pid, file=ids)

for line in sys.stdin:
    command, *arguments = line.split()
    with Path(id_file).with_suffix(".heard").open("a") as heard:
        heard.write(line)
    if command in ("go", "genmove"):
        if fault == "crash":
            print("Loading\nCannot open eval.dat\x1b[0m\n", file=sys.stderr)
            sys.exit(3)
        if fault == "hang":
            Path(id_file).with_suffix(".hanging").touch()
            time.sleep(60)
        while fault == "chatter":
            print("thinking", flush=True)
        print(f"=== {fault}/1.5/0" if command == "go" else f"= {fault}\n", flush=True)
    else:
        print(f"pong {arguments[0]}" if command == "ping" else "=\n", flush=True)
