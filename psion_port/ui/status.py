"""The status window at the right edge, with its clock."""

import math
import time
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.clock import DAYS
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames, symbols
from psion_port.ui.commands import Command
from psion_port.ui.font import CENTRE, SWISS8, SWISS11, Font, write

_CLOCK_SIZE, _CLOCK_Y = 50, 96
_RULE_Y, _MODE_PITCH, _ICON_HEIGHT = 14, 12, 51
# The narrow window's clock has tall figures of seven strokes: top, middle, bottom, and the four sides.
_STROKES = {
    "t": Rect(1, 0, 3, 2),
    "m": Rect(1, 6, 3, 2),
    "b": Rect(1, 13, 3, 2),
    "1": Rect(0, 1, 2, 6),
    "2": Rect(3, 1, 2, 6),
    "3": Rect(0, 8, 2, 6),
    "4": Rect(3, 8, 2, 6),
}
_FIGURES = ("tb1234", "24", "tmb23", "tmb24", "m124", "tmb14", "tmb134", "t24", "tmb1234", "tmb124")


class Modes(NamedTuple):
    """These are the modes that a program's Diamond key goes round."""

    commands: Sequence[Command]
    current: int


def draw(lcd: Lcd, area: Rect, name: str, emblem: Canvas | Modes, now: time.struct_time) -> None:
    """Draws the window, wide or narrow. A program with modes lists them, and any other shows its icon."""
    window = area.split(1)[1]
    wide = window.width > _CLOCK_SIZE
    frames.STATUS_WINDOW.draw(lcd, window)
    lcd.expire_in(max(60 - now.tm_sec, 1))

    def line(text: str, y: int, font: Font = SWISS11) -> None:
        write(lcd, text, Rect(window.x + 1, y, window.width - 2, font.height), font, CENTRE)

    line(name if wide else name[:3], 2)
    lcd.across(window.x, _RULE_Y, window.width)
    if isinstance(emblem, Modes):
        _draw_modes(lcd, window, emblem, wide)
    elif wide:
        lcd.stamp_centred(emblem, Rect(window.x, _RULE_Y + 1, window.width, _ICON_HEIGHT))
        lcd.across(window.x, _RULE_Y + 1 + _ICON_HEIGHT, window.width)
    if wide:
        lcd.stamp(_clock(now.tm_hour, now.tm_min), window.x + (window.width - _CLOCK_SIZE) // 2, _CLOCK_Y)
        line(f"{DAYS[now.tm_wday]} {now.tm_mday}", 148)
    else:
        _draw_time(lcd, window.x + 1, 125, now)
        line(_ordinal(now.tm_mday), 147, SWISS8)


def _draw_modes(lcd: Lcd, window: Rect, modes: Modes, wide: bool) -> None:
    panel = Rect(window.x, _RULE_Y + 2, window.width, _MODE_PITCH * len(modes.commands))
    for place, command in enumerate(modes.commands):
        row = panel.row(place, _MODE_PITCH).with_height(SWISS11.height)
        write(lcd, command.label if wide else command.label[:2], row.split(11)[1], SWISS11)
        lcd.on_click(panel.row(place, _MODE_PITCH), command.run)
        if place == modes.current:
            symbols.DIAMOND.draw(lcd, row.x + 2, row.y + 1)
    lcd.across(panel.x, panel.bottom, panel.width)


def _draw_time(lcd: Lcd, x: int, y: int, now: time.struct_time) -> None:
    """Draws the time on a twelve-hour clock, since four full figures would touch the window's sides."""
    figures = f"{now.tm_hour % 12 or 12:2}{now.tm_min:02}"
    for offset, figure in zip((-1, 6, 15, 22), figures, strict=True):
        for stroke in _FIGURES[int(figure)] if figure != " " else "":
            lcd.fill(_STROKES[stroke].moved(x + offset, y), BLACK)
    for dot_y in (4, 9):
        lcd.fill(Rect(x + 12, y + dot_y, 2, 2), BLACK)


def _ordinal(day: int) -> str:
    endings = {1: "st", 21: "st", 31: "st", 2: "nd", 22: "nd", 3: "rd", 23: "rd"}
    return f"{day}{endings.get(day, 'th')}"


@lru_cache(maxsize=1)
def _clock(hour: int, minute: int) -> Canvas:
    clock = Canvas(_CLOCK_SIZE, _CLOCK_SIZE)
    for inset, shade in ((0, BLACK), (1, PAPER), (3, BLACK), (4, GREY)):
        size = _CLOCK_SIZE - 2 * inset
        corner = round(size * 0.29)
        for row in range(size):
            cut = max(corner - min(row, size - 1 - row), 0)
            clock.across(inset + cut, inset + row, size - 2 * cut, shade)

    def spoke(turn: float, start: float, end: float, shade: int) -> None:
        """Draws a line two pixels thick, since the clock's middle lies between four."""
        across, down = math.sin(turn * math.tau), -math.cos(turn * math.tau)
        for x, y in product((24, 25), repeat=2):
            inner, outer = ((x + round(across * far), y + round(down * far)) for far in (start, end))
            clock.line(*inner, *outer, shade)

    for mark in range(12):
        spoke(mark / 12, 17 if mark % 3 else 15, 17 if mark % 3 else 18, PAPER)
    spoke((hour + minute / 60) / 12, -2, 10, BLACK)
    spoke(minute / 60, -2, 16, BLACK)
    return clock
