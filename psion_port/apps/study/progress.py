"""Each player's figures under each rule set, the chart of what choices have cost, and their habits."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Generic

from psion_port.apps.study import log_switch, panels, progress_chart
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.drills import Drills
from psion_port.apps.study.habit_list import LISTED, HabitList
from psion_port.apps.study.screen import Screen, fixed_button
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.habits import Weakness
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.log.entry import COST_UNITS
from psion_port.log.totals import CALLED, CUT_SHORT, RIVALS, WITHOUT_LOSS, Group, Sums
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.shell.jobs import LARGE_FRAME_SHARE
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.font import CENTRE, RIGHT, SWISS8, SWISS11, write, write_to_fit
from psion_port.ui.hints import Hint, hint_for
from psion_port.ui.readout import Readout

_NEXT = Command("next-page", "Next page", chords=("right", "down", "tab"))
_PREVIOUS = Command("previous-page", "Previous page", chords=("left", "up"))
_DRILL = Command("drill-the-habit", "Drill the habit", chords=("enter",), rule_above=True)
_MOST_DOTS = 50
_CHART_WIDTH, _FIGURES_HEIGHT, _HABIT_HEIGHT, _RULE_HEIGHT = 164, 45, 16, 11
_LATELY = 10
_WHY_NO_CHART = {
    CALLED: "Called and corrected turns are not judged, so these games have no chart.",
    CUT_SHORT: "These games were not played to the end, so they have no chart.",
}
# The first column of figures has the shorter labels.
_SHORT_FIGURES = 140


class Progress(Screen, Generic[G, M, R]):
    name = "progress"
    frame_share = LARGE_FRAME_SHARE

    def __init__(self, desk: Desk[G, M, R]) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        self._pages: list[tuple[Group, Sums]] = []
        self._index = self._chosen = 0
        self._lists: dict[Group, HabitList[G, M, R]] = {}

    def update(self) -> None:
        self._pages = list(self.desk.log.book.sums().items())
        if self._pages:
            group, sums = self._shown
            if group not in self._lists or self._lists[group].sums != sums:
                self._lists[group] = HabitList(self.kind, self.desk.log.book, group, sums)

    def work(self) -> Slices[None] | None:
        return self._habits.work() if self._pages and not self._habits.is_whole else None

    def cards(self) -> list[MenuCard]:
        commands = [
            _NEXT.doing(partial(self._turn, 1), fixed_button("Right", "arrow")),
            _PREVIOUS.doing(partial(self._turn, -1), fixed_button("Left", "arrow")),
            _DRILL.doing(self._drill, self._drill_button),
            *(self._choose_command(place) for place in range(LISTED)),
        ]
        return [MenuCard("Progress", commands)]

    def situation(self) -> list[str]:
        if not self._pages:
            return [log_switch.why_empty(self.desk)]
        lost, span = self._dots
        sentences = [
            f"{self._title}. Page {self._page}.",
            *(f"{label}: {figure}." for label, figure in self._figures),
        ]
        if len(lost) > 1:
            first, last = self.kind.figure(lost[0]), self.kind.figure(lost[-1])
            each = "game" if span == 1 else f"{span:,} games"
            sentences.append(f"Choices cost {first} in the first {each}, and {last} in the last.")
        if yardstick := self._yardstick:
            easy, good = (self.kind.figure(loss, 0) for loss in yardstick.values())
            sentences.append(f"Easy loses {easy} in a game, and Good {good}.")
        if not self._has_loss:
            sentences.append(_WHY_NO_CHART[self._shown[0].sort])
        return [*sentences, *self._habit_sentences()]

    def readouts(self) -> list[Readout]:
        if not self._pages:
            return []
        rows = [
            [each.habit.name, self._cost_of(each), each.trend, each.habit.rule_of_thumb]
            for each in self._habits.costliest
        ]
        habits = (
            [Readout(self._habits_title, ["Habit", "Cost a game", "Trend", "Rule"], rows)] if rows else []
        )
        return [Readout(self._title, ["Measure", "Figure"], self._figures), *habits]

    def draw(self, lcd: Lcd) -> None:
        if not self._pages:
            body = panels.draw_window(lcd, "Progress", "", [log_switch.HINT, panels.BACK_HINT])
            write(lcd, log_switch.why_empty(self.desk), body, align=CENTRE)
            return
        foot = [hint_for(_PREVIOUS, "Previous"), hint_for(_NEXT, "Next page")] * (len(self._pages) > 1)
        if self._habits.costliest:
            following = str((self._chosen + 1) % len(self._habits.costliest) + 1)
            foot += [Hint(f"1-{LISTED} Habit", following, "Next habit"), hint_for(_DRILL, "Drill it")]
        body = panels.draw_window(lcd, self._title, self._page, [*foot, panels.BACK_HINT])
        picture, rest = body.split(_CHART_WIDTH)
        self._draw_chart(lcd, picture)
        column = rest.split(12)[1]
        self._draw_figures(lcd, column.with_height(_FIGURES_HEIGHT))
        self._draw_habits(lcd, column.moved(0, _FIGURES_HEIGHT + 1))

    @property
    def _shown(self) -> tuple[Group, Sums]:
        return self._pages[self._index % len(self._pages)]

    @property
    def _habits(self) -> HabitList[G, M, R]:
        return self._lists[self._shown[0]]

    @property
    def _habits_title(self) -> str:
        games = self._habits.games
        return "Costliest habits" + (f" in the last {games} games" if games > 1 else "")

    @property
    def _no_habits(self) -> str:
        if not self._habits.is_whole:
            return "Looking…"
        none = "No mistakes to learn from." if self._has_loss else "No mistakes in any move that was judged."
        return self._habits.trouble or none

    @property
    def _has_loss(self) -> bool:
        """Says whether the page's games were judged whole, so that costs can be given for a game."""
        return self._shown[0].sort not in WITHOUT_LOSS

    @property
    def _yardstick(self) -> dict[Level, float]:
        """Returns what Easy and Good lose in a game like the player's last."""
        return self.kind.yardstick(self._habits.newest) if self._habits.newest and self._has_loss else {}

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
        if len(self._pages) == 1 and self._habits.costliest:
            # With no other page to turn to, the arrows go through the habits.
            self._choose((self._chosen + step) % len(self._habits.costliest))
            return
        self._index, self._chosen = self._index + step, 0
        self.desk.changed()

    def _choose_command(self, place: int) -> Command:
        def button() -> PadButton | None:
            shown = self._pages and place < len(self._habits.costliest)
            return PadButton(f"Habit {place + 1}", "action", on=place == self._chosen) if shown else None

        number, run = str(place + 1), partial(self._choose, place)
        return Command(f"habit-{number}", f"Habit {number}", run, (number,), "Choose a habit", button=button)

    def _choose(self, place: int) -> None:
        habit = self._weakness(place).habit
        self._chosen = place
        self.desk.notices.say(f"{habit.name}. {habit.rule_of_thumb}")

    def _weakness(self, place: int) -> Weakness:
        found = self._habits.costliest if self._pages else []
        if place >= len(found):
            raise Refused(
                "The coach is still thinking" if self.desk.busy else "There is no such habit to drill"
            )
        return found[place]

    def _drill_button(self) -> PadButton | None:
        return PadButton("Drill", "main") if self._pages and self._habits.costliest else None

    def _drill(self) -> None:
        habit = self._weakness(self._chosen).habit
        rules = self.desk.rule_book.rules(self._shown[0].rules)
        self.desk.go_to(Drills(self.desk, habit, self._habits.drills(habit), rules))

    def _cost_of(self, weakness: Weakness) -> str:
        if not self._has_loss:
            return ""
        return f"{weakness.cost:.1%} of a win" if weakness.of_a_win else self.kind.figure(weakness.cost)

    def _habit_sentences(self) -> list[str]:
        if not self._habits.costliest:
            return [self._no_habits]
        sentences = [f"{self._habits_title}:"]
        for place, weakness in enumerate(self._habits.costliest, 1):
            habit, trend = weakness.habit, weakness.trend
            costs = f": a cost of {self._cost_of(weakness)} a game" if self._has_loss else ""
            costs += f", and {trend}" if trend else ""
            sentences.append(f"{place}. {habit.name}{costs}. {habit.rule_of_thumb}")
        return sentences

    def _draw_figures(self, lcd: Lcd, area: Rect) -> None:
        """Draws the figures down two columns."""
        figures = self._figures
        rows = math.ceil(len(figures) / 2)
        font = SWISS11 if rows * SWISS11.height <= area.height else SWISS8
        left, right = area.split(_SHORT_FIGURES)
        for column, some in ((left.with_width(left.width - 10), figures[:rows]), (right, figures[rows:])):
            for place, (label, figure) in enumerate(some):
                row = column.row(place, min(area.height // rows, 14))
                write(lcd, figure, row, font, RIGHT)
                write_to_fit(lcd, label, row.split(-font.width(figure) - 4)[0], (SWISS8,))

    def _draw_habits(self, lcd: Lcd, area: Rect) -> None:
        heading, found = area.row(0, SWISS8.height + 2), self._habits.costliest
        lcd.fill(heading.inset(-2), BLACK)
        write(lcd, self._habits_title, heading, SWISS8, shade=PAPER)
        write(lcd, "Cost a game" if self._has_loss else "", heading, SWISS8, RIGHT, PAPER)
        rows = area.moved(0, heading.height)
        if not found:
            write(lcd, self._no_habits, rows.row(0, _HABIT_HEIGHT), SWISS11)
        for place, weakness in enumerate(found):
            habit, cost = weakness.habit, self._cost_of(weakness)
            line = row = rows.row(place, _HABIT_HEIGHT).moved(0, _RULE_HEIGHT * (place > self._chosen))
            if place == self._chosen:
                row = line.with_height(_HABIT_HEIGHT + _RULE_HEIGHT)
                lcd.fill(row.inset(-2), GREY)
                write(
                    lcd, habit.rule_of_thumb, line.moved(0, line.height - 1).with_height(_RULE_HEIGHT), SWISS8
                )
            cost_font = SWISS8 if weakness.of_a_win else SWISS11
            write(lcd, cost, line, cost_font, RIGHT)
            rest = line.split(-max(cost_font.width(cost) + 5, 36))[0]
            write(lcd, weakness.trend, rest, SWISS8, RIGHT)
            name = rest.split(-SWISS8.width(weakness.trend) - 3)[0]
            write_to_fit(lcd, f"{place + 1}  {habit.name}", name, (SWISS11, SWISS8))
            lcd.on_click(row, _DRILL.key if place == self._chosen else partial(self._choose, place))

    def _draw_chart(self, lcd: Lcd, area: Rect) -> None:
        lost, span = self._dots
        if lost:
            values = [value * self.kind.scale for value in lost]
            yardstick = {level: loss * self.kind.scale for level, loss in self._yardstick.items()}
            each = "game by game" if span == 1 else f"{span:,} games to a dot"
            progress_chart.draw(lcd, area, values, yardstick, f"{self.subject.lost_name}, {each}")
        elif not self._has_loss:
            for place, line in enumerate(SWISS11.wrap(_WHY_NO_CHART[self._shown[0].sort], area.width)):
                write(lcd, line, area.row(place, 14), SWISS11)


def _mean(units: Sequence[int]) -> float:
    return sum(units) / len(units) / COST_UNITS
