"""The reminders of keys that each screen shows to a new player."""

from collections.abc import Sequence

from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import CENTRE, SWISS11, write

# Each is its words, and the key that a click on them presses.
MENU_AND_HELP = (("F9 Menu", "menu"), ("F10 Help", "help"))


def draw(lcd: Lcd, hints: Sequence[tuple[str, str]], cells: Sequence[Rect]) -> None:
    for (words, key), cell in zip(hints, cells, strict=True):
        write(lcd, words, cell, SWISS11, CENTRE)
        lcd.on_click(cell, Key.from_chord(key))
