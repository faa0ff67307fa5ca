"""An NBoard engine that always plays f5. Its hints are its arguments, unless one is `crash`.

The argument `name=X` gives it a name.
"""

import sys

for line in sys.stdin:
    command, *arguments = line.split()
    if command == "ping":
        print("pong", arguments[0], flush=True)
    elif arguments[:1] == ["depth"] and sys.argv[-1].startswith("name="):
        print("set myname", sys.argv[-1].removeprefix("name="), flush=True)
    elif command == "go":
        print("=== F5", flush=True)
    elif command == "hint":
        if "crash" in sys.argv:
            sys.exit(3)
        print("status Thinking", *sys.argv[1:], "status", sep="\n", flush=True)
