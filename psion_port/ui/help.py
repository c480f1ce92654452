"""Help: an index of topics, and the pages that open over it."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.dice import Dice, spell
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.ui import dice, frames, symbols
from psion_port.ui.commands import Command, PadButton, arrows, host_legend, psion_legend
from psion_port.ui.dialog import FIRST_ROW, FRAME_HEIGHT, FRAME_WIDTH, draw_title
from psion_port.ui.font import LEFT, RIGHT, SWISS13, SWISS13_BOLD, sentence, write
from psion_port.ui.layer import Layer
from psion_port.ui.lists import ListPosition
from psion_port.ui.rows import PITCH, Columns, Picture, Row, Text, highlight_area, text_room

_WIDEST_TEXT = 420
# The columns of a table.
_KEYS_WIDTH, _DICE_WIDTH, _POINTS_WIDTH, _COLUMN_GAP = 30, 84, 46, 16
_MOST_LINES = 8
# From the window's left edge to its lines, and what it adds to them in all. Arrows need more.
_LINE_X, _LINES_ALLOWANCE, _ARROWS_WIDTH = 16, 26, 6
# Where a topic's bullet and a page's pointer stand, before the line.
_MARK_X = -6
_HELP_KEYS = ("help", "f1")


class Topic(NamedTuple):
    title: str
    # A string is a paragraph.
    parts: Sequence[str | Row]


class _HelpWindow(Layer):
    """The window is as large as its lines, up to eight, and scrolls to keep its current line in view."""

    name = "help"

    def __init__(self, title: str, line_widths: Sequence[int]) -> None:
        self.title = title
        self._position = position = ListPosition(len(line_widths), _MOST_LINES)
        self._lines_width = max(line_widths)
        width = self._lines_width + _LINES_ALLOWANCE + _ARROWS_WIDTH * position.scrolls
        width = max(width, SWISS13_BOLD.width(title) + FRAME_WIDTH)
        self.area = SCREEN.centre(width, position.shown * PITCH + FRAME_HEIGHT)

    def claims(self, key: Key) -> bool:
        return key.chord in _HELP_KEYS

    @property
    def key_words(self) -> str:
        return "Esc closes."

    def draw(self, lcd: Lcd) -> None:
        frames.HELP.draw(lcd, self.area)
        lcd.on_click(SCREEN, Key("esc"))
        self._draw_inside(lcd, current=self._position.index)

    def draw_covered(self, lcd: Lcd) -> None:
        frames.COVERED_HELP.draw(lcd, self.area)
        self._draw_inside(lcd, current=None)

    def _draw_inside(self, lcd: Lcd, current: int | None) -> None:
        area, position = self.area, self._position
        draw_title(lcd, area, self.title, SWISS13_BOLD)
        first_row = Rect(area.x + _LINE_X, area.y + FIRST_ROW, area.width - _LINES_ALLOWANCE, PITCH)
        for place, line in enumerate(position.in_view):
            self._draw_line(lcd, line, first_row.row(place, PITCH), line == current)
        arrow = Rect(area.right - 14, first_row.y, _ARROWS_WIDTH, PITCH)
        if position.first:
            symbols.draw_more_above(lcd, arrow, Key("page-up"))
        if position.in_view.stop < position.count:
            symbols.draw_more_below(lcd, arrow.row(position.shown - 1, PITCH), Key("page-down"))

    def _move(self, key: Key, labels: Sequence[str] = ()) -> None:
        if key.chord in ("home", "end"):
            self._position.go_to(0 if key.chord == "home" else self._position.count)
        else:
            self._position.press(key, labels)

    @abstractmethod
    def _draw_line(self, lcd: Lcd, line: int, row: Rect, current: bool) -> None: ...


class HelpIndex(_HelpWindow):
    def __init__(self, title: str, topics: Sequence[Topic], show: Callable[[Layer], None]) -> None:
        super().__init__(title, [SWISS13_BOLD.width(topic.title) for topic in topics])
        self._topics, self._show = topics, show

    def press(self, key: Key) -> None:
        if key.chord == "enter":
            self._read(self._position.index)
        elif key.chord in ("esc", "control-esc", *_HELP_KEYS):
            self.close()
        else:
            self._move(key, [topic.title for topic in self._topics])

    @property
    def words(self) -> str:
        return sentence(self.title)

    @property
    def focus(self) -> str:
        return self._topics[self._position.index].title

    def pad(self) -> list[PadButton]:
        topics = enumerate(self._topics)
        items = [PadButton(topic.title, "item", partial(self._read, line)) for line, topic in topics]
        return [*items, PadButton("Close", "main", Key("esc"))]

    def _read(self, line: int) -> None:
        self._position.go_to(line)
        self._show(HelpPage(self._topics[line], index=self))

    def _draw_line(self, lcd: Lcd, line: int, row: Rect, current: bool) -> None:
        title, shade = self._topics[line].title, PAPER if current else BLACK
        if current:
            block = Rect(row.x + _MARK_X - 2, row.y, SWISS13_BOLD.width(title) + 9, 0)
            lcd.rounded(highlight_area(block), 1, BLACK)
        lcd.fill(Rect(row.x + _MARK_X, row.y + 4, 5, 4), shade)
        write(lcd, title, text_room(row), SWISS13_BOLD, shade=shade)
        lcd.on_click(highlight_area(row), partial(self._read, line))


class HelpPage(_HelpWindow):
    """A page of help lies over its index. One without an index is any list that is only to be read."""

    def __init__(self, topic: Topic, name: str = "help", index: HelpIndex | None = None) -> None:
        self.name, self._topic, self._index = name, topic, index
        self._lines = _lines_of(topic.parts)
        super().__init__(f"Help: {topic.title}" if index else topic.title, [row.width for row in self._lines])

    def press(self, key: Key) -> None:
        if key.chord in ("esc", "control-esc", "enter", *_HELP_KEYS):
            self.close()
            if self._index and key.control:
                self._index.close()
        else:
            self._move(Key("page-down") if key.chord == "space" else key)

    @property
    def words(self) -> str:
        parts = (part if isinstance(part, str) else f"{part.words}." for part in self._topic.parts)
        return " ".join([sentence(self._topic.title), *parts])

    def pad(self) -> list[PadButton]:
        # On a touch screen, an arrow that only moved the pointer would seem to do nothing.
        up, down = arrows("up", "down")
        turns = [up._replace(action=Key("page-up")), down._replace(action=Key("page-down"))]
        return [*(turns if self._position.scrolls else []), PadButton("Close", "main", Key("esc"))]

    def _draw_line(self, lcd: Lcd, line: int, row: Rect, current: bool) -> None:
        position = self._position
        if current:
            symbols.POINTER.draw(lcd, row.x + _MARK_X, row.y + 2)
        self._lines[line].draw(lcd, row.with_width(self._lines_width))
        if position.scrolls:
            in_upper_half = line - position.first < position.shown // 2
            lcd.on_click(row, Key("page-up" if in_upper_half else "page-down"))


def example(label: str, faces: Dice, points: str, keys: str = "") -> Row:
    """Returns a line of a scoring table. Its dice and points stand against the page's right edge."""
    keys_width = _KEYS_WIDTH if keys else 0

    def paint(lcd: Lcd, row: Rect) -> None:
        words, rest = text_room(row).split(-_DICE_WIDTH - _POINTS_WIDTH)
        key, words = words.split(keys_width)
        write(lcd, keys, key)
        write(lcd, label, words)
        dice.draw_small(lcd, faces, rest.x, rest.y - 1)
        write(lcd, points, rest.split(_DICE_WIDTH)[1].inset(3), align=RIGHT)

    width = keys_width + SWISS13.width(label) + _COLUMN_GAP + _DICE_WIDTH + _POINTS_WIDTH
    return Picture(width, PITCH, paint, f"{keys} {label}, as in {spell(faces)}: {points}".strip())


