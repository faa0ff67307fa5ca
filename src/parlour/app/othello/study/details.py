"""Who played a game, where and when, as the fields of a form."""

from collections.abc import Mapping

from parlour.othello.record import GameRecord


def details_of(record: GameRecord) -> dict[str, str]:
    """Each field's text, by its label."""
    return {
        "Black": record.black,
        "White": record.white,
        "Event": record.event,
        "Round": record.tags.get("Round", ""),
        "Date": record.date,
    }


def set_details(record: GameRecord, details: Mapping[str, str]) -> None:
    """Take the fields of `details_of`, each as one line. A blank one is no longer known."""
    lines = {label: " ".join(text.split()) for label, text in details.items()}
    record.black, record.white = lines["Black"], lines["White"]
    record.event, record.date = lines["Event"], lines["Date"]
    if lines["Round"]:
        record.tags["Round"] = lines["Round"]
    else:
        record.tags.pop("Round", None)
