"""Who played a game, where and when."""

from collections.abc import Mapping

from parlour.othello.record import GameRecord
from parlour.support.translation import N_

LABELS = {
    "black": N_("Black"),
    "white": N_("White"),
    "event": N_("Event"),
    "round": N_("Round"),
    "date": N_("Date"),
}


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
