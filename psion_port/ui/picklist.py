"""Lists to pick from: the one that Tab opens on a field, and the parts that menus and help share."""

from collections.abc import Sequence
from functools import partial

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import HEIGHT, SCREEN, WIDTH, Lcd
from psion_port.ui import frames, marks
from psion_port.ui.commands import PadButton
from psion_port.ui.fields import Field, next_match
from psion_port.ui.font import SWISS13, write
from psion_port.ui.rows import PITCH, highlight_area

_MOST_SHOWN = 9
# From the frame's outer edge to the first item's text, and what the frame adds to the items in all.
_TEXT_X, _TEXT_Y = 4, 3
_FRAME_WIDTH, _FRAME_HEIGHT = 8, 5
_ARROWS_WIDTH = 7


def stepped(index: int, count: int, key: Key) -> int:
    """Returns the place to which a key moves the selection of a list."""
    places = {"up": index - 1, "down": index + 1, "home": 0, "page-up": 0, "end": -1, "page-down": -1}
    return places.get(key.chord, index) % count


def moved_in(labels: Sequence[str], index: int, key: Key) -> int:
    """Returns the place as `stepped` does, except that a letter picks the next label that starts with it."""
    return next_match(labels, index, key.name) if len(key.chord) == 1 else stepped(index, len(labels), key)


def scrolled_to(index: int, first: int, shown: int) -> int:
    """Returns the first item to show, scrolling no further than it takes to bring this one into view."""
    return min(max(first, index - shown + 1), index)


class PickList:
    """The list is part of its dialog, which hands it keys and draws it until it is closed.

    It opens with the chosen item over the field's value, as far as the screen allows.
    """

    def __init__(self, field: Field, value: Rect) -> None:
        self._field, self._index = field, field.index_in_list
        self.closed = False
        count = len(field.options)
        self._shown = min(count, _MOST_SHOWN)
        room_above = (value.y - _TEXT_Y - 1) // PITCH
        self._first = min(max(self._index - room_above, 0), count - self._shown)
        width = max(map(SWISS13.width, field.options)) + _FRAME_WIDTH + _ARROWS_WIDTH * (count > self._shown)
        height = self._shown * PITCH + _FRAME_HEIGHT
        x, y = value.x - _TEXT_X, value.y - _TEXT_Y - (self._index - self._first) * PITCH
        self._area = Rect(min(x, WIDTH - 1 - width), min(max(y, 1), HEIGHT - 1 - height), width, height)

    @property
    def focus(self) -> str:
        return self._field.options[self._index]

    def pad(self) -> list[PadButton]:
        options = enumerate(self._field.options)
        items = [PadButton(text, "item", partial(self._pick, index)) for index, text in options]
        return [*items, PadButton("Back", "action", Key("esc"))]

    def press(self, key: Key) -> None:
        if key.chord in ("enter", "tab"):
            self._pick(self._index)
        elif key.chord == "esc":
            self.closed = True
        else:
            self._index = moved_in(self._field.options, self._index, key)
            self._first = scrolled_to(self._index, self._first, self._shown)

    def draw(self, lcd: Lcd) -> None:
        options, area, last = self._field.options, self._area, self._first + self._shown - 1
        frames.PICK_LIST.draw(lcd, area)
        lcd.on_click(SCREEN, Key("esc"))
        for index in range(self._first, last + 1):
            row = area.inset(_TEXT_X, _TEXT_Y).row(index - self._first, PITCH).with_height(SWISS13.height)
            chosen = index == self._index
            if chosen:
                block = Rect(row.x - 2, row.y, SWISS13.width(options[index]) + 3, 0)
                lcd.rounded(highlight_area(block), 1, BLACK)
            write(lcd, options[index], row, shade=PAPER if chosen else BLACK)
            lcd.on_click(highlight_area(row), partial(self._pick, index))
            arrow = Rect(area.right - 9, row.y, _ARROWS_WIDTH, row.height)
            if index == self._first > 0:
                marks.draw_more_above(lcd, arrow, partial(self._scroll, -1))
            elif index == last < len(options) - 1:
                marks.draw_more_below(lcd, arrow, partial(self._scroll, 1))

    def _scroll(self, step: int) -> None:
        self._first += step
        self._index = min(max(self._index, self._first), self._first + self._shown - 1)

    def _pick(self, index: int) -> None:
        self._field.pick(index)
        self.closed = True
