"""The list of logged games, newest first."""

from functools import partial
from typing import Generic

from psion_port.apps.shared import links
from psion_port.apps.shared.commands import COPY_LINK
from psion_port.apps.study import log_switch, panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.review import ReviewScreen
from psion_port.apps.study.screen import Screen
from psion_port.files.offers import counted
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.record import Record
from psion_port.log.entry import Entry
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Command, MenuCard, PadButton, arrows
from psion_port.ui.dialog import question
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, SWISS13, write, write_to_fit
from psion_port.ui.hints import Hint, hint_for

_ROWS, _PITCH = 8, 13
_REVIEW = Command("review", "Review", chords=("enter",))
_DELETE = Command("delete", "Delete", chords=("delete",))
_HINTS = (Hint("↑ ↓ choose", "down"), hint_for(_REVIEW), hint_for(_DELETE))


class LogScreen(Screen, Generic[G, M, R]):
    name = "log"

    def __init__(self, desk: Desk[G, M, R]) -> None:
        self.desk, self.kind = desk, desk.kind
        # The index counts from the newest game.
        self._index = 0

    def cards(self) -> list[MenuCard]:
        copy = COPY_LINK.doing(lambda: links.copy(self.desk.stage, self._record))
        has_games = bool(self.desk.log.book)
        review = _REVIEW.doing(self._review, lambda: PadButton("Review", "main", enabled=has_games))
        delete = _DELETE.doing(self._ask_delete, lambda: PadButton("Delete", "action", enabled=has_games))
        return [MenuCard("Log", [review, copy, delete])]

    def pad(self) -> list[PadButton]:
        return arrows("up", "down")

    def press_unbound(self, key: Key) -> None:
        count = len(self.desk.log.book)
        steps = {"up": -1, "down": 1, "page-up": -_ROWS, "page-down": _ROWS, "home": -count, "end": count}
        self._index = self._chosen + steps.get(key.chord, 0)

    @property
    def focus(self) -> str | None:
        if not self.desk.log.book:
            return None
        day, players, notes, lost = self._cells(self._entry)
        return ", ".join(
            filter(None, (f"{self._chosen + 1}: {day}", players, notes, lost and f"lost {lost}"))
        )

    def situation(self) -> list[str]:
        entries = self.desk.log.book
        if not entries:
            return [log_switch.why_empty(self.desk)]
        return [f"Log of {counted(len(entries), 'game')}, newest first."]

    def draw(self, lcd: Lcd) -> None:
        entries, on = self.desk.log.book, self.desk.shell.settings.log
        count = f"{self._chosen + 1:,} of {len(entries):,}" if entries else ""
        hints = (*(_HINTS if entries else ()), log_switch.HINT, panels.BACK_HINT)
        body = panels.draw_window(lcd, "Log, on" if on else "Log, off", count, hints)
        if not entries:
            write(lcd, log_switch.why_empty(self.desk), body, align=CENTRE)
            return
        self._draw_row(lcd, body.row(0, 10), ("Date", "Score", "", "Lost to choices"), heading=True)
        first = self._chosen - self._chosen % _ROWS
        for index in range(first, min(first + _ROWS, len(entries))):
            row = body.moved(0, 11).row(index - first, _PITCH)
            self._draw_row(lcd, row, self._cells(entries[-1 - index]), chosen=index == self._chosen)
            lcd.on_click(row, partial(self._click, index))

    @property
    def _chosen(self) -> int:
        return max(min(self._index, len(self.desk.log.book) - 1), 0)

    @property
    def _entry(self) -> Entry:
        if not self.desk.log.book:
            raise Refused("No game is logged yet")
        return self.desk.log.book[-1 - self._chosen]

    @property
    def _record(self) -> Record:
        return Record.from_text(self._entry.record)

    def _cells(self, entry: Entry) -> tuple[str, str, str, str]:
        """Returns a row's words. What was lost is the first person's, who is named if there are others."""
        # The winner comes first, since a long row is cut off.
        players = sorted(entry.players, key=lambda each: (not each.won, each.left, -each.score))
        people = [each for each in entry.players if not each.computer]
        scores = (
            [f"{each.name}: {each.score:,}{' (left)' * each.left}" for each in players]
            if players[1:]
            else [str(players[0].score)]
        )
        notes = panels.spell_labels(entry.labels, entry.cut_short)
        if entry.rules != self.kind.rule_names[0]:
            notes.insert(0, entry.rules)
        lost = self.kind.figure(people[0].lost) if people and entry.has_loss else ""
        if lost and people[1:]:
            lost = f"{lost} by {people[0].name}"
        return str(entry.day), ", ".join(scores), ", ".join(notes), lost

    def _draw_row(
        self,
        lcd: Lcd,
        row: Rect,
        cells: tuple[str, str, str, str],
        heading: bool = False,
        chosen: bool = False,
    ) -> None:
        font, ink = SWISS8 if heading else SWISS11, PAPER if chosen else BLACK
        if chosen:
            lcd.rounded(row.inset(-3), 1, BLACK)
        day, rest = row.moved(0, 1).with_height(row.height - 1).split(74)
        write(lcd, cells[0], day, font, shade=ink)
        write(lcd, cells[3], rest, font, RIGHT, ink)
        rest = rest.split(-max(font.width(cells[3]) + 8, 50))[0]
        write(lcd, cells[2], rest, SWISS8, RIGHT, ink)
        write_to_fit(lcd, cells[1], rest.split(-SWISS8.width(cells[2]) - 6)[0], (font,), shade=ink)

    def _click(self, index: int) -> None:
        if index == self._chosen:
            self._review()
        self._index = index

    def _review(self) -> None:
        self.desk.go_to(ReviewScreen(self.desk, self._record))

    def _ask_delete(self) -> None:
        entry = self._entry
        day, players, _, _ = self._cells(entry)
        line = SWISS13.shorten(f"{day}: {players}", 400)
        self.desk.stage.show(question("Delete this game?", [line], partial(self.desk.log.delete, entry)))
