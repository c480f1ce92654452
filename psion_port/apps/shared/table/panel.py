"""Draws the score sheet's screen: the grid, and beside it a panel that says what to type."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from psion_port.apps.shared.table import keypad
from psion_port.apps.shared.table.grid import Grid
from psion_port.apps.shared.table.score_sheet import Entry
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames
from psion_port.ui.font import FIGURES, RIGHT, SWISS8, SWISS11, SWISS13, SWISS13_BOLD, write, write_to_fit
from psion_port.ui.hints import Hint

GRID = Rect(1, 0, 352, 160)
_PANEL = Rect(356, 0, 124, 160)
# The keypad has one place, so that a mouse can go on clicking as a number's entry opens.
_UPPER, _KEYPAD = Rect(360, 31, 116, 38), Rect(360, 69, 116, keypad.HEIGHT)
_BANNER, _HINT_PITCH = 16, 11


class Panel(NamedTuple):
    title: str
    # This small line goes under the title.
    aside: str
    prompt: str
    hints: Sequence[Hint]
    keypad: bool = False
    # The panel shows its text in large figures.
    entry: Entry | None = None


def draw(lcd: Lcd, grid: Grid[Any], panel: Panel, numbered: bool = False, scrolled_back: int = 0) -> None:
    lcd.clear(GREY)
    grid.draw(lcd, GRID, numbered, scrolled_back)
    frames.PANEL.draw(lcd, _PANEL)
    banner, inside = _PANEL.row(0, _BANNER), _PANEL.inset(4)
    lcd.fill(banner, BLACK)
    fonts = SWISS13_BOLD, SWISS13, SWISS11, SWISS8
    write_to_fit(lcd, panel.title, banner.inset(4).moved(0, 1), fonts, shade=PAPER)
    write_to_fit(lcd, panel.aside, inside.moved(0, _BANNER + 1).row(0, 12), (SWISS11, SWISS8))
    lcd.across(_PANEL.x, _UPPER.y - 2, _PANEL.width)
    hints_top = _PANEL.bottom - (len(panel.hints) + 1) // 2 * _HINT_PITCH - 3
    _draw_hints(lcd, panel.hints, hints_top)
    if panel.keypad:
        keypad.draw(lcd, _KEYPAD)
    if panel.entry:
        _draw_number(lcd, panel.entry, _UPPER.inset(0, 4))
        room = Rect(_KEYPAD.x, _KEYPAD.bottom + 1, _KEYPAD.width, hints_top - _KEYPAD.bottom - 1)
    else:
        room = _UPPER if panel.keypad else _UPPER.with_height(hints_top - _UPPER.y)
    _draw_prompt(lcd, panel.prompt, room)


def _draw_prompt(lcd: Lcd, prompt: str, room: Rect) -> None:
    for font in (SWISS11, SWISS8):
        lines, pitch = font.wrap(prompt, room.width), font.height + 1
        # A name alone can be wider than the panel.
        if len(lines) * pitch <= room.height and max(map(font.width, lines)) <= room.width:
            break
    block = room.centre(room.width, len(lines) * pitch)
    for place, line in enumerate(lines):
        write(lcd, line, block.row(place, pitch), font)


def _draw_number(lcd: Lcd, entry: Entry, box: Rect) -> None:
    lcd.outline(box)
    if entry.selected and entry.text:
        lcd.fill(box.inset(2, 2), BLACK)
    ink = PAPER if entry.selected else BLACK
    write(lcd, entry.text, box.inset(6, 1).moved(0, 1), FIGURES, RIGHT, ink)
    if not entry.selected:
        lcd.fill(Rect(box.right - 5, box.y + 3, 2, box.height - 6), BLACK)


def _draw_hints(lcd: Lcd, hints: Sequence[Hint], top: int) -> None:
    lcd.across(_PANEL.x, top, _PANEL.width)
    width = (_PANEL.width - 6) // 2
    for place, hint in enumerate(hints):
        row, column = divmod(place, 2)
        cell = Rect(_PANEL.x + 4 + column * width, top + 2 + row * _HINT_PITCH, width, _HINT_PITCH)
        write(lcd, (lcd.touch and hint.touch_words) or hint.words, cell, SWISS8)
        lcd.on_click(cell, Key.from_chord(hint.chord))
