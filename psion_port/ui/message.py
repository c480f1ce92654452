"""Corner messages: information at bottom right, busy at bottom left."""

from collections.abc import Iterable

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import HEIGHT, WIDTH, Lcd
from psion_port.ui.font import SWISS13, write

_HEIGHT = 17
_PADDING = 2


def draw_information(lcd: Lcd, texts: Iterable[str]) -> None:
    for place, text in enumerate(texts):
        _draw(lcd, text, WIDTH - _width(text), HEIGHT - (place + 1) * _HEIGHT)


def draw_busy(lcd: Lcd, text: str) -> None:
    _draw(lcd, text, 0, HEIGHT - _HEIGHT)


def _width(text: str) -> int:
    return SWISS13.width(text) + 2 * _PADDING


def _draw(lcd: Lcd, text: str, x: int, y: int) -> None:
    area = Rect(x, y, _width(text), _HEIGHT)
    lcd.rounded(area, 1, BLACK)
    write(lcd, text, area.inset(_PADDING), shade=PAPER)
