"""The link that carries a game to a friend, and back.

`#othello=friend&game=KEY&by=Black&moves=f5d6c3&check=CRC` has the whole game, and who sent it.
`resigned` may name a colour. The checksum comes last, or a link that was cut short would pass for
an older one.
"""

import re
import zlib
from typing import NamedTuple

from parlour.app.links import LinkError, read_choice, read_fields, write_fragment
from parlour.errors import ParlourError
from parlour.othello.board import Colour
from parlour.othello.formats.transcript import parse_transcript
from parlour.othello.game import Game
from parlour.support.translation import _

_START = re.compile(r"(?:^|#)(othello=fr)")
_CHECKED = ("game", "by", "moves", "resigned")
_CHECK_DIGITS = 8
_COLOURS = [it.value for it in Colour]


class Letter(NamedTuple):
    """What a link says."""

    key: str
    """The same in every link of one game."""
    sender: Colour
    game: Game
    resigner: Colour | None = None


def is_friend_link(text: str) -> bool:
    """Whether it is meant as one, sound or not."""
    return bool(_START.search(text))


def friend_fragment(letter: Letter) -> str:
    fields = {"game": letter.key, "by": letter.sender.value, "moves": letter.game.transcript()}
    if letter.resigner:
        fields["resigned"] = letter.resigner.value
    return write_fragment("othello", {"othello": "friend", **fields, "check": _checksum(fields)})


def read_friend_link(link: str) -> Letter:
    """Words may come before it, as they do when it is shared. Raises `ParlourError`."""
    damaged = LinkError(_("This link is damaged or was cut short. Ask your friend for it again."))
    if not ((found := _START.search(link)) and "&check=" in "".join(link.split())):
        raise damaged
    fields = read_fields("othello", link[found.start(1) :], [*_CHECKED, "check"])
    is_whole = fields.get("check", "")[:_CHECK_DIGITS] == _checksum(
        fields
    )  # A full stop may follow.
    if not (is_whole and re.fullmatch("[0-9a-f]{16}", key := fields.get("game", ""))):
        raise damaged
    if not re.fullmatch("([a-h][1-8]){1,60}", moves := fields.get("moves", "")):
        raise damaged
    try:
        game = parse_transcript(moves)
    except ParlourError as error:
        words = _("The game in the link cannot be read. {cause}")
        raise LinkError(words.format(cause=error)) from error
    sender = Colour(read_choice("sender", fields.get("by", ""), _COLOURS))
    loser = fields.get("resigned")
    return Letter(
        key, sender, game, Colour(read_choice("loser", loser, _COLOURS)) if loser else None
    )


def _checksum(fields: dict[str, str]) -> str:
    content = " ".join(fields.get(name, "") for name in _CHECKED).encode(errors="replace")
    return f"{zlib.crc32(content):0{_CHECK_DIGITS}x}"
