"""SGF names its own character set, in `CA`, which must be known before the text can be parsed."""

import codecs
import re

from parlour.othello.formats.readers import Notify
from parlour.support.translation import _

_CHARSET = re.compile(rb"(?<=[\];\s])CA\s*+\[\s*+([\w -]{1,40}+)\]")
# Programs give the standard's name to what Windows made of it.
_SUPERSETS = {"iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gbk", "euc_kr": "cp949"}
_SYNTAX = "(;RE[B+2]C[\\n-])"


def declared_encoding(content: bytes, notify: Notify) -> str | None:
    """The encoding that an SGF file names, unless an editor has since saved it in another."""
    names = [name.decode().lower() for name in _CHARSET.findall(content)]
    if not names or content.startswith(codecs.BOM_UTF8):
        return None
    if len(set(names)) > 1:
        notify(_("The games name different character sets, so some text may be garbled."))
    try:
        encoding = codecs.lookup(names[0]).name
        encoding = _SUPERSETS.get(encoding, encoding)
        if _SYNTAX.encode().decode(encoding) == _SYNTAX:
            content.decode(encoding)
            return encoding
    except (LookupError, ValueError):
        pass
    if not content.isascii():
        notify(
            _("The text cannot be read as CA[{name}], so its character set was guessed.").format(
                name=names[0]
            )
        )
    return None