def two_columns(lines: Sequence[tuple[str, str]], align: int = LEFT) -> list[Row]:
    """Returns a table whose columns are as wide as their words. The alignment is the second column's."""
    left, right = (max(map(SWISS13.width, column)) for column in zip(*lines, strict=True))
    return [Columns((first, left + _COLUMN_GAP, LEFT), (second, right, align)) for first, second in lines]


def keys_topic(commands: Iterable[Command]) -> Topic:
    families: dict[str, list[str]] = {}
    for command in commands:
        if command.chords:
            families.setdefault(command.family or command.label, []).append(command.chords[0])
    ends = {
        label: [chords[0], chords[-1]] if len(chords) > 1 else chords for label, chords in families.items()
    }
    rows = two_columns([(label, " to ".join(map(psion_legend, chords))) for label, chords in ends.items()])
    for row, (label, chords) in zip(rows, ends.items(), strict=True):
        # Someone who listens has no case to read the keyboard's own keys from.
        row.words = f"{label}: {' to '.join(map(host_legend, chords))}"
    return Topic("Keys", rows)


def _lines_of(parts: Sequence[str | Row]) -> list[Row]:
    """Returns the lines of a page, with a blank one around each paragraph."""
    width = _wrapping_width(parts)
    lines: list[Row] = []
    for place, part in enumerate(parts):
        if place and (isinstance(parts[place - 1], str) or isinstance(part, str)):
            lines.append(Text(""))
        if isinstance(part, str):
            lines += [Text(line, LEFT) for line in SWISS13.wrap(part, width)]
        else:
            lines.append(part)
    return lines


def _wrapping_width(parts: Sequence[str | Row]) -> int:
    """Returns the least width at which the page is no longer than it would be at the greatest."""
    paragraphs = [part for part in parts if isinstance(part, str)]

    def length_at(width: int) -> int:
        return sum(len(SWISS13.wrap(paragraph, width)) for paragraph in paragraphs)

    shortest = length_at(_WIDEST_TEXT)
    least = bisect_left(range(_WIDEST_TEXT), True, key=lambda width: length_at(width) <= shortest)
    return max([least, *(part.width for part in parts if isinstance(part, Row))])
