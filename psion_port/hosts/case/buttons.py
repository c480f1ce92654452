"""The pictures on the eight hinge buttons."""

from functools import lru_cache

from psion_port.hosts.case.colours import GREEN, PALE_GREEN, SHADOW
from psion_port.machine.canvas import Canvas
from psion_port.machine.geometry import Rect


@lru_cache
def picture(name: str) -> Canvas:
    canvas = Canvas(24, 22)
    _PAINTERS[name](canvas)
    return canvas


def _plate(canvas: Canvas, area: Rect) -> None:
    canvas.fill(area.moved(1, 1), SHADOW)
    canvas.fill(area, GREEN)
    canvas.outline(area, PALE_GREEN)


def _grid(canvas: Canvas, area: Rect, step: int, shade: int) -> None:
    for y in range(area.y, area.bottom, 3):
        for x in range(area.x, area.right, step):
            canvas.fill(Rect(x, y, step - 1, 2), shade)


def _system(canvas: Canvas) -> None:
    _plate(canvas, Rect(1, 1, 22, 10))
    canvas.fill(Rect(4, 3, 16, 6), PALE_GREEN)
    _plate(canvas, Rect(1, 12, 22, 9))
    _grid(canvas, Rect(3, 14, 18, 6), 3, SHADOW)


def _data(canvas: Canvas) -> None:
    for step in range(3):
        card = Rect(9 - 4 * step, 2 + 4 * step, 14, 11)
        canvas.fill(Rect(card.x, card.y - 2, 6, 2), PALE_GREEN)
        _plate(canvas, card)
    canvas.across(4, 14, 8, SHADOW)
    canvas.across(4, 17, 6, SHADOW)


def _word(canvas: Canvas) -> None:
    _plate(canvas, Rect(3, 0, 17, 21))
    canvas.fill(Rect(4, 1, 15, 19), PALE_GREEN)
    for line, length in enumerate((6, 11, 9, 11, 11, 7)):
        canvas.across(6, 3 + 3 * line, length, SHADOW)


def _agenda(canvas: Canvas) -> None:
    for x in (0, 12):
        _plate(canvas, Rect(x, 1, 11, 19))
        for y in range(5, 18, 4):
            canvas.across(x + 2, y, 7, PALE_GREEN)
    for y in (4, 10, 16):
        canvas.fill(Rect(9, y - 1, 5, 2), SHADOW)


def _disc(canvas: Canvas, shade: int) -> None:
    canvas.image.circ(12, 11, 10, SHADOW)
    canvas.image.circ(11, 10, 10, shade)
    canvas.image.circb(11, 10, 10, PALE_GREEN)


def _time(canvas: Canvas) -> None:
    _disc(canvas, PALE_GREEN)
    canvas.image.circb(11, 10, 9, GREEN)
    for x, y in ((11, 3), (18, 10), (11, 17), (4, 10)):
        canvas.fill(Rect(x, y, 1, 1), SHADOW)
    canvas.down(11, 5, 6, SHADOW)
    canvas.line(11, 10, 15, 13, SHADOW)


def _world(canvas: Canvas) -> None:
    _disc(canvas, GREEN)
    canvas.image.ellib(6, 0, 11, 21, PALE_GREEN)
    canvas.down(11, 0, 21, PALE_GREEN)
    for y, reach in ((5, 8), (10, 10), (15, 8)):
        canvas.across(11 - reach, y, 2 * reach + 1, PALE_GREEN)


def _calc(canvas: Canvas) -> None:
    _plate(canvas, Rect(4, 0, 15, 21))
    canvas.fill(Rect(6, 2, 11, 4), PALE_GREEN)
    _grid(canvas, Rect(6, 8, 12, 12), 3, SHADOW)


def _sheet(canvas: Canvas) -> None:
    _plate(canvas, Rect(1, 0, 21, 21))
    canvas.fill(Rect(5, 4, 16, 16), PALE_GREEN)
    for bar, height in enumerate((4, 8, 6, 12)):
        canvas.fill(Rect(7 + 3 * bar, 18 - height, 2, height), SHADOW)


_PAINTERS = {
    painter.__name__[1:]: painter
    for painter in (_system, _data, _word, _agenda, _time, _world, _calc, _sheet)
}
