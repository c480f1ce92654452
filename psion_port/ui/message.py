"""Corner messages: information at bottom right, busy at bottom left."""

from collections.abc import Iterable

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import HEIGHT, WIDTH, Lcd
from psion_port.ui.font import SWISS13, write

_HEIGHT = 17
_PADDING = 2


def draw_information(lcd: Lcd, texts: Iterable[str]) -> None:
    """Draws the messages with the first lowest. One too long for the screen goes on in further lines."""
    y = HEIGHT
    for text in texts:
        lines = SWISS13.wrap(text, WIDTH - 2 * _PADDING)
        width = max(map(_width, lines))
        y -= len(lines) * _HEIGHT
        if y >= 0:
            _draw(lcd, lines, Rect(WIDTH - width, y, width, len(lines) * _HEIGHT))


def draw_busy(lcd: Lcd, text: str) -> None:
    """Draws a box that stays while its words blink."""
    _draw(lcd, [text] if lcd.flash() else [], Rect(0, HEIGHT - _HEIGHT, _width(text), _HEIGHT))


def _width(text: str) -> int:
    return SWISS13.width(text) + 2 * _PADDING


def _draw(lcd: Lcd, lines: list[str], area: Rect) -> None:
    lcd.rounded(area, 1, BLACK)
    for place, line in enumerate(lines):
        write(lcd, line, area.row(place, _HEIGHT).inset(_PADDING), shade=PAPER)
