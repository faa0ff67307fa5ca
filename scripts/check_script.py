"""Lint and type-check the page's scripts. With --write, mend what Biome can.

The types of their messages are made from Python's own declarations, so the two cannot drift apart.
"""

import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from parlour import views
from parlour.hosts.site.build import steps
from parlour.views.channel import Effects, Events

PLAIN = {str: "string", bytes: "string", int: "number", float: "number", bool: "boolean"}
PLAIN |= {NoneType: "null", Any: "any"}


def typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), [typescript(each) for each in get_args(hint)]
    if origin is list:
        return f"Array<{parts[0]}>"
    if origin is dict:
        return f"Record<{parts[0]}, {parts[1]}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is UnionType:
        return " | ".join(parts)
    if hint in PLAIN:
        return PLAIN[hint]
    return f"[{', '.join(map(typescript, get_type_hints(hint).values()))}]"  # a named tuple


def declarations() -> str:
    names = [each.name for each in pkgutil.walk_packages(views.__path__, "parlour.views.")]
    for name in (*names, "parlour.hosts.site.page", "parlour.hosts.site.sandbox"):
        import_module(name)
    lines = ["export interface Effects {"]
    for name, method in Effects.declared.items():
        hints = [each for each in get_type_hints(method).items() if each[0] != "return"]
        values = ", ".join(f"{key}: {typescript(hint)}" for key, hint in hints)
        lines.append(f"  {name}({values}): unknown;")
    lines += ["}", "export interface Events {"]
    lines += [f"  {name}: {typescript(values)};" for name, (_, values) in Events.declared.items()]
    return "\n".join([*lines, "}"])


def main(*biome_options: str) -> int:
    tools = steps.node_modules() / ".bin"
    lint = [str(tools / "biome"), "check", "--error-on-warnings", *biome_options]
    lint_status = subprocess.call(lint, cwd=Path(__file__).parents[1])
    with steps.script_copy() as folder:
        (folder / "../../../views/script/messages.d.ts").write_text(declarations(), "utf-8")
        return subprocess.call([tools / "tsc"], cwd=folder) or lint_status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
