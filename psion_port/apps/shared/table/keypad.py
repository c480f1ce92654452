"""The digits with which points are typed by a mouse or a finger."""

from collections.abc import Callable

from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import ClickAction, Lcd
from psion_port.ui.commands import PadButton
from psion_port.ui.font import CENTRE, SWISS11, write

MINUS = "-"
DIGITS = tuple("1234567890")
# Farkle's points are round, and may be a penalty.
WITH_HUNDREDS = (*DIGITS, "00", MINUS)
_ROWS = ("1", "2", "3", "4", "5", "6", "Del"), ("7", "8", "9", "0", MINUS, "Enter")
_PITCH, _ROW_HEIGHT = 15, 15
HEIGHT = len(_ROWS) * _ROW_HEIGHT


def typed_by(key: Key) -> str:
    """Returns the digits or the minus sign of a key, or nothing if it has none."""
    text = "" if key.psion or key.control or key.repeat else key.text or key.name
    return text if text == MINUS or (text.isascii() and text.isdecimal()) else ""


def buttons(legends: tuple[str, ...], action: Callable[[str], ClickAction] = Key) -> list[PadButton]:
    return [
        PadButton("−" if each == MINUS else each, "key", action(each), id=f"digit-{each}") for each in legends
    ]


def draw(lcd: Lcd, area: Rect) -> None:
    for row, legends in enumerate(_ROWS):
        rest = area.row(row, _ROW_HEIGHT)
        for legend in legends:
            cell, rest = rest.split(_PITCH) if len(legend) == 1 else (rest, rest)
            cap = Rect(cell.x, cell.y + 1, cell.width - (len(legend) == 1), cell.height - 1)
            lcd.rounded(cap, 2, GREY)
            write(lcd, legend, cap.moved(0, 1), SWISS11, CENTRE, BLACK)
            lcd.on_click(cell, Key({"Del": "delete"}.get(legend, legend.lower())))
