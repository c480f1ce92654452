"""Farkle's icon: a dice cup."""

from psion_port.apps.shared.icons import cube
from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.geometry import Rect
from psion_port.ui.dice import draw_small


def paint(canvas: Canvas) -> None:
    for y in range(6, 36):
        taper = (y - 6) // 7
        left, width = 1 + taper, 31 - 2 * taper
        canvas.across(left, y, width)
        canvas.across(left + 1, y, width - 7, GREY)
        canvas.across(left + 4, y, 2, PAPER)
    canvas.image.elli(5, 32, 23, 7, BLACK)
    canvas.image.elli(6, 31, 17, 6, GREY)
    canvas.image.ellib(2, 9, 29, 9, BLACK)
    canvas.fill(Rect(3, 9, 22, 5), GREY)
    canvas.image.elli(0, 0, 33, 12, BLACK)
    canvas.image.elli(1, 1, 31, 10, PAPER)
    canvas.image.elli(3, 2, 27, 7, BLACK)
    canvas.stamp(cube(), 19, 18)
    draw_small(canvas, (6,), 1, 35)
    draw_small(canvas, (1,), 35, 2)
