"""Each player's figures under each rule set, and the chart of what choices have cost."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from psion_port.apps.shared.log.entry import DAILY, Entry, Seat
from psion_port.apps.study import panels
from psion_port.apps.study.logbook import games, why_empty
from psion_port.apps.study.screen import Screen, padded
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.machine.canvas import BLACK
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import Sheet
from psion_port.ui.chart import Chart
from psion_port.ui.commands import Card
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, write
from psion_port.ui.hints import Hint

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study

_MOST_POINTS = 50
_LATELY = 10
_ENTRIES_A_SLICE = 1000
_RIVALS = (*(level.name.capitalize() for level in Level), "people")


class Group(NamedTuple):
    name: str
    rules: str
    # Marked games are counted apart.
    sort: str


Games = list[tuple[Entry, Seat]]


class Standing(NamedTuple):
    figures: list[tuple[str, str]]
    # What was lost in a game, oldest first. Each is the mean of this many games.
    lost: list[float]
    span: int


def grouped(entries: Sequence[Entry]) -> Slices[dict[Group, Games]]:
    """The people's games, oldest first. The group that has played last comes first."""
    groups: defaultdict[tuple[bytes, str, str], Games] = defaultdict(list)
    for start in range(0, len(entries), _ENTRIES_A_SLICE):
        for entry in entries[start : start + _ENTRIES_A_SLICE]:
            sort = "unaided" if not entry.marks else DAILY if DAILY in entry.marks else "helped"
            for seat in entry.seats:
                if not seat.computer:
                    groups[seat.raw_name, entry.rules, sort].append((entry, seat))
        yield
    latest_first = sorted(groups.items(), key=lambda group: group[1][-1][0], reverse=True)
    return {Group(played[0][1].name, rules, sort): played for (_, rules, sort), played in latest_first}


class Progress(Screen):
    name = "progress"

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._groups: dict[Group, Games] = {}
        self._index = 0
        self._standing = Standing([], [], 1)

    def refresh(self) -> None:
        self.task.start(self._count())

    def cards(self) -> list[Card]:
        commands = [
            padded("Next page", partial(self._turn, 1), ("right", "down", "tab"), "Right", "arrow"),
            padded("Previous page", partial(self._turn, -1), ("left", "up"), "Left", "arrow"),
        ]
        return [Card("Progress", commands)]

    def situation(self) -> list[str]:
        if not self._groups:
            return [why_empty(self.study)]
        figures, lost, span = self._standing
        sentences = [
            f"{self._title}. Page {self._page}.",
            *(f"{label}: {figure}." for label, figure in figures),
        ]
        if len(lost) > 1:
            first, last = self.subject.figure(lost[0]), self.subject.figure(lost[-1])
            sentences.append(f"Choices cost {first} in the first {games(span)}, and {last} in the last.")
        return sentences

    def sheets(self) -> list[Sheet]:
        return [Sheet(self._title, ["Measure", "Figure"], self._standing.figures)] if self._groups else []

    def draw(self, lcd: Lcd) -> None:
        if not self._groups:
            body = panels.draw_window(lcd, "Progress", "", [panels.BACK])
            write(lcd, "" if self.task.busy else why_empty(self.study), body, align=CENTRE)
            return
        turning = [Hint("← Previous", "left"), Hint("→ Other names, rules and marks", "right")]
        body = panels.draw_window(
            lcd, self._title, self._page, [*turning * (len(self._groups) > 1), panels.BACK]
        )
        figures, picture = body.split(196)
        pitch = min(figures.height // len(self._standing.figures), 15)
        panels.draw_figures(lcd, self._standing.figures, figures, pitch, SWISS11)
        self._draw_chart(lcd, picture.split(14)[1])

    @property
    def _title(self) -> str:
        name, rules, sort = list(self._groups)[self._index]
        return f"{name}: {sort} games, {rules} rules"

    @property
    def _page(self) -> str:
        return f"{self._index + 1} of {len(self._groups)}"

    def _count(self) -> Iterator[None]:
        self._groups = yield from grouped(self.study.entries)
        self._choose(self._index)

    def _turn(self, step: int) -> None:
        self._choose(self._index + step)
        self.study.tell()

    def _choose(self, index: int) -> None:
        if self._groups:
            self._index = index % len(self._groups)
            self._standing = self._stand(list(self._groups.values())[self._index])

    def _stand(self, played: Games) -> Standing:
        scores = [seat.score for _, seat in played]
        lost = [seat.lost for entry, seat in played if entry.judged]
        figures = [
            ("Games", f"{len(played):,}"),
            ("Mean score", f"{fmean(scores):,.1f}"),
            ("Best", f"{max(scores):,}"),
        ]
        if self.subject.kind == "yahtzee":
            figures.append(("Bonus", f"{sum(seat.bonus for _, seat in played) / len(played):.0%}"))
        if lost:
            figures.append(("Lost to choices, a game", self.subject.figure(fmean(lost))))
        if len(lost) > _LATELY:
            figures.append((f"The same, in the last {_LATELY}", self.subject.figure(fmean(lost[-_LATELY:]))))
        results = Counter((_rival(entry), seat.won) for entry, seat in played if len(entry.seats) > 1)
        for rival in _RIVALS:
            if count := results[rival, True] + results[rival, False]:
                figures.append((f"Wins against {rival}", f"{results[rival, True]:,} of {count:,}"))
        span = math.ceil(len(lost) / _MOST_POINTS) or 1
        means = [fmean(lost[max(end - span, 0) : end]) for end in range(len(lost), 0, -span)]
        return Standing(figures, means[::-1], span)

    def _draw_chart(self, lcd: Lcd, area: Rect) -> None:
        _, lost, span = self._standing
        if not lost:
            return
        values = [value * self.subject.scale for value in lost]
        top = 10 * math.floor(max(values) / 10 + 1)
        chart = Chart(lcd, area._replace(height=area.height - 8), (0, top // 2, top))
        points = [((place + 0.5) / len(values), value) for place, value in enumerate(values)]
        chart.draw_line(points)
        for along, value in points:
            lcd.fill(Rect(chart.x_of(along) - 1, chart.y_of(value) - 1, 3, 3), BLACK)
        each = "game by game" if span == 1 else f"{span:,} games to a dot"
        caption = Rect(area.x, area.bottom - 9, area.width, SWISS8.height)
        write(lcd, f"{self.subject.lost_name} to choices, {each}", caption, SWISS8, RIGHT)


def _rival(entry: Entry) -> str:
    return _RIVALS[entry.level if any(seat.computer for seat in entry.seats) else -1]
