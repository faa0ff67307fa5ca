"""Which files a user's code needs, found without running it."""

import re
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

_STATEMENT = re.compile(r"(?m)(?:^|[:;])[ \t]*((?:from|import)\b(?:\([^)]*\)|\\\n|[^\n#])*)")


def needed_by(contents: Mapping[str, str | bytes], paths: Iterable[str]) -> set[str]:
    """Those files, and all that their code imports or names, directly or not. Code is text."""
    needed, waiting = set(), set(paths)
    while waiting:
        needed |= waiting
        code = "\n".join(text for each in waiting if isinstance(text := contents.get(each), str))
        modules = imported_names(code)
        waiting = {each for each in contents.keys() - needed if _is_named(each, code, modules)}
    return needed


def imported_names(code: str) -> set[str]:
    """Every word of its import statements. A pattern finds them, as it may be half written."""
    return set(re.findall(r"\w+", " ".join(_STATEMENT.findall(code))))


def _is_named(path: str, code: str, modules: set[str]) -> bool:
    file = PurePosixPath(path)
    if file.suffix != ".py":
        return file.name in code
    return (file.parent.name if file.stem == "__init__" else file.stem) in modules
