"""Help: a list of topics that lead to titled pages."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.dice import Dice, spell
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import dice
from psion_port.ui.commands import Command, PadButton, arrows, host_legend, psion_legend
from psion_port.ui.dialog import Dialog
from psion_port.ui.font import LEFT, PSION, RIGHT, SWISS13, write
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.picklist import draw_item, moved_in
from psion_port.ui.rows import PITCH, Columns, Picture, Row, Rule, text_room

_TEXT_WIDTH = 420
_INDENT = 9
_LINES = 7
_SCROLL_BAR = 12
_MOST_CHORDS = 2
_UP_AND_DOWN = Hint("↑ Up", "up"), Hint("↓ Down", "down")
_HELP_KEYS = ("help", "f1")


class Topic(NamedTuple):
    title: str
    # A string is a paragraph.
    parts: Sequence[str | Row]


class _Help(Dialog):
    def claims(self, key: Key) -> bool:
        return key.chord in _HELP_KEYS


class HelpIndex(_Help):
    def __init__(self, title: str, topics: Sequence[Topic], show: Callable[[Dialog], None]) -> None:
        self._topics, self._show, self._index = topics, show, 0
        rows = [Picture(0, PITCH, partial(self._draw_topic, index)) for index in range(len(topics))]
        hints = Hints(*_UP_AND_DOWN, Hint("Enter reads", "enter"), Hint("Esc closes", "esc"))
        super().__init__("help", title, [*rows, Rule(), hints])

    def press(self, key: Key) -> None:
        if key.chord == "enter":
            self._read(self._index)
        elif key.chord in ("esc", *_HELP_KEYS):
            self.close()
        else:
            self._index = moved_in([topic.title for topic in self._topics], self._index, key)

    @property
    def focus(self) -> str:
        return self._topics[self._index].title

    def pad(self) -> list[PadButton]:
        topics = enumerate(self._topics)
        items = [PadButton(topic.title, "item", partial(self._read, index)) for index, topic in topics]
        return [*items, *super().pad()]

    def _read(self, index: int) -> None:
        self._index = index
        self._show(HelpPage(self._topics[index]))

    def _draw_topic(self, index: int, lcd: Lcd, row: Rect) -> None:
        draw_item(lcd, row, self._topics[index].title, "", index == self._index)
        lcd.on_click(row, partial(self._read, index))


class HelpPage(_Help):
    def __init__(self, topic: Topic, name: str = "help") -> None:
        self._lines = [line for part in topic.parts for line in _lines_of(part)]
        self._top, self._last_top = 0, max(len(self._lines) - _LINES, 0)
        words = " ".join(part if isinstance(part, str) else f"{part.words}." for part in topic.parts)
        page = Picture(_TEXT_WIDTH + _SCROLL_BAR, _LINES * PITCH, self._draw_lines, words)
        scrolling = _UP_AND_DOWN if self._last_top else ()
        super().__init__(name, topic.title, [page, Rule(), Hints(*scrolling, Hint("Esc goes back", "esc"))])

    def press(self, key: Key) -> None:
        steps = {"up": -1, "down": 1, "page-up": -_LINES, "page-down": _LINES, "space": _LINES}
        steps |= {"home": -self._last_top, "end": self._last_top}
        if key.chord in ("esc", "enter", *_HELP_KEYS):
            self.close()
        self._top = min(max(self._top + steps.get(key.chord, 0), 0), self._last_top)

    def pad(self) -> list[PadButton]:
        return [*(arrows("up", "down") if self._last_top else []), *super().pad()]

    def _draw_lines(self, lcd: Lcd, area: Rect) -> None:
        page, bar = area.split(-_SCROLL_BAR)
        for place, line in enumerate(self._lines[self._top : self._top + _LINES]):
            line.draw(lcd, page.row(place, PITCH))
        if self._last_top:
            track, count = Rect(bar.right - 5, bar.y, 5, bar.height - 2), len(self._lines)
            thumb = track.height * _LINES // count
            top = track.y + (track.height - thumb) * self._top // self._last_top
            lcd.rounded(track, 1, GREY)
            lcd.rounded(Rect(track.x, top, track.width, thumb), 1, BLACK)
            for half, name in enumerate(("page-up", "page-down")):
                lcd.on_click(area.row(half, area.height // 2), Key(name))


def example(label: str, faces: Dice, points: str, keys: str = "") -> Row:
    """A line of a scoring table."""

    def paint(lcd: Lcd, row: Rect) -> None:
        words, rest = text_room(row).split(278)
        if keys:
            key, words = words.split(30)
            write(lcd, keys, key)
        write(lcd, label, words)
        dice.draw_small(lcd, faces, rest.x, rest.y - 1)
        write(lcd, points, rest.split(-50)[1].inset(3), align=RIGHT)

    return Picture(_TEXT_WIDTH, PITCH, paint, f"{keys} {label}, as in {spell(faces)}: {points}".strip())


def keys_topic(commands: Iterable[Command]) -> Topic:
    families: dict[str, list[Command]] = {}
    for command in commands:
        if command.chords:
            families.setdefault(command.family or command.label, []).append(command)
    rows = [_key_row("", "On the Psion", "On your keyboard")]
    rows += [_key_row("The Psion key", PSION, "Alt or Option"), _key_row("Menu", "Menu", "F9 or `")]
    for label, family in families.items():
        if len(family) > 1:
            ends: Sequence[str] = family[0].chords[0], family[-1].chords[0]
            joint = " to "
        else:
            ends, joint = family[0].chords[:_MOST_CHORDS], " or "
        rows.append(_key_row(label, joint.join(map(psion_legend, ends)), joint.join(map(host_legend, ends))))
    return Topic("Keys", rows)


def _key_row(label: str, psion: str, host: str) -> Row:
    return Columns((label, 180, LEFT), (psion, 110, LEFT), (host, 130, LEFT))


def _lines_of(part: str | Row) -> list[Row]:
    if isinstance(part, Row):
        return [part]
    width = _TEXT_WIDTH - _INDENT
    lines = enumerate(SWISS13.wrap(part, width))
    return [Columns(("" if place else "•", _INDENT, LEFT), (line, width, LEFT)) for place, line in lines]
