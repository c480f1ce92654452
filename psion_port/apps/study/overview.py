"""A whole game for one player: choices and luck, the chart, the worst mistakes, and the strip of costs."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Generic

from psion_port.apps.shared import mistakes
from psion_port.apps.study import panels
from psion_port.apps.study.subject import Subject
from psion_port.games.game import G, M, R
from psion_port.games.kind import Decision
from psion_port.games.review import Review
from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.chart import Chart
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, as_dice, write

_LISTED, _PITCH = 3, 12
_TOP_HEIGHT = 66
_COLUMNS = {"Turn": 0, "Dice": 26, "Played": 112, "Better was": 266}
_MOVE_WIDTH = 150
# The least cost, in the figures that are shown, that fills the height of the strip of costs.
_FULL_BAR = 5


@dataclass(frozen=True)
class Overview(Generic[G, M, R]):
    subject: Subject[G, M, R]
    game: G
    review: Review[G, M]
    seat: int

    @property
    def mistakes(self) -> list[int]:
        """Returns the places of this player's decisions that cost enough to show."""
        decisions = enumerate(self.review.decisions)
        return [place for place, each in decisions if each.seat == self.seat and self.is_mistake(each)]

    def is_mistake(self, decision: Decision[G, M]) -> bool:
        """Says whether a move gave up enough to show in two decimal places."""
        if decision.win_cost is not None:
            return round(decision.win_cost, 4) > 0
        return round(decision.cost * self.subject.kind.scale, 2) > 0

    @property
    def sums(self) -> list[tuple[str, str]]:
        """Luck takes up the rounding, so that what is shown adds up."""
        subject, review = self.subject, self.review
        start, lost, given, result = (
            round(values[self.seat] * subject.kind.scale * 10)
            for values in (review.start, review.lost, review.given, review.result)
        )
        luck = result - start + lost - given
        changes = [("Lost to choices", -lost), ("Luck", luck)]
        if given:
            changes.insert(1, ("Rivals' mistakes", given))
        return [
            (subject.start_name, self._tenths(start)),
            *((label, ("+" if change > 0 else "") + self._tenths(change)) for label, change in changes),
            ("Result" if self.game.over else "So far", self._tenths(result)),
        ]

    def sentences(self) -> list[str]:
        estimate = ["With three or more players these are estimates."] if self.review.estimate else []
        count = f"Mistakes: {len(self.mistakes)}."
        return [*(f"{label}: {figure}." for label, figure in self.sums), *estimate, count]

    def draw(self, lcd: Lcd, area: Rect, go_to: Callable[[int], None]) -> None:
        sums, picture = area.with_height(_TOP_HEIGHT).split(176)
        pitch = sums.height // len(self.sums)
        panels.draw_figures(lcd, self.sums, sums, pitch, SWISS11)
        lcd.across(sums.x, sums.y + pitch * (len(self.sums) - 1), sums.width)
        self._draw_chart(lcd, picture.split(14)[1])
        lcd.across(area.x, sums.bottom + 2, area.width, GREY)
        self._draw_worst(lcd, area.moved(0, _TOP_HEIGHT + 5), go_to)

    def draw_costs(self, lcd: Lcd, area: Rect, marked: int, go_to: Callable[[int], None]) -> None:
        """Draws a bar for each decision: black for the player under review, and grey for the others."""
        strip = Rect(area.x + 6, area.y + 3, area.width - 12, area.height - 13)
        decisions = self.review.decisions
        kind = self.subject.kind
        top = max(_FULL_BAR / kind.scale / kind.costly, *(each.gravity for each in decisions))
        edges = [strip.x + strip.width * place // len(decisions) for place in range(len(decisions) + 1)]
        lcd.across(strip.x, strip.bottom, strip.width)
        for place, (decision, (left, right)) in enumerate(zip(decisions, pairwise(edges), strict=True)):
            width = max(right - left - 1, 1)
            if self.is_mistake(decision):
                height = round(decision.gravity / top * strip.height) or 1
                shade = BLACK if decision.seat == self.seat else GREY
                lcd.fill(Rect(left, strip.bottom - height, width, height), shade)
            lcd.on_click(Rect(left, area.y, right - left, strip.height + 10), partial(go_to, place))
            if place == marked:
                for row in range(3):
                    lcd.across(left + width // 2 - row, strip.bottom + 2 + row, 2 * row + 1)

    def _tenths(self, tenths: int) -> str:
        return f"{tenths / 10:.1f}{self.subject.kind.unit}"

    def _draw_chart(self, lcd: Lcd, area: Rect) -> None:
        subject, curve = self.subject, self.review.curve
        values = [value * subject.kind.scale for turn in curve for value in turn]
        low = math.floor(max(min(values), 0) / 50) * 50
        high = max(math.ceil(round(max(values)) / 50) * 50, low + 100)
        chart = Chart(lcd, area.with_height(area.height - 7), (low, (low + high) // 2, high))
        last = max(len(curve) - 1, 1)
        lines = [
            [(turn / last, value * subject.kind.scale) for turn, value in enumerate(seat)]
            for seat in zip(*curve, strict=True)
        ]
        own = lines.pop(self.seat)
        for line in lines:
            chart.draw_line(line, shade=GREY)
        chart.draw_line(own, heavy=True)
        caption = f"{subject.value_name}, turn by turn" + (" (an estimate)" if self.review.estimate else "")
        write(lcd, caption, Rect(area.x, area.bottom - 8, area.width, SWISS8.height), SWISS8, RIGHT)

    def _draw_worst(self, lcd: Lcd, area: Rect, go_to: Callable[[int], None]) -> None:
        decisions = self.review.decisions
        worst = sorted(self.mistakes, key=lambda place: -decisions[place].gravity)[:_LISTED]
        if not worst:
            write(lcd, "Every choice was the best one.", area.row(0, _PITCH), SWISS11)
            return
        lines = [self._cells(decisions[place]) for place in worst]
        for row, place in zip(mistakes.draw(lcd, area, _COLUMNS, lines, _PITCH), worst, strict=True):
            lcd.on_click(row, partial(go_to, place))

    def _cells(self, decision: Decision[G, M]) -> list[str]:
        before, move, better = decision.before, decision.move, decision.better
        turn, dice = self.subject.kind.turn_and_dice(before)
        moves = [_cut_to_fit(self.subject.describe(each, before)) for each in (move, better)]
        return [str(turn), as_dice(sorted(dice)), *moves, self.subject.kind.cost_figure(decision)]


def _cut_to_fit(move: str) -> str:
    fits = SWISS11.width(move) <= _MOVE_WIDTH
    return move if fits else SWISS11.shorten(move.removeprefix("Keep "), _MOVE_WIDTH)
