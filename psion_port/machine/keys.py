"""Key presses and clicks, queued in the order in which they came, with key repeat."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

REPEAT_DELAY = 0.5
REPEAT_INTERVAL = 0.1

# Keys that move or erase repeat, as do characters. Enter must not: it would burn rolls.
REPEATING = ("up", "down", "left", "right", "page-up", "page-down", "delete", "space")
PSION_ARROWS = {"psion-left": "home", "psion-right": "end", "psion-up": "page-up", "psion-down": "page-down"}
OTHER_PROGRAMS = ("data", "word", "agenda", "time", "world", "calc", "sheet")
KEY_NAMES = (
    *REPEATING,
    *("enter", "esc", "tab", "home", "end", "menu", "help", "diamond", "f1", "system"),
    *OTHER_PROGRAMS,
)


class Key(NamedTuple):
    """A command goes by the name, which ignores Shift and Caps Lock. A text field takes the text."""

    name: str
    text: str = ""
    psion: bool = False
    control: bool = False
    repeat: bool = False

    @classmethod
    def from_chord(cls, chord: str) -> Key:
        name = chord.removeprefix("control-").removeprefix("psion-")
        modifiers = chord.removesuffix(name)
        return cls(name, psion="psion" in modifiers, control="control" in modifiers)

    @property
    def chord(self) -> str:
        """The name with its modifiers, such as `psion-n`."""
        return "control-" * self.control + "psion-" * self.psion + self.name


class Click(NamedTuple):
    x: int
    y: int


class Keyboard:
    def __init__(self) -> None:
        self.queue: deque[Key | Click] = deque()
        self._repeating: Key | None = None
        self._source: object = None
        self._wait = 0.0

    def press(self, key: Key, source: object) -> None:
        """Queues a key, which repeats until the same source is released or another key is pressed."""
        self.queue.append(key)
        repeats = key.name in REPEATING or len(key.name) == 1
        self._repeating = key._replace(repeat=True) if repeats else None
        self._source, self._wait = source, REPEAT_DELAY

    def release(self, source: object) -> None:
        if source == self._source:
            self.stop_repeat()

    def stop_repeat(self) -> None:
        self._repeating = None

    def advance(self, seconds: float) -> None:
        if self._repeating and not self.queue:
            self._wait -= seconds
            if self._wait <= 0:
                self.queue.append(self._repeating)
                self._wait = max(self._wait + REPEAT_INTERVAL, 0)
