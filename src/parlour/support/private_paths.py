"""Keeping this machine's folders out of text that others will read."""

import os
import re
import sys
import tempfile
from pathlib import Path


def without_folders(text: str, *folders: Path) -> str:
    """Paths within these folders, the user's or Python's lose that beginning."""
    usual = [*sys.path, sys.prefix, sys.base_prefix, tempfile.gettempdir(), "~", "."]
    paths = [Path(os.path.expanduser(each)) for each in (*map(str, folders), *usual)]  # noqa: PTH111 (it can raise)
    known = {str(it) for path in paths for it in (path.absolute(), path.resolve()) if it.name}
    longest_first = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = rf"(?<![\w.])(?:{longest_first})(?:([/\\])|(?![\w.-]))"
    return re.sub(pattern, lambda found: "" if found[1] else ".", text)
