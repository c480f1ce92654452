"""A line of text with a cursor and a selection, edited by the machine's keys."""

from psion_port.games import Refused
from psion_port.machine import charset
from psion_port.machine.keys import RETRACT, Key


class LineEditor:
    """The selection lies between the anchor and the cursor. At first it is the whole text."""

    def __init__(self, text: str, length: int) -> None:
        self.text, self.length = text, length
        self._anchor, self.cursor = 0, len(text)
        # Each typed character began at one of these places. It may have made two letters, or none.
        self._typed_at: list[int] = []

    @property
    def selection(self) -> tuple[int, int]:
        return min(self._anchor, self.cursor), max(self._anchor, self.cursor)

    def select_all(self) -> None:
        self._anchor, self.cursor = 0, len(self.text)

    def set(self, text: str) -> None:
        self._replace(0, len(self.text), "".join(map(_letters_for, text)))
        self._typed_at.clear()
        self.select_all()

    def press(self, key: Key) -> bool:
        """Returns whether the key was one that edits."""
        start, end = self.selection
        if key.text:
            self._typed_at.append(start)
            self._replace(start, end, _letters_for(key.text))
        elif key == RETRACT and self._typed_at:
            self._replace(min(self._typed_at.pop(), end), end)
        elif key.name == "delete":
            self._delete(key)
        elif key.name in ("left", "right", "home", "end"):
            self._move(key)
        else:
            return False
        return True

    def _delete(self, key: Key) -> None:
        start, end = self.selection
        if key.psion:
            # The machine takes this as Shift-Home and then Delete.
            self._replace(0, self._anchor)
        elif start < end:
            self._replace(start, end)
        elif key.shift:
            self._replace(start, end + 1)
        else:
            self._replace(max(start - 1, 0), end)

    def _move(self, key: Key) -> None:
        start, end = self.selection
        places = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
        if start < end and not key.shift:
            places |= {"left": start, "right": end}
        self.cursor = min(max(places[key.name], 0), len(self.text))
        if not key.shift:
            self._anchor = self.cursor

    def _replace(self, start: int, end: int, letters: str = "") -> None:
        text = self.text[:start] + letters + self.text[end:]
        if letters and len(text) > self.length:
            raise Refused(f"No more than {self.length} characters")
        self.text = text
        self._anchor = self.cursor = start + len(letters)


def _letters_for(character: str) -> str:
    letters = charset.nearest(character)
    if not letters:
        raise Refused("The Psion does not have that character")
    return letters
