"""The files that the local host serves. Each is in this table, so no address can name another."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from parlour.views.shell import PICTURES, index_page, picture

_PACKAGE = Path(__file__).parents[2]
_MAIN = "hosts/local/script/main.js"

Files = dict[str, Callable[[], bytes]]
"""By path. They are made when asked for, since the page should not wait for its pictures."""


def page_files() -> Files:
    scripts = [_PACKAGE / _MAIN, *_PACKAGE.glob("views/script/*.js")]
    files: Files = {path.relative_to(_PACKAGE).as_posix(): path.read_bytes for path in scripts}
    preloads = "".join(f'<link rel="modulepreload" href="{name}">' for name in files)
    files["index.html"] = cache(partial(index_page, _MAIN, {it: it for it in PICTURES}, preloads))
    return files | {name: cache(partial(picture, name)) for name in PICTURES}
