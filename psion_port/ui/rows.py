"""The rows that dialogs and help pages are made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import CENTRE, SWISS13, Font, write

PITCH = 15
# From the outer edge of a dialog.
RULE_INSET = 8
ROW_INSET = 13


class Row(ABC):
    height = PITCH
    width = 0
    # For a player who cannot see it.
    words = ""

    @abstractmethod
    def draw(self, lcd: Lcd, area: Rect) -> None: ...


class Text(Row):
    def __init__(self, text: str, align: int = CENTRE, font: Font = SWISS13) -> None:
        self._align, self._font = align, font
        self.width, self.words = font.width(text), text
        self.height = font.height + 2

    def draw(self, lcd: Lcd, area: Rect) -> None:
        room = text_room(area)
        write(
            lcd, self.words, centring_room(room) if self._align == CENTRE else room, self._font, self._align
        )


class Paragraph(Row):
    """A paragraph is drawn in lines, but is said whole."""

    def __init__(self, text: str, width: int, align: int, font: Font) -> None:
        self._lines = [Text(line, align, font) for line in font.wrap(text, width)]
        self.width, self.words = max(line.width for line in self._lines), text
        self.height = sum(line.height for line in self._lines)

    def draw(self, lcd: Lcd, area: Rect) -> None:
        for place, line in enumerate(self._lines):
            line.draw(lcd, area.row(place, line.height))


class LiveText(Text):
    """A live text is a line that follows what is being typed."""

    def __init__(self, text: Callable[[], str], longest: str) -> None:
        super().__init__(text())
        self._text, self.width = text, SWISS13.width(longest)

    def draw(self, lcd: Lcd, area: Rect) -> None:
        self.words = self._text()
        super().draw(lcd, area)


class Columns(Row):
    """This row has cells side by side, each given as a text, a width and an alignment."""

    def __init__(self, *cells: tuple[str, int, int]) -> None:
        self._cells = cells
        self.width = sum(width for _, width, _ in cells)
        self.words = " ".join(text.strip("•◆ ") for text, _, _ in cells).strip()

    def draw(self, lcd: Lcd, area: Rect) -> None:
        x = area.x
        for text, width, align in self._cells:
            write(lcd, text, Rect(x, area.y, width, SWISS13.height), align=align)
            x += width


class Rule(Row):
    height = 3

    def draw(self, lcd: Lcd, area: Rect) -> None:
        wide = area.inset(RULE_INSET - ROW_INSET)
        lcd.across(wide.x, area.y, wide.width)


class Picture(Row):
    def __init__(self, width: int, height: int, paint: Callable[[Lcd, Rect], None], words: str = "") -> None:
        self.width, self.height, self._paint, self.words = width, height, paint, words

    def draw(self, lcd: Lcd, area: Rect) -> None:
        self._paint(lcd, area)


def text_room(row: Rect) -> Rect:
    """Returns the room for a row's text, which stands at the top of the row."""
    return Rect(row.x, row.y, row.width, SWISS13.height)


def centring_room(room: Rect) -> Rect:
    """Returns the room in which `write` centres as the machine does, with an odd pixel to the right."""
    return room.with_width(room.width - 1)


def highlight_area(row: Rect) -> Rect:
    """Returns the block that inverts around a row's text."""
    return Rect(row.x, row.y - 1, row.width, PITCH)
