"""A game to step through: its summary first, then each decision with the position as it stood."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from psion_port.apps.shared import links
from psion_port.apps.study import panels
from psion_port.apps.study.panels import Options
from psion_port.apps.study.screen import Screen, padded
from psion_port.apps.study.summary import Summary
from psion_port.games import Refused, review
from psion_port.games.kind import Decision
from psion_port.games.kinds import kind_of
from psion_port.games.record import DAILY, PRACTICE, Record
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames, message
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.hints import Hint
from psion_port.ui.sheet import Sheet

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study

_SUMMARY = -1
_STEP_HINTS = (
    Hint("← Back", "left"),
    Hint("→ Next", "right"),
    Hint("↓ Mistake", "down"),
    Hint("Esc Summary", "esc", "Summary"),
)


class ReviewScreen(Screen):
    name = "review"

    def __init__(self, study: Study, record: Record) -> None:
        super().__init__(study)
        self._record, self._game = record, record.game
        self._summary: Summary | None = None
        self._place = _SUMMARY
        self._options: Options = ()
        self.task.start(self._judge())

    def cards(self) -> list[MenuCard]:
        def player_button() -> PadButton | None:
            return PadButton("Player", "action") if len(self._game.players) > 1 else None

        def mistake_button() -> PadButton:
            return PadButton("Mistake", "action", enabled=bool(self._summary and self._summary.mistakes))

        steps = [
            padded("Next move", partial(self._step, 1), ("right", "enter", "space"), "Next", "main"),
            padded("Previous move", partial(self._step, -1), ("left",), "Previous", "action"),
            Command("next-mistake", "Next mistake", partial(self._jump, 1), ("down",), button=mistake_button),
            Command("earlier-mistake", "Earlier mistake", partial(self._jump, -1), ("up",)),
        ]
        commands = [
            Command(
                "next-player",
                "Next player",
                self._next_player,
                ("tab",),
                rule_above=True,
                button=player_button,
            ),
            Command(
                "copy-link", "Copy link", partial(links.copy, self.study.shell, self._record), ("psion-y",)
            ),
        ]
        return [MenuCard("Review", [command._replace(repeats=True) for command in steps] + commands)]

    def back(self) -> None:
        if self._decision:
            self._go_to(_SUMMARY)
        else:
            super().back()

    def press_unbound(self, key: Key) -> None:
        if key.chord in ("home", "end"):
            self._go_to(len(self._ready.review.decisions) - 1 if key.chord == "end" else _SUMMARY)

    def situation(self) -> list[str]:
        subject, decision = self.subject, self._decision
        if decision is None:
            return [f"Review. {self._title}.", *self._ready.sentences()]
        before, move, better, cost = decision.before, decision.move, decision.better, decision.cost
        verdict = "the best."
        if self._ready.is_mistake(cost):
            verdict = f"which cost {subject.figure(cost, 2)}. Better: {subject.describe(better, before)}."
        position = subject.situation(subject.prepared(before))
        return [f"{self._heading}.", *position, f"Played: {subject.describe(move, before)}, {verdict}"]

    def sheets(self) -> list[Sheet]:
        return self.subject.sheets(self._decision.before if self._decision else self._game)

    def draw(self, lcd: Lcd) -> None:
        if self._summary is None:
            panels.draw_window(lcd, "Review", self._notes, [panels.BACK])
            message.draw_busy(lcd, "Busy")
        elif self._decision is None:
            mistake = [Hint("↓ First mistake", "down")] if self._summary.mistakes else []
            others = [Hint("Tab Next player", "tab", "Next player")] if len(self._game.players) > 1 else []
            foot = [Hint("→ Every move", "right"), *mistake, *others, panels.BACK]
            self._summary.draw(lcd, panels.draw_window(lcd, self._title, self._notes, foot), self._go_to)
        else:
            before, move, better = self._decision.before, self._decision.move, self._decision.better
            self.subject.draw_position(lcd, self.subject.prepared(before, move), better)
            panels.draw_moves(lcd, self.subject, before, self._heading, self._options, move)
            self._draw_strip(lcd, self.subject.aside_area)

    @property
    def _ready(self) -> Summary:
        if self._summary is None:
            raise Refused("The coach is still thinking")
        return self._summary

    @property
    def _decision(self) -> Decision[Any, Any] | None:
        return None if self._place == _SUMMARY else self._ready.review.decisions[self._place]

    @property
    def _title(self) -> str:
        game, seat = self._game, self._ready.seat
        if len(game.players) == 1:
            return f"A game of {game.scores[seat]} points"
        outcome = ", and won" if seat in game.winners else ""
        return f"{game.players[seat].name}: {game.scores[seat]:,} points{outcome}"

    @property
    def _notes(self) -> str:
        record = self._record
        marks = [f"{PRACTICE if record.practice else DAILY} {record.daily}"] if record.daily else record.marks
        return ", ".join([f"{self._game.rules.name} rules", *marks]).capitalize()

    @property
    def _heading(self) -> str:
        return f"Move {self._place + 1} of {len(self._ready.review.decisions)}"

    def _judge(self) -> Iterator[None]:
        judged = yield from review.review(self._game)
        seat = next((seat for seat, player in enumerate(self._game.players) if not player.computer), 0)
        self._summary = Summary(self.subject, self._game, judged, seat)

    def _rank(self, decision: Decision[Any, Any]) -> Iterator[None]:
        yield from kind_of(self._game).think(decision.before)
        self._options = kind_of(self._game).rank(decision.before)

    def _go_to(self, place: int) -> None:
        self._place = place
        self.task.stop()
        if decision := self._decision:
            # The other moves follow within a frame or two.
            move, better, cost, value = decision.move, decision.better, decision.cost, decision.value
            self._options = list({better: value, move: value - cost}.items())
            self.task.start(self._rank(decision))
        self.study.tell()

    def _step(self, way: int) -> None:
        if self._place + way >= len(self._ready.review.decisions):
            raise Refused("That was the last move")
        self._go_to(max(self._place + way, _SUMMARY))

    def _jump(self, way: int) -> None:
        further = [place for place in self._ready.mistakes[::way] if (place - self._place) * way > 0]
        if not further:
            name = f" by {self._game.players[self._ready.seat].name}" if len(self._game.players) > 1 else ""
            raise Refused(f"No {'later' if way > 0 else 'earlier'} mistake{name}")
        self._go_to(further[0])

    def _next_player(self) -> None:
        self._summary = self._ready._replace(seat=(self._ready.seat + 1) % len(self._game.players))
        self._go_to(_SUMMARY)

    def _draw_strip(self, lcd: Lcd, area: Rect) -> None:
        frames.PANEL.draw(lcd, area)
        panels.draw_hints(lcd, _STEP_HINTS, Rect(area.x + 1, area.bottom - 12, area.width - 2, 11))
        self._ready.draw_costs(lcd, area.with_height(area.height - 9), self._place, self._go_to)
