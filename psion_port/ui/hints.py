"""The reminders of keys that each screen shows to a new player. Each does what it says when clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Command, psion_legend
from psion_port.ui.font import CENTRE, SWISS11, Font, write
from psion_port.ui.rows import Row, text_room

_GAP = 12
_SHORT_LEGENDS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "delete": "Del"}


class Hint(NamedTuple):
    words: str
    chord: str
    # For a player with no keyboard, if the words would not do.
    touch_words: str = ""


def hint_for(command: Command, label: str = "") -> Hint:
    """Returns the hint for a command's key, with a shorter label if one is given."""
    chord, label = command.chords[0], label or command.label
    return Hint(f"{_SHORT_LEGENDS.get(chord) or psion_legend(chord)} {label}", chord, label)


MENU_AND_HELP = (Hint("Menu", "menu"), Hint("Help", "help"))


def draw(lcd: Lcd, hints: Sequence[Hint], cells: Sequence[Rect], font: Font = SWISS11) -> None:
    for hint, cell in zip(hints, cells, strict=True):
        write(lcd, (lcd.touch and hint.touch_words) or hint.words, cell, font, CENTRE)
        lcd.on_click(cell, Key.from_chord(hint.chord))


class Hints(Row):
    """This row of hints ends a dialog that has no buttons."""

    height = SWISS11.height + 2

    def __init__(self, *hints: Hint) -> None:
        self._hints = hints
        self._widths = [SWISS11.width(hint.words) + _GAP for hint in hints]
        self.width = sum(self._widths)

    def draw(self, lcd: Lcd, area: Rect) -> None:
        left = text_room(area).centre(self.width, self.height)
        cells = []
        for width in self._widths:
            cells.append(left.with_width(width))
            left = left.moved(width, 0)
        draw(lcd, self._hints, cells)
