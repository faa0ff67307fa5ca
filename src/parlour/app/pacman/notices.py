"""Things that the player should know, kept on show for long enough to be read."""

_MAX_NOTICES, _MAX_LETTERS = 4, 600
_GLANCE_SECONDS, _LETTER_SECONDS = 2, 0.055


class Notices:
    def __init__(self) -> None:
        self.texts: tuple[str, ...] = ()
        self._until: float | None = None

    def add(self, text: str) -> None:
        if len(text) > _MAX_LETTERS:
            # A traceback's end matters as much as its beginning.
            text = f"{text[: _MAX_LETTERS // 2]}…{text[-_MAX_LETTERS // 2 :]}"
        others = [each for each in self.texts if each != text]
        self.texts, self._until = (*others, text)[-_MAX_NOTICES:], None

    def dismiss(self) -> None:
        self.texts = ()

    def advance(self, now: float) -> None:
        """Their time starts here and not in `add`, which may be followed by a long wait."""
        if self._until is None:
            self._until = now + _GLANCE_SECONDS + _LETTER_SECONDS * sum(map(len, self.texts))
        elif now >= self._until:
            self.dismiss()
