"""The small symbols of the machine's windows: arrows, the pointer, and the sides of a menu's tab."""

from functools import cached_property

from psion_port.machine.canvas import Canvas
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import ClickAction, Lcd


class Symbol:
    """A symbol is a small picture, written as `Canvas.from_art` reads it."""

    def __init__(self, art: str) -> None:
        self._art = art

    @cached_property
    def _sprite(self) -> Canvas:
        return Canvas.from_art(self._art)

    def draw(self, canvas: Canvas, x: int, y: int) -> None:
        canvas.stamp(self._sprite, x, y)


LEFT_ARROW = Symbol("~~~#~~~ ~~##~~~ ~###~~~ ####### ####### ~###~~~ ~~##~~~ ~~~#~~~")
RIGHT_ARROW = Symbol("~~~#~~~ ~~~##~~ ~~~###~ ####### ####### ~~~###~ ~~~##~~ ~~~#~~~")
POINTER = Symbol("#~~~~ ##~~~ ###~~ ####~ ##### ####~ ###~~ ##~~~ #~~~~")
OPEN_LIST = Symbol("######### ~#######~ ~~#####~~ ~~~###~~~ ~~~~#~~~~")
DIAMOND = Symbol("~~~#~~~ ~~###~~ ~#####~ ####### ~#####~ ~~###~~ ~~~#~~~")

TAB_LEFT = Symbol("... ~~# " + "~#~ " * 16 + "#.. ...")
TAB_RIGHT = Symbol(".... #~~~ " + "~#~~ " * 2 + "~##~ " * 14 + "..## ...#")

_MORE_ABOVE = Symbol("~~##~~ ~####~ ###### ~~##~~ ~~##~~")
_MORE_BELOW = Symbol("~~##~~ ~~##~~ ###### ~####~ ~~##~~")


def draw_more_above(lcd: Lcd, cell: Rect, scroll: ClickAction) -> None:
    """Draws the arrow at the end of a list's first row, which says that the list goes on."""
    _MORE_ABOVE.draw(lcd, cell.x, cell.y + 2)
    lcd.on_click(cell.inset(-2, -1), scroll)


def draw_more_below(lcd: Lcd, cell: Rect, scroll: ClickAction) -> None:
    _MORE_BELOW.draw(lcd, cell.x, cell.y + 4)
    lcd.on_click(cell.inset(-2, -1), scroll)
