"""The status window at the right edge, with its clock."""

import math
import time
from functools import lru_cache
from itertools import product

from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.clock import DAYS
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames
from psion_port.ui.font import CENTRE, SWISS8, SWISS11, write

_CLOCK_SIZE = 48


def draw(lcd: Lcd, area: Rect, name: str, icon: Canvas, now: time.struct_time) -> None:
    frames.WINDOW.draw(lcd, area)
    lcd.expire_in(max(60 - now.tm_sec, 1))
    day = DAYS[now.tm_wday]

    def line(text: str, y: int, wide: bool = True) -> None:
        write(lcd, text, Rect(area.x + 1, y, area.width - 2, 11), SWISS11 if wide else SWISS8, CENTRE)

    lcd.across(area.x, 14, area.width)
    if area.width < _CLOCK_SIZE:
        line(name[:3], 3)
        _draw_disks(lcd, [(area.x + 5, 78), (area.x + 5, 93)])
        line(f"{now.tm_hour:02}:{now.tm_min:02}", 118, wide=False)
        line(day, 133)
        line(str(now.tm_mday), 146)
        return
    line(name, 3)
    lcd.stamp_centred(icon, Rect(area.x, 15, area.width, 51))
    lcd.across(area.x, 66, area.width)
    _draw_disks(lcd, [(area.x + 8, 77), (area.x + 34, 77)])
    lcd.stamp(_clock(now.tm_hour, now.tm_min), area.x + 8, 96)
    line(f"{day} {now.tm_mday}", 147)


def _draw_disks(lcd: Lcd, places: list[tuple[int, int]]) -> None:
    for letter, (x, y) in zip("AB", places, strict=True):
        disk = Rect(x, y, 22, 13)
        lcd.rounded(disk, 1, BLACK)
        lcd.fill(Rect(x + (2 if letter == "A" else 17), y + 2, 3, 9), GREY)
        write(lcd, letter, Rect(x + (6 if letter == "A" else 2), y + 2, 14, 11), SWISS11, CENTRE, PAPER)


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
        """Two pixels thick, since the clock's middle lies between four."""
        across, down = math.sin(turn * math.tau), -math.cos(turn * math.tau)
        for x, y in product((23, 24), repeat=2):
            inner, outer = ((round(x + across * far), round(y + down * far)) for far in (start, end))
            clock.line(*inner, *outer, shade)

    for mark in range(12):
        spoke(mark / 12, 16 if mark % 3 else 14, 16 if mark % 3 else 17, PAPER)
    spoke((hour + minute / 60) / 12, -2, 9, BLACK)
    spoke(minute / 60, -2, 15, BLACK)
    return clock
