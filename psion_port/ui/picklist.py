"""The thin list that Tab opens on a field."""

from functools import partial

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import HEIGHT, WIDTH, Lcd
from psion_port.ui import frames, symbols
from psion_port.ui.commands import PadButton
from psion_port.ui.fields import Field
from psion_port.ui.font import SWISS13, write
from psion_port.ui.lists import ListPosition
from psion_port.ui.rows import PITCH, highlight_area

_MOST_SHOWN = 9
# From the frame's outer edge to the first item's text, and what the frame adds to the items in all.
_TEXT_X, _TEXT_Y = 4, 3
_FRAME_WIDTH, _FRAME_HEIGHT = 8, 5
_ARROWS_WIDTH = 7


class PickList:
    """The list is part of its dialog, which hands it keys and draws it until it is closed.

    It opens with the chosen item over the field's value, as far as the screen allows.
    """

    def __init__(self, field: Field, value: Rect) -> None:
        self._field = field
        self.closed = False
        self._position = position = ListPosition(len(field.options), _MOST_SHOWN)
        room_above = (value.y - _TEXT_Y - 1) // PITCH
        position.first = min(max(field.index_in_list - room_above, 0), position.count - position.shown)
        position.go_to(field.index_in_list)
        width = max(map(SWISS13.width, field.options)) + _FRAME_WIDTH + _ARROWS_WIDTH * position.scrolls
        height = position.shown * PITCH + _FRAME_HEIGHT
        x, y = value.x - _TEXT_X, value.y - _TEXT_Y - (position.index - position.first) * PITCH
        self._area = Rect(min(x, WIDTH - 1 - width), min(max(y, 1), HEIGHT - 1 - height), width, height)

    @property
    def focus(self) -> str:
        return self._field.options[self._position.index]

    def pad(self) -> list[PadButton]:
        options = enumerate(self._field.options)
        items = [PadButton(text, "item", partial(self._pick, index)) for index, text in options]
        return [*items, PadButton("Back", "action", Key("esc"))]

    def press(self, key: Key) -> None:
        if key.chord == "enter":
            self._pick(self._position.index)
        elif key.chord == "esc":
            self.closed = True
        else:
            self._position.press(key, self._field.options)

    def draw(self, lcd: Lcd) -> None:
        options, area, position = self._field.options, self._area, self._position
        frames.PICK_LIST.draw(lcd, area)
        lcd.on_click(area, Key("esc"))
        for place, index in enumerate(position.in_view):
            row = area.inset(_TEXT_X, _TEXT_Y).row(place, PITCH).with_height(SWISS13.height)
            chosen = index == position.index
            if chosen:
                block = Rect(row.x - 2, row.y, SWISS13.width(options[index]) + 3, 0)
                lcd.rounded(highlight_area(block), 1, BLACK)
            write(lcd, options[index], row, shade=PAPER if chosen else BLACK)
            lcd.on_click(highlight_area(row), partial(self._pick, index))
            arrow = Rect(area.right - 9, row.y, _ARROWS_WIDTH, row.height)
            if index == position.first > 0:
                symbols.draw_more_above(lcd, arrow, partial(position.scroll, -1))
            elif index == position.in_view[-1] < position.count - 1:
                symbols.draw_more_below(lcd, arrow, partial(position.scroll, 1))

    def _pick(self, index: int) -> None:
        self._field.pick(index)
        self.closed = True
