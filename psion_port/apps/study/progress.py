"""Each player's figures under each rule set, and the chart of what choices have cost."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Generic

from psion_port.apps.study import panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.log_switch import why_empty
from psion_port.apps.study.screen import Screen, fixed_button
from psion_port.games.game import G, M, R
from psion_port.log.entry import COST_UNITS
from psion_port.log.totals import RIVALS, Group, Tally
from psion_port.machine.canvas import BLACK
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.chart import Chart
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, write
from psion_port.ui.hints import hint_for
from psion_port.ui.sheet import Sheet

_NEXT = Command("next-page", "Next page", chords=("right", "down", "tab"))
_PREVIOUS = Command("previous-page", "Previous page", chords=("left", "up"))
_MOST_DOTS = 50
_LATELY = 10


class Progress(Screen, Generic[G, M, R]):
    name = "progress"

    def __init__(self, desk: Desk[G, M, R]) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        self._pages: list[tuple[Group, Tally]] = []
        self._index = 0

    def update(self) -> None:
        self._pages = list(self.desk.log.book.tallies().items())

    def cards(self) -> list[MenuCard]:
        commands = [
            _NEXT.doing(partial(self._turn, 1), fixed_button("Right", "arrow")),
            _PREVIOUS.doing(partial(self._turn, -1), fixed_button("Left", "arrow")),
        ]
        return [MenuCard("Progress", commands)]

    def situation(self) -> list[str]:
        if not self._pages:
            return [why_empty(self.desk)]
        lost, span = self._dots
        sentences = [
            f"{self._title}. Page {self._page}.",
            *(f"{label}: {figure}." for label, figure in self._figures),
        ]
        if len(lost) > 1:
            first, last = self.kind.figure(lost[0]), self.kind.figure(lost[-1])
            each = "game" if span == 1 else f"{span:,} games"
            sentences.append(f"Choices cost {first} in the first {each}, and {last} in the last.")
        return sentences

    def sheets(self) -> list[Sheet]:
        return [Sheet(self._title, ["Measure", "Figure"], self._figures)] if self._pages else []

    def draw(self, lcd: Lcd) -> None:
        if not self._pages:
            body = panels.draw_window(lcd, "Progress", "", [panels.BACK_HINT])
            write(lcd, why_empty(self.desk), body, align=CENTRE)
            return
        turning = [hint_for(_PREVIOUS, "Previous"), hint_for(_NEXT, "Other names, rules and marks")]
        foot = [*turning, panels.BACK_HINT] if len(self._pages) > 1 else [panels.BACK_HINT]
        column, picture = panels.draw_window(lcd, self._title, self._page, foot).split(196)
        figures = self._figures
        panels.draw_figures(lcd, figures, column, min(column.height // len(figures), 15), SWISS11)
        self._draw_chart(lcd, picture.split(14)[1])

    @property
    def _shown(self) -> tuple[Group, Tally]:
        return self._pages[self._index % len(self._pages)]

    @property
    def _title(self) -> str:
        name, rules, sort = self._shown[0]
        return f"{name}: {sort} games, {rules} rules"

    @property
    def _page(self) -> str:
        return f"{self._index % len(self._pages) + 1} of {len(self._pages)}"

    @property
    def _figures(self) -> list[tuple[str, str]]:
        _, games, points, best, bonuses, played, won, lost = self._shown[1]
        figures = [("Games", f"{games:,}"), ("Mean score", f"{points / games:,.1f}"), ("Best", f"{best:,}")]
        if self.kind.has_bonus:
            figures.append(("Bonus", f"{bonuses / games:.0%}"))
        if lost:
            figures.append(("Lost to choices, a game", self.kind.figure(_mean(lost))))
        if len(lost) > _LATELY:
            figures.append((f"The same, in the last {_LATELY}", self.kind.figure(_mean(lost[-_LATELY:]))))
        results = zip(RIVALS, won, played, strict=True)
        return figures + [
            (f"Wins against {rival}", f"{wins:,} of {count:,}") for rival, wins, count in results if count
        ]

    @property
    def _dots(self) -> tuple[list[float], int]:
        """Returns what was lost in a game, oldest first, and how many games each figure is the mean of."""
        lost = self._shown[1].lost
        span = math.ceil(len(lost) / _MOST_DOTS) or 1
        # The newest dot is the one that must be whole.
        ends = reversed(range(len(lost), 0, -span))
        return [_mean(lost[max(end - span, 0) : end]) for end in ends], span

    def _turn(self, step: int) -> None:
        self._index += step
        self.desk.changed()

    def _draw_chart(self, lcd: Lcd, area: Rect) -> None:
        lost, span = self._dots
        if not lost:
            return
        values = [value * self.kind.scale for value in lost]
        top = 10 * math.floor(max(values) / 10 + 1)
        chart = Chart(lcd, area.with_height(area.height - 8), (0, top // 2, top))
        points = [((place + 0.5) / len(values), value) for place, value in enumerate(values)]
        chart.draw_line(points)
        for along, value in points:
            lcd.fill(Rect(chart.x_of(along) - 1, chart.y_of(value) - 1, 3, 3), BLACK)
        each = "game by game" if span == 1 else f"{span:,} games to a dot"
        caption = Rect(area.x, area.bottom - 9, area.width, SWISS8.height)
        write(lcd, f"{self.subject.lost_name} to choices, {each}", caption, SWISS8, RIGHT)


def _mean(units: Sequence[int]) -> float:
    return sum(units) / len(units) / COST_UNITS
