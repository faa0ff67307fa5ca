"""Who played a game, where and when."""

import re
from collections.abc import Mapping

from parlour.errors import ParlourError
from parlour.othello.record import GameRecord, Result
from parlour.support.translation import N_, _

LABELS = {
    "black": N_("Black"),
    "white": N_("White"),
    "event": N_("Event"),
    "round": N_("Round"),
    "date": N_("Date"),
}

_SCORE = re.compile(r"(\d{1,2})\D{1,3}(\d{1,2})")


def details_of(record: GameRecord) -> dict[str, str]:
    """By the keys of `LABELS`."""
    values = record.black, record.white, record.event, record.tags.get("Round", ""), record.date
    return dict(zip(LABELS, values, strict=True))


def set_details(record: GameRecord, details: Mapping[str, str]) -> None:
    """Take each as one line. A blank one is no longer known."""
    lines = (" ".join(details[key].split()) for key in LABELS)
    record.black, record.white, record.event, record.tags["Round"], record.date = lines
    if not record.tags["Round"]:
        del record.tags["Round"]


def score_text(record: GameRecord) -> str:
    """The stated result as `read_score` takes it, if it can be written so."""
    text = str(record.stated_result or "")
    return text if _SCORE.fullmatch(text) else ""


def read_score(text: str) -> Result | None:
    """Black's discs and then White's. Raises `ParlourError`."""
    if not text.strip():
        return None
    if not (found := _SCORE.fullmatch(text.strip())) or int(found[1]) + int(found[2]) > 64:
        raise ParlourError(_("Give Black's discs and then White's, such as 36-28."))
    margin, empties = int(found[1]) - int(found[2]), 64 - int(found[1]) - int(found[2])
    return Result.of(margin + (empties if margin > 0 else -empties if margin else 0))
