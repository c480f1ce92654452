"""Yahtzee's icon: a score pad."""

from psion_port.apps.shared.icons import cube
from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.geometry import Rect


def paint(canvas: Canvas) -> None:
    pad = Rect(1, 2, 33, 41)
    canvas.fill(pad.moved(2, 2), BLACK)
    canvas.fill(pad, PAPER)
    canvas.fill(Rect(1, 2, 33, 8), GREY)
    canvas.outline(pad)
    canvas.across(1, 10, 33)
    for x in range(5, 32, 5):
        canvas.fill(Rect(x, 0, 2, 6), BLACK)
    for row, length in enumerate((11, 14, 9, 12, 13)):
        y = 13 + 6 * row
        canvas.across(4, y + 1, length)
        canvas.across(2, y + 4, 31, GREY)
    canvas.down(22, 11, 31)
    canvas.fill(Rect(26, 13, 5, 2), BLACK)
    canvas.stamp(cube(), 19, 18)
