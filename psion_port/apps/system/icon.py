"""System's icon: the handheld itself."""

from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.geometry import Rect


def paint(canvas: Canvas) -> None:
    for half in (Rect(1, 3, 46, 22), Rect(1, 26, 46, 20)):
        canvas.rounded(half, 2, BLACK)
        canvas.rounded(Rect(half.x + 1, half.y + 1, half.width - 3, half.height - 3), 1, GREY)
    canvas.fill(Rect(8, 24, 32, 3), BLACK)
    screen = Rect(6, 7, 35, 13)
    canvas.fill(screen, PAPER)
    canvas.outline(screen)
    for x in range(9, 38, 8):
        canvas.fill(Rect(x, 10, 5, 4), BLACK)
    for row in range(3):
        for x in range(4 + row % 2 * 2, 42, 4):
            canvas.fill(Rect(x, 29 + 3 * row, 3, 2), PAPER)
    canvas.fill(Rect(14, 39, 19, 2), PAPER)
