"""One player's summary of a reviewed game: choices against luck, the chart, and the worst mistakes.

The solo game shows it in a dialog, and Study as the first page of a review.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from psion_port.games.game import G, M
from psion_port.games.kind import Decision, GameKind
from psion_port.games.review import Review, is_all_judged
from psion_port.machine.canvas import GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.chart import Chart
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, Font, as_dice, write

HEIGHT = 124

_LISTED, _PITCH = 3, 12
_TOP_HEIGHT, _SUMS_WIDTH = 66, 176
# Each column of the mistakes starts so far along. The cost follows, at the right.
_COLUMNS = 0, 24, 48, 118, 270
_MOVE_WIDTH = 142


@dataclass(frozen=True)
class SummaryWords(Generic[G, M]):
    kind: GameKind[G, M, Any]
    describe: Callable[[M, G], str]
    value_name: str
    start_name: str
    # This returns which roll of its turn a position is, in a game that counts them.
    roll: Callable[[G], int] | None = None
    good_luck: str = "Luck"
    bad_luck: str = "Luck"
    result: str = "Result"
    played: str = "Played"


@dataclass(frozen=True)
class Summary(Generic[G, M]):
    words: SummaryWords[G, M]
    game: G
    review: Review[G, M]
    seat: int = 0

    @property
    def mistakes(self) -> list[int]:
        """Returns the places of this player's decisions that cost enough to show."""
        decisions = enumerate(self.review.decisions)
        return [place for place, each in decisions if each.seat == self.seat and self.is_mistake(each)]

    @property
    def worst(self) -> list[int]:
        return sorted(self.mistakes, key=lambda place: -self.review.decisions[place].gravity)[:_LISTED]

    def is_mistake(self, decision: Decision[G, M]) -> bool:
        """Says whether a move gave up enough to show in two decimal places."""
        if decision.win_cost is not None:
            return round(decision.win_cost, 4) > 0
        return round(decision.cost * self.words.kind.scale, 2) > 0

    @property
    def sums(self) -> list[tuple[str, str]]:
        """Returns each label and figure. Luck takes up the rounding, so that what is shown adds up."""
        words, review = self.words, self.review
        if not review.curve:
            return self._counts
        start, lost, given, result = (
            round(values[self.seat] * words.kind.scale * 10)
            for values in (review.start, review.lost, review.given, review.result)
        )
        luck = result - start + lost - given
        changes = [("Lost to choices", -lost), (words.good_luck if luck >= 0 else words.bad_luck, luck)]
        if given:
            changes.insert(1, ("Rivals' mistakes", given))
        return [
            (words.start_name, self._tenths(start)),
            *((label, ("+" if change > 0 else "") + self._tenths(change)) for label, change in changes),
            (words.result if self.game.over else "So far", self._tenths(result)),
        ]

    @property
    def judged(self) -> int:
        """Returns how many of this player's moves were judged."""
        return sum(decision.seat == self.seat for decision in self.review.decisions)

    @property
    def _counts(self) -> list[tuple[str, str]]:
        """Returns what is shown in place of the sums, for a game that has no figure for luck."""
        rows = [("Moves judged", str(self.judged)), ("Mistakes", str(len(self.mistakes)))]
        if is_all_judged(self.game):
            rows.append(("Lost to choices", self.words.kind.figure(self.review.lost[self.seat])))
        return rows

    @property
    def _why_no_luck(self) -> str:
        if is_all_judged(self.game):
            return "A game with a latecomer, a leaver, a skipped turn or an early end has no figure for luck."
        return "Called and corrected turns are not judged, so there is no figure for luck."

    def spell_sums(self) -> list[str]:
        sentences = [f"{label}: {figure}." for label, figure in self.sums]
        return sentences if self.review.curve else [*sentences, self._why_no_luck]

    def spell_worst(self) -> list[str]:
        sentences = []
        for place in self.worst:
            turn, roll, dice, move, better, cost = self._cells(self.review.decisions[place])
            where = f"Turn {turn}, roll {roll}" if roll else f"Turn {turn}"
            sentences.append(f"{where}, with {dice}: {move} cost {cost}. Better was {better}.")
        return sentences

    def draw(self, lcd: Lcd, area: Rect, go_to: Callable[[int], None] | None = None) -> None:
        """Draws it all. A click on a mistake gives its place among the decisions to `go_to`."""
        sums, picture = area.with_height(_TOP_HEIGHT).split(_SUMS_WIDTH)
        if self.review.curve:
            self._draw_sums(lcd, sums)
            self._draw_chart(lcd, picture.split(14)[1])
        else:
            for place, (label, figure) in enumerate(self._counts):
                write(lcd, label, sums.row(place, 16), SWISS11)
                write(lcd, figure, sums.row(place, 16), SWISS11, RIGHT)
            room = picture.split(30)[1]
            for place, line in enumerate(SWISS11.wrap(self._why_no_luck, room.width)):
                write(lcd, line, room.row(place, 16), SWISS11)
        lcd.across(area.x, sums.bottom + 2, area.width, GREY)
        self._draw_worst(lcd, area.moved(0, _TOP_HEIGHT + 5), go_to)

    def _tenths(self, tenths: int) -> str:
        return f"{tenths / 10:.1f}{self.words.kind.unit}"

    def _draw_sums(self, lcd: Lcd, area: Rect) -> None:
        *parts, result = self.sums
        pitch = min((area.height - _PITCH - 3) // len(parts), 16)
        rule = area.y + pitch * len(parts) + 1
        rows = [area.row(place, pitch) for place in range(len(parts))]
        rows.append(Rect(area.x, rule + 2, area.width, pitch))
        for row, (label, figure) in zip(rows, [*parts, result], strict=True):
            write(lcd, label, row, SWISS11)
            write(lcd, figure, row, SWISS11, RIGHT)
        lcd.across(area.x, rule, area.width)

    def _draw_chart(self, lcd: Lcd, area: Rect) -> None:
        scale, curve = self.words.kind.scale, self.review.curve
        values = [value * scale for turn in curve for value in turn]
        low = math.floor(max(min(values), 0) / 50) * 50
        high = max(math.ceil(round(max(values)) / 50) * 50, low + 100)
        chart = Chart(lcd, area.with_height(area.height - 7), (low, (low + high) // 2, high))
        last = max(len(curve) - 1, 1)
        lines = [
            [(turn / last, value * scale) for turn, value in enumerate(seat)]
            for seat in zip(*curve, strict=True)
        ]
        own = lines.pop(self.seat)
        for line in lines:
            chart.draw_line(line, shade=GREY)
        chart.draw_line(own, heavy=True)
        caption = f"{self.words.value_name}, turn by turn" + (
            " (an estimate)" if self.review.estimate else ""
        )
        write(lcd, caption, Rect(area.x, area.bottom - 8, area.width, SWISS8.height), SWISS8, RIGHT)

    def _draw_worst(self, lcd: Lcd, area: Rect, go_to: Callable[[int], None] | None) -> None:
        if not self.worst:
            verdict = "Every choice was the best one."
            if not self.review.curve:
                verdict = (
                    "Every move that was judged was the best one." if self.judged else "No move to judge."
                )
            write(lcd, verdict, area.row(0, _PITCH), SWISS11)
            return
        headings = "Turn", "Roll" if self.words.roll else "", "Dice", self.words.played, "Better was", "Cost"
        self._draw_line(lcd, area.with_height(SWISS8.height), SWISS8, headings)
        for line, place in enumerate(self.worst):
            row = area.moved(0, SWISS8.height + 1).row(line, _PITCH)
            self._draw_line(lcd, row, SWISS11, self._cells(self.review.decisions[place]))
            if go_to:
                lcd.on_click(row, partial(go_to, place))

    def _draw_line(self, lcd: Lcd, row: Rect, font: Font, cells: Sequence[str]) -> None:
        *others, cost = cells
        turn_x, roll_x, dice_x, *move_xs = _COLUMNS
        columns = [turn_x, roll_x, dice_x if self.words.roll else roll_x, *move_xs]
        for cell, x in zip(others, columns, strict=True):
            if cell:
                write(lcd, _cut_to_fit(cell), row.split(x)[1], font)
        write(lcd, cost, row, font, RIGHT)

    def _cells(self, decision: Decision[G, M]) -> list[str]:
        words, before = self.words, decision.before
        turn, dice = words.kind.turn_and_dice(before)
        roll = str(words.roll(before)) if words.roll else ""
        moves = [words.describe(move, before) for move in (decision.move, decision.better)]
        return [str(turn), roll, as_dice(sorted(dice)), *moves, words.kind.cost_figure(decision)]


def _cut_to_fit(move: str) -> str:
    fits = SWISS11.width(move) <= _MOVE_WIDTH
    return move if fits else SWISS11.shorten(move.removeprefix("Keep "), _MOVE_WIDTH)
