"""The System screen's Memory mode: a bar that shows how much of drive M: is in use."""

import math
from typing import NamedTuple

from psion_port.games import Refused
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.drive import Drive
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS13, write

# The drive has no fixed size, so the bar stands for a 512K machine, or one twice as large each time it fills.
_SMALLEST_K = 512
_RULE_Y, _BAR_Y, _MARGIN, _GAP = 139, 143, 13, 4


class Use(NamedTuple):
    used_k: int
    total_k: int

    @property
    def words(self) -> tuple[str, str]:
        return f"Memory used {self.used_k}K", f"Free {self.total_k - self.used_k}K"


def measure(drive: Drive) -> Use:
    try:
        used_k = math.ceil(sum(drive.sizes().values()) / 1024)
    except OSError as error:
        raise Refused(f"Cannot list the files: {drive.explain(error)}") from error
    total_k = _SMALLEST_K
    while total_k < used_k:
        total_k *= 2
    return Use(used_k, total_k)


def draw(lcd: Lcd, window: Rect, use: Use) -> None:
    lcd.across(window.x + 3, _RULE_Y, window.width - 6)
    row = Rect(window.x, _BAR_Y, window.width, SWISS13.height).inset(_MARGIN)
    used, free = use.words
    write(lcd, used, row)
    write(lcd, free, row, align=RIGHT)
    bar = row.split(SWISS13.width(used) + _GAP)[1].split(-SWISS13.width(free) - _GAP)[0]
    lcd.rounded(bar, 1, BLACK)
    inside = bar.inset(1, 1)
    lcd.fill(inside, PAPER)
    lcd.image.dither(0.5)
    lcd.fill(inside.with_width(math.ceil(inside.width * use.used_k / use.total_k)), BLACK)
    lcd.image.dither(1)
