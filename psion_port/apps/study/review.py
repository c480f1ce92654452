"""A game to step through: its summary first, then each decision with the position as it stood."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Generic

from psion_port.apps.shared import links
from psion_port.apps.study import panels
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.overview import Overview
from psion_port.apps.study.panels import Options
from psion_port.apps.study.screen import BACK, Screen, fixed_button
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.kind import Decision
from psion_port.games.record import DAILY, PRACTICE, Record, RecordError
from psion_port.games.review import review_game
from psion_port.games.slices import Slices
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames, message
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.hints import hint_for
from psion_port.ui.sheet import Sheet

_OVERVIEW = -1
_NEXT = Command("next-move", "Next move", chords=("right", "enter", "space"), repeats=True)
_PREVIOUS = Command("previous-move", "Previous move", chords=("left",), repeats=True)
_NEXT_MISTAKE = Command("next-mistake", "Next mistake", chords=("down",), repeats=True)
_EARLIER_MISTAKE = Command("earlier-mistake", "Earlier mistake", chords=("up",), repeats=True)
_NEXT_PLAYER = Command("next-player", "Next player", chords=("tab",), rule_above=True)
_STEP_HINTS = (
    hint_for(_PREVIOUS, "Back"),
    hint_for(_NEXT, "Next"),
    hint_for(_NEXT_MISTAKE, "Mistake"),
    hint_for(BACK, "Summary"),
)


class ReviewScreen(Screen, Generic[G, M, R]):
    name = "review"

    def __init__(self, desk: Desk[G, M, R], record: Record) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        if not self.kind.owns(record.game):
            raise Refused("This record is of the other game")
        self._record = record
        self._game: G = record.game
        self._overview: Overview[G, M, R] | None = None
        self._place = _OVERVIEW
        # The ranked moves are None until the coach has them.
        self._options: Options[M] | None = None

    @cached_property
    def record_text(self) -> str:
        """Returns the game's record, or nothing if the game is too long to have one."""
        try:
            return self._record.to_text()
        except RecordError:
            return ""

    def work(self) -> Slices[None] | None:
        if self._overview is None:
            return self._judge()
        return self._rank(self._decision) if self._decision and self._options is None else None

    def cards(self) -> list[MenuCard]:
        def player_button() -> PadButton | None:
            return PadButton("Player", "action") if len(self._game.players) > 1 else None

        def mistake_button() -> PadButton:
            return PadButton("Mistake", "action", enabled=bool(self._overview and self._overview.mistakes))

        commands = [
            _NEXT.doing(partial(self._step, 1), fixed_button("Next", "main")),
            _PREVIOUS.doing(partial(self._step, -1), fixed_button("Previous", "action")),
            _NEXT_MISTAKE.doing(partial(self._jump, 1), mistake_button),
            _EARLIER_MISTAKE.doing(partial(self._jump, -1)),
            _NEXT_PLAYER.doing(self._next_player, player_button),
            Command(
                "copy-link", "Copy link", partial(links.copy, self.desk.stage, self._record), ("psion-y",)
            ),
        ]
        return [MenuCard("Review", commands)]

    def step_back(self) -> bool:
        if self._decision is None:
            return False
        self._go_to(_OVERVIEW)
        return True

    def press_unbound(self, key: Key) -> None:
        if key.chord == "home":
            self._go_to(_OVERVIEW)
        elif key.chord == "end":
            self._go_to(len(self._ready.review.decisions) - 1)

    def situation(self) -> list[str]:
        subject, decision = self.subject, self._decision
        if decision is None:
            return [f"Review. {self._title}.", *self._ready.sentences()]
        before, move, better, cost = decision.before, decision.move, decision.better, decision.cost
        verdict = "the best."
        if self._ready.is_mistake(cost):
            verdict = f"which cost {self.kind.figure(cost, 2)}. Better: {subject.describe(better, before)}."
        position = subject.situation(subject.with_dice_of(before, None))
        return [f"{self._heading}.", *position, f"Played: {subject.describe(move, before)}, {verdict}"]

    def sheets(self) -> list[Sheet]:
        return self.subject.sheets(self._decision.before if self._decision else self._game)

    def draw(self, lcd: Lcd) -> None:
        if self._overview is None:
            panels.draw_window(lcd, "Review", self._notes, [panels.BACK_HINT])
            message.draw_busy(lcd, "Busy")
        elif self._decision is None:
            mistake = [hint_for(_NEXT_MISTAKE, "First mistake")] if self._overview.mistakes else []
            others = [hint_for(_NEXT_PLAYER)] if len(self._game.players) > 1 else []
            foot = [hint_for(_NEXT, "Every move"), *mistake, *others, panels.BACK_HINT]
            self._overview.draw(lcd, panels.draw_window(lcd, self._title, self._notes, foot), self._go_to)
        else:
            decision = self._decision
            before, move, better = decision.before, decision.move, decision.better
            # The other moves follow these two within a frame or so.
            options = self._options or list(
                {better: decision.value, move: decision.value - decision.cost}.items()
            )
            self.subject.draw_position(lcd, self.subject.with_dice_of(before, move), better)
            panels.draw_moves(lcd, self.subject, before, self._heading, options, move)
            self._draw_strip(lcd, self.subject.aside_area)

    @property
    def _ready(self) -> Overview[G, M, R]:
        if self._overview is None:
            raise Refused("The coach is still thinking")
        return self._overview

    @property
    def _decision(self) -> Decision[G, M] | None:
        return None if self._place == _OVERVIEW else self._ready.review.decisions[self._place]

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

    def _judge(self) -> Slices[None]:
        judged = yield from review_game(self.kind, self._game)
        seat = next((seat for seat, player in enumerate(self._game.players) if not player.computer), 0)
        self._overview = Overview(self.subject, self._game, judged, seat)

    def _rank(self, decision: Decision[G, M]) -> Slices[None]:
        yield from self.kind.think(decision.before)
        self._options = self.kind.rank(decision.before)

    def _go_to(self, place: int) -> None:
        self._place, self._options = place, None
        self.desk.changed()

    def _step(self, way: int) -> None:
        if self._place + way >= len(self._ready.review.decisions):
            raise Refused("That was the last move")
        self._go_to(max(self._place + way, _OVERVIEW))

    def _jump(self, way: int) -> None:
        further = [place for place in self._ready.mistakes[::way] if (place - self._place) * way > 0]
        if not further:
            name = f" by {self._game.players[self._ready.seat].name}" if len(self._game.players) > 1 else ""
            raise Refused(f"No {'later' if way > 0 else 'earlier'} mistake{name}")
        self._go_to(further[0])

    def _next_player(self) -> None:
        self._overview = replace(self._ready, seat=(self._ready.seat + 1) % len(self._game.players))
        self._go_to(_OVERVIEW)

    def _draw_strip(self, lcd: Lcd, area: Rect) -> None:
        frames.PANEL.draw(lcd, area)
        panels.draw_hints(lcd, _STEP_HINTS, Rect(area.x + 1, area.bottom - 12, area.width - 2, 11))
        self._ready.draw_costs(lcd, area.with_height(area.height - 9), self._place, self._go_to)
