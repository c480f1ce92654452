"""The 48x48 icons of the programs."""

from functools import lru_cache

from psion_port.machine.canvas import BLACK, GREY, PAPER, Canvas
from psion_port.machine.geometry import Rect
from psion_port.ui.dice import draw_small

SIZE = 48

_CUBE = """
    ~~~~~~~~~~~~#####~~~~~~~~~~~~
    ~~~~~~~~~~##.....##~~~~~~~~~~
    ~~~~~~~~##.........##~~~~~~~~
    ~~~~~~##.............##~~~~~~
    ~~~~##.................##~~~~
    ~~##.........###.........##~~
    ~#..........#####..........#~
    ##...........###...........##
    #.++.....................+++#
    #...++.................+++++#
    #.##..++.............+++++++#
    #.###...++.........++++++##+#
    #..##.....++.....+++++++###+#
    #...........++.+++++++++##++#
    #.........##..++++++++++++++#
    #.........###.++++++++++++++#
    #..........##.++++++++++++++#
    #.....##......+++++++##+++++#
    #.....###.....++++++###+++++#
    #......##.....++++++##++++++#
    #.##..........++++++++++++++#
    #.###.........++++++++++++++#
    #..##.........++++++++++++++#
    ~#........##..+++##++++++++#~
    ~~##......###.++###++++++##~~
    ~~~~##.....##.++##+++++##~~~~
    ~~~~~~##......+++++++##~~~~~~
    ~~~~~~~~##....+++++##~~~~~~~~
    ~~~~~~~~~~##..+++##~~~~~~~~~~
    ~~~~~~~~~~~~#####~~~~~~~~~~~~
"""


def cube() -> Canvas:
    return Canvas.from_art(_CUBE)


@lru_cache
def icon(program: str) -> Canvas:
    canvas = Canvas(SIZE, SIZE)
    {"yahtzee": _score_pad, "farkle": _dice_cup, "system": _handheld}[program](canvas)
    return canvas


def _score_pad(canvas: Canvas) -> None:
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


def _dice_cup(canvas: Canvas) -> None:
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


def _handheld(canvas: Canvas) -> None:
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
