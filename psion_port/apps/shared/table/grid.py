"""The score sheet's grid, as it is drawn on the LCD and as a phone shows it in large type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from psion_port.apps.shared import standings
from psion_port.apps.shared.table.score_sheet import Entry, Line, ScoreSheet
from psion_port.games.game import G
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, Font, write, write_to_fit
from psion_port.ui.readout import Readout, ReadoutNote

_HEAD = _FOOT = 12
_KEY_WIDTH, _MARGIN = 9, 3
_WIDEST_COLUMN = 110
# This many players leave no room for the word "Total".
_CROWD = 8


class Grid(Generic[G]):
    """A grid is made anew for each drawing, from the game as it stands."""

    def __init__(
        self,
        sheet: ScoreSheet[G],
        game: G,
        entry: Entry | None = None,
        # This takes the line and the seat of a cell that is clicked or touched.
        choose: Callable[[Line, int], None] | None = None,
    ) -> None:
        self._sheet, self._game, self._entry, self._choose = sheet, game, entry, choose
        self.lines = sheet.lines(game)
        self._entry_line = sheet.line_of(game, entry) if entry else None

    def enlarged(self, note: str, in_play: bool = False) -> Readout:
        game, entry, choose = self._game, self._entry, self._choose
        names = [standings.name_of(game, seat) for seat in range(len(game.players))]
        rows = [[line.label, *(cell.text for cell in line.cells)] for line in self.lines]
        # Until a cell is known, the total of the player to move is marked.
        marked = None if game.over or not in_play else (len(rows), game.current)
        if entry and self._entry_line is not None:
            marked = self._entry_line, entry.seat
            rows[self._entry_line][entry.seat + 1] = entry.text

        def touch(row: int, seat: int) -> None:
            if choose and row < len(self.lines) and seat < len(names):
                choose(self.lines[row], seat)

        return Readout(
            self._sheet.title,
            ["", *names],
            [*rows, ["Total", *map(str, game.scores)]],
            [ReadoutNote("sheet", note)],
            marked=marked,
            on_touch=touch if choose else None,
        )

    def draw(self, lcd: Lcd, room: Rect, numbered: bool = False, scrolled_back: int = 0) -> None:
        """Draws the lines that fit, which are the last unless the entry is further up."""
        label_width, width, font = self._measure(room)
        pitch, count = font.height + 1, self.lines_that_fit(room)
        last = len(self.lines) - scrolled_back
        if self._entry_line is not None:
            last = min(last, self._entry_line + count // 2)
        shown = range(len(self.lines))[max(last - count, 0) :][:count]
        # A sheet of rounds has blank lines below the last, like a page.
        height = (len(shown) if self._sheet.box_keys else count) * pitch
        area = room.centre(label_width + width * len(self._game.players), _HEAD + height + _FOOT)
        lcd.fill(area, PAPER)
        body = area.moved(0, _HEAD).with_height(height)
        for row in range(height // pitch):
            lcd.across(area.x, body.y + row * pitch - 1, area.width, GREY if row else BLACK)
        for row, index in enumerate(shown):
            self._draw_line(lcd, body.row(row, pitch), index, label_width, width, font)
        foot = Rect(area.x, area.bottom - _FOOT, area.width, _FOOT)
        lcd.fill(foot, BLACK)
        if len(self._game.players) < _CROWD:
            write(lcd, "Total", foot.inset(_MARGIN), SWISS8, shade=PAPER)
        names = [f"{seat} " * numbered + each.name for seat, each in enumerate(self._game.players, 1)]
        name_font = SWISS11 if max(map(SWISS11.width, names)) < width - _MARGIN else SWISS8
        for seat, name in enumerate(names):
            column = Rect(area.x + label_width + seat * width, area.y, width, area.height)
            self._draw_name(lcd, column, seat, name, name_font)
            self._draw_total(lcd, column, self._game.scores[seat], font)
        lcd.outline(area.inset(-1, -1))

    def lines_that_fit(self, room: Rect) -> int:
        return (room.height - _HEAD - _FOOT) // (self._measure(room)[2].height + 1)

    def _measure(self, room: Rect) -> tuple[int, int, Font]:
        """Returns the width of the labels, the width of a player's column, and the font of the lines."""
        labels = ["Total" * (len(self._game.players) < _CROWD), *(line.label for line in self.lines[-20:])]
        label_width = max(map(SWISS8.width, labels)) + 2 * _MARGIN + _KEY_WIDTH * bool(self._sheet.box_keys)
        width = min((room.width - label_width) // len(self._game.players), _WIDEST_COLUMN)
        fonts = self._sheet.fonts
        return label_width, width, next((each for each in fonts if _figures(each) < width), fonts[-1])

    def _draw_line(self, lcd: Lcd, row: Rect, index: int, label_width: int, width: int, font: Font) -> None:
        line, entry, keys = self.lines[index], self._entry, self._sheet.box_keys
        if line.rule_above:
            lcd.across(row.x, row.y - 1, row.width)
        label, cells = row.with_height(font.height).split(label_width)
        if self._choose and line.box is not None:
            lcd.on_click(label, partial(self._choose, line, entry.seat if entry else self._game.current))
            lcd.fill(label.with_width(_KEY_WIDTH), GREY)
            write(lcd, keys[line.box].upper(), label.with_width(_KEY_WIDTH), SWISS8, CENTRE)
        write(lcd, line.label, label.split(_KEY_WIDTH * bool(keys))[1].inset(_MARGIN), SWISS8)
        first_cell = cells.with_width(width)
        figures = _room_for_figures(first_cell, font).moved(0, font is not SWISS8)
        shaded = entry.place if entry else len(self._game.sheet) - 1
        for seat, (text, place) in enumerate(line.cells):
            cell, ink = first_cell.moved(seat * width, 0), BLACK
            if entry and (index, seat) == (self._entry_line, entry.seat):
                lcd.fill(cell.moved(0, -1).with_height(row.height + 1), BLACK)
                text, ink = entry.text, PAPER
            elif place is not None and place == shaded:
                lcd.fill(cell, GREY)
            write_to_fit(lcd, text, figures.moved(seat * width, 0), (font, SWISS8), RIGHT, ink)
            if self._choose:
                lcd.on_click(cell.with_height(row.height), partial(self._choose, line, seat))

    def _draw_name(self, lcd: Lcd, column: Rect, seat: int, name: str, font: Font) -> None:
        game, title, ink = self._game, column.row(0, _HEAD), BLACK
        if seat in (game.winners or (game.current,)):
            lcd.fill(title, BLACK)
            ink = PAPER
        lcd.down(column.x, column.y, column.height)
        write_to_fit(lcd, name, title.split(2)[1].with_width(title.width - 3), (font,), CENTRE, ink)
        if seat in game.leavers:
            lcd.across(title.x + 2, title.y + _HEAD // 2 - 1, title.width - 3)

    def _draw_total(self, lcd: Lcd, column: Rect, score: int, font: Font) -> None:
        foot = Rect(column.x, column.bottom - _FOOT, column.width, _FOOT)
        total = Rect(foot.x + 1, foot.y, _room_for_figures(foot, font).right - foot.x - 1, _FOOT)
        write_to_fit(lcd, str(score), total.moved(0, 1), (SWISS11, SWISS8), RIGHT, PAPER)


def place_beyond(lines: Sequence[Line], start: int, seat: int, step: int) -> int | None:
    """Returns the place of a seat's nearest turn above or below a line, or None if it has none there."""
    beyond = lines[start + 1 :] if step > 0 else lines[:start][::-1]
    return next((line.cells[seat].place for line in beyond if line.cells[seat].place is not None), None)


def _figures(font: Font) -> int:
    return font.width("-10000")


def _room_for_figures(cell: Rect, font: Font) -> Rect:
    """Returns the room whose right edge brings figures under the middle of their name."""
    return cell.split(1)[1].with_width(min(cell.width - 3, (cell.width + font.width("000")) // 2 + 6))
