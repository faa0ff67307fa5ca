"""Start or update a language's catalogue from the source: `python scripts/translate.py ja`."""

import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from parlour.support import translation


def source_texts() -> Catalog:
    texts, source = Catalog(), translation.LOCALE.parent
    for path in sorted(source.rglob("*.py")):
        if "translation" not in path.read_text("utf-8").lower():  # only to be quick
            continue
        place = path.relative_to(source).as_posix()
        for line, text, _, context in extract_from_file("python", path, DEFAULT_KEYWORDS):
            texts.add(text, locations=[(place, line)], context=context)
    return texts


def update(path: Path) -> Catalog:
    """New texts are added empty, and those that the source no longer has are dropped."""
    catalogue = Catalog(path.stem, project="Parlour", header_comment="", fuzzy=False)
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
    catalogue.update(source_texts(), no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return catalogue


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    po_file = translation.LOCALE / f"{sys.argv[1]}.po"
    left = sum(not (it.string and all(it.string)) for it in update(po_file) if it.id)
    print(f"{po_file} has {left} texts left to translate.")
