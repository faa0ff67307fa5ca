"""Every catalogue against the texts in the source."""

import runpy
from pathlib import Path
from string import Formatter

import polib
import pytest

from parlour.support import translation
from parlour.support.translation import _, ngettext

SCRIPT = runpy.run_path(Path(__file__).parents[2] / "scripts" / "translate.py")
each_catalogue = pytest.mark.parametrize(
    "path", sorted(translation.LOCALE.glob("*.po")), ids=lambda path: path.stem
)


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def placeholders(text):
    return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}


@each_catalogue
def test_a_catalogue_translates_the_texts_of_the_source_and_no_others(path, tmp_path):
    (updated := tmp_path / path.name).write_bytes(path.read_bytes())
    SCRIPT["update"](updated)
    wanted, held = polib.pofile(updated, wrapwidth=0), polib.pofile(path, wrapwidth=0)
    keys = set(map(key, wanted))
    missing = [f"{it.__unicode__(0)}\n" for it in wanted if not it.translated()]
    obsolete = [f"No longer used: {it.msgid}\n" for it in held if key(it) not in keys]
    if missing or obsolete:
        advice = f"Run `python scripts/translate.py {path.stem}`, and fill in {path.name}.\n\n"
        pytest.fail("".join([advice, *missing, *obsolete]), pytrace=False)


@each_catalogue
def test_a_translation_has_the_placeholders_of_its_text(path):
    mismatched = [
        (entry.msgid, text)
        for entry in polib.pofile(path).translated_entries()
        for text in entry.msgstr_plural.values() or [entry.msgstr]
        if placeholders(text) not in map(placeholders, filter(None, key(entry)[1:]))
    ]
    assert not mismatched


def test_a_language_is_one_file_with_its_own_plurals(tmp_path, monkeypatch):
    SCRIPT["update"](path := tmp_path / "pl.po")
    catalogue = polib.pofile(path)
    catalogue.find("{count} game").msgstr_plural = {0: "partia", 1: "partie", 2: "partii"}
    catalogue.save()
    monkeypatch.setattr(translation, "LOCALE", tmp_path)
    monkeypatch.setattr(translation, "_language", "pl")
    assert translation.languages() == ["en", "pl"]
    forms = [ngettext("{count} game", "{count} games", count) for count in (1, 2, 5)]
    assert (forms, _("Cancel")) == (["partia", "partie", "partii"], "Cancel")
