"""Lists to pick from: the one that Tab opens on a choice row, and the parts that menus and help share."""

from collections.abc import Sequence
from functools import partial

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import frames
from psion_port.ui.commands import PadButton
from psion_port.ui.fields import Choice, next_match
from psion_port.ui.font import RIGHT, SWISS13, write
from psion_port.ui.rows import PITCH, highlight_area, text_room

MOST_SHOWN = 8
INSET = 7


def stepped(index: int, count: int, key: Key) -> int:
    """Where a key moves the selection of a list."""
    places = {"up": index - 1, "down": index + 1, "home": 0, "page-up": 0, "end": -1, "page-down": -1}
    return places.get(key.chord, index) % count


def moved_in(labels: Sequence[str], index: int, key: Key) -> int:
    """As `stepped`, and a letter picks the next match."""
    return next_match(labels, index, key.name) if len(key.chord) == 1 else stepped(index, len(labels), key)


def draw_item(lcd: Lcd, row: Rect, label: str, aside: str, selected: bool) -> None:
    if selected:
        lcd.rounded(highlight_area(row), 1, BLACK)
    room, shade = text_room(row.inset(3)), PAPER if selected else BLACK
    write(lcd, label, room, shade=shade)
    write(lcd, aside, room, align=RIGHT, shade=shade)


class PickList:
    """Part of its dialog, which hands it keys and draws it until it is closed."""

    def __init__(self, choice: Choice) -> None:
        self._choice, self._index = choice, choice.index
        self.closed = False

    @property
    def focus(self) -> str:
        return self._choice.options[self._index]

    def pad(self) -> list[PadButton]:
        options = enumerate(self._choice.options)
        items = [PadButton(text, "item", partial(self._pick, index)) for index, text in options]
        return [*items, PadButton("Back", "action", Key("esc"))]

    def press(self, key: Key) -> None:
        if key.chord in ("enter", "tab"):
            self._pick(self._index)
        elif key.chord == "esc":
            self.closed = True
        else:
            self._index = moved_in(self._choice.options, self._index, key)

    def draw(self, lcd: Lcd) -> None:
        options = self._choice.options
        count = min(len(options), MOST_SHOWN)
        first = min(max(self._index - count // 2, 0), len(options) - count)
        area = SCREEN.centre(max(map(SWISS13.width, options)) + 2 * INSET + 32, count * PITCH + 2 * INSET)
        frames.MENU.draw(lcd, area)
        lcd.on_click(SCREEN, Key("esc"))
        for place, index in enumerate(range(first, first + count)):
            row = area.inset(INSET, INSET + 1).row(place, PITCH)
            more_above, more_below = place == 0 and index > 0, place == count - 1 and index < len(options) - 1
            more = "▲" if more_above else "▼" if more_below else ""
            draw_item(lcd, row, options[index], more, index == self._index)
            lcd.on_click(row, partial(self._pick, index))

    def _pick(self, index: int) -> None:
        self._choice.index = index
        self.closed = True
