"""Dice as they are drawn: large and shaded, tumbling, or small enough for a line of text."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from psion_port.machine.canvas import BLACK, CLEAR, GREY, PAPER, Canvas
from psion_port.machine.dice import Dice
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import CENTRE, SWISS11, write

# One for each die, or none.
WhichDice = Sequence[bool]

# In place of a face: the die has left the tray, and its numbered place is empty.
GONE = -1
SIZE = 40
# Small enough to turn without leaving its place.
_TUMBLING_SIZE = 34
_SMALL_PITCH = 14

# Places in a 3x3 grid, row by row. Face 0 is blank.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_PIP = "~~###~~ ~#####~ ##+#### ####### ####### ~#####~ ~~###~~"
_TAG_WIDTH, _TAG_HEIGHT = 11, 13


class Tumble:
    """A tumble is the brief animation of a throw. It has its own random stream, so it changes no game."""

    _STEPS = 6
    _STEP_SECONDS = 0.055

    def __init__(self, moving: Sequence[bool], now: float, seed: int) -> None:
        self.moving, self._start, self._seed = moving, now, seed
        self.end = now + self._STEPS * self._STEP_SECONDS

    def draw(self, lcd: Lcd, place: int, area: Rect) -> None:
        step, into_step = divmod(lcd.clock.now - self._start, self._STEP_SECONDS)
        lcd.expire_in(self._STEP_SECONDS - into_step)
        random, swing = Random(hash((self._seed, step, place))), 50 * (1 - step / self._STEPS)
        face, angle = random.randint(1, 6), random.uniform(-swing, swing)
        x, y, width, height = area.centre(_TUMBLING_SIZE, _TUMBLING_SIZE)
        lcd.image.blt(x, y, _large(face, PAPER, width).image, 0, 0, width, height, CLEAR, rotate=angle)


def draw_tray(
    lcd: Lcd,
    area: Rect,
    dice: Dice,
    kept: WhichDice,
    advised: WhichDice,
    tumble: Tumble | None,
    returned: WhichDice = (),
) -> None:
    """Draws a row of dice, each with its key.

    A kept die is black with a tick, a returned one is grey with an arrow, and the coach's has a diamond.
    """
    width = area.width // len(dice)
    for place, face in enumerate(dice):
        cell = Rect(area.x + place * width, area.y, width, area.height)
        tag, die = cell.centre(_TAG_WIDTH + 1 + SIZE, SIZE).split(_TAG_WIDTH + 1)
        tag = Rect(tag.x, tag.y, _TAG_WIDTH, _TAG_HEIGHT)
        ground = BLACK if kept[place] else GREY if returned and returned[place] else PAPER
        ink = PAPER if kept[place] else BLACK
        if ground != PAPER:
            lcd.rounded(tag.with_height(2 * _TAG_HEIGHT), 2, ground)
            write(lcd, "✓" if kept[place] else "↑", tag.moved(0, _TAG_HEIGHT), SWISS11, CENTRE, ink)
        write(lcd, str(place + 1), tag.moved(0, 1), SWISS11, CENTRE, ink)
        if advised and advised[place]:
            write(lcd, "◆", tag.moved(0, 2 * _TAG_HEIGHT + 2), align=CENTRE)
        if tumble and tumble.moving[place]:
            tumble.draw(lcd, place, die)
        elif face == GONE:
            lcd.rounded(die, 6, GREY)
            lcd.rounded(die.inset(1, 1), 5, PAPER)
        else:
            lcd.stamp(_large(face, ground, SIZE), die.x, die.y)
        lcd.on_click(cell, Key(str(place + 1)))


def draw_small(canvas: Canvas, dice: Dice, x: int, y: int) -> None:
    for place, face in enumerate(dice):
        canvas.stamp(_small(face), x + place * _SMALL_PITCH, y)


@lru_cache
def _large(face: int, ground: int, size: int) -> Canvas:
    die, kept = Canvas(size, size), ground == BLACK
    body, top = Rect(0, 0, size - 1, size - 1), Rect(1, 1, size - 6, size - 6)
    die.rounded(body.moved(1, 1), 6, BLACK)
    die.rounded(body, 6, BLACK)
    die.rounded(body.inset(1, 1), 5, GREY)
    die.rounded(top, 5, ground)
    die.line(top.right - 2, top.bottom - 2, top.right + 1, top.bottom + 1, ground)
    pip, pitch = Canvas.from_art(_PIP.replace("#", ".").replace("+", ".") if kept else _PIP), size // 4
    for place in _PIPS[face]:
        die.stamp_centred(pip, top.moved((place % 3 - 1) * pitch, (place // 3 - 1) * pitch))
    return die


@lru_cache
def _small(face: int) -> Canvas:
    die = Canvas(13, 13)
    die.rounded(die.area, 1, BLACK)
    die.fill(Rect(1, 1, 11, 11), GREY)
    die.fill(Rect(1, 1, 10, 10), PAPER)
    for place in _PIPS[face]:
        die.fill(Rect(2 + place % 3 * 3, 2 + place // 3 * 3, 2, 2), BLACK)
    return die
