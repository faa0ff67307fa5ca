"""The page's texts in the reader's language. A language is one file: `locale/CODE.po`.

Nothing is translated until `set_language` is called, so the command line stays English. Translate
whole sentences when they are shown, and fill them in afterwards: `_("{name} wins").format(...)`.
"""

import gettext
import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

ENGLISH = "en"
LOCALE = Path(__file__).parents[1] / "locale"

_language = ENGLISH


def languages() -> list[str]:
    return [ENGLISH, *sorted({path.stem for path in LOCALE.glob("*.[pm]o")})]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    """`code` is one of `languages`."""
    global _language
    _language = code


def own_name(code: str) -> str:
    """What the language calls itself."""
    return _catalogue(code).pgettext("the name of this language", "English")


def _(text: str) -> str:
    return text and _catalogue(_language).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(_language).ngettext(one, many, count)


def pgettext(context: str, text: str) -> str:
    """For a word that another language may say in several ways."""
    return _catalogue(_language).pgettext(context, text)


def listed(words: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(words)


def N_(text: str) -> str:
    """Marks a text in a table, which is given to `_` when it is shown."""
    return text


def compile_catalogue(code: str) -> bytes:
    import polib

    content: bytes = polib.pofile(str(LOCALE / f"{code}.po")).to_binary()
    return content


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    compiled = LOCALE / f"{code}.mo"  # The site's build puts it in place of the .po file.
    content = compiled.read_bytes() if compiled.exists() else compile_catalogue(code)
    return gettext.GNUTranslations(io.BytesIO(content))
