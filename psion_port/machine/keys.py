"""Key presses, and the repeating of a key that is held."""

from __future__ import annotations

import re
from typing import NamedTuple

from psion_port.machine.clock import NEVER, Clock

REPEAT_DELAY = 0.75
REPEAT_INTERVAL = 1 / 16

# Keys that move or erase repeat, as do characters. Enter must not: it would burn rolls.
REPEATING = ("up", "down", "left", "right", "page-up", "page-down", "delete", "space")
PSION_ARROWS = {"psion-left": "home", "psion-right": "end", "psion-up": "page-up", "psion-down": "page-down"}
OTHER_PROGRAMS = ("data", "word", "agenda", "time", "world", "calc", "sheet")
KEY_NAMES = (
    *REPEATING,
    *("enter", "esc", "tab", "home", "end", "menu", "help", "diamond", "f1", "system"),
    *OTHER_PROGRAMS,
)
_MODIFIERS = re.compile("^(control-|psion-|shift-)+")


class Key(NamedTuple):
    """A command goes by the name, which ignores Shift and Caps Lock. A text field takes the text."""

    name: str
    text: str = ""
    psion: bool = False
    control: bool = False
    repeat: bool = False
    # Only a text field heeds Shift, which selects with an arrow and makes Delete erase to the right.
    shift: bool = False
    # It is a notch of a mouse's wheel, which acts as Up or Down wherever there is nothing to scroll.
    wheel: bool = False

    @classmethod
    def from_chord(cls, chord: str) -> Key:
        name = _MODIFIERS.sub("", chord)
        held = chord.removesuffix(name)
        return cls(name, psion="psion" in held, control="control" in held, shift="shift" in held)

    @property
    def chord(self) -> str:
        """Returns the name with Control and Psion, such as `psion-n`."""
        return "control-" * self.control + "psion-" * self.psion + self.name


# A phone's keyboard takes back the last character that it typed, whether or not a text field had room for it.
RETRACT = Key("retract")


class Keyboard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._held = Key("")
        self._source: object = None
        # When the held key next repeats.
        self.due = NEVER

    def hold(self, key: Key, source: object) -> None:
        """Repeats a key until the same source is released or another key is held."""
        self._held, self._source = key, source
        repeats = key.name in REPEATING or len(key.name) == 1
        self.due = self._clock.now + REPEAT_DELAY if repeats else NEVER

    def release(self, source: object) -> None:
        if source == self._source:
            self.stop_repeat()

    def stop_repeat(self) -> None:
        self.due = NEVER

    def take_repeat(self) -> Key | None:
        if self._clock.now < self.due:
            return None
        self.due = max(self.due + REPEAT_INTERVAL, self._clock.now)
        return self._held._replace(repeat=True)
