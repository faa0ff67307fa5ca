"""Imports from rest.zip, which holds the modules that a page seldom needs: see build/library.py."""

import gzip
import sys
from collections.abc import Callable
from functools import cached_property
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any
from zipimport import zipimporter

from parlour.errors import ParlourError
from parlour.support.translation import _


class _Finder:
    def __init__(self, modules: set[str], fetch: Callable[[], Any]) -> None:
        self._modules, self._fetch = modules, fetch

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return zipimporter(str(self._zip.joinpath(*name.split(".")[:-1]))).find_spec(name)

    @cached_property
    def _zip(self) -> Path:
        if (buffer := self._fetch()) is None:
            raise ParlourError(
                _("Part of the game could not be downloaded. Check your connection.")
            )
        content, path = buffer.to_bytes(), Path("/lib/rest.zip")
        # It is still gzipped if it comes straight from the site.
        path.write_bytes(content if content.startswith(b"PK") else gzip.decompress(content))
        return path


def install(listing: str, fetch: Callable[[], Any]) -> None:
    """`listing` names the zip's modules, so that looking for any other fetches nothing."""
    sys.meta_path.append(_Finder(set(listing.split()), fetch))
