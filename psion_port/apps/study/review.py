"""A game to step through: who won, each player's summary, and then each decision as it stood."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Generic

from psion_port.apps.shared import links, standings
from psion_port.apps.shared.commands import COPY_LINK
from psion_port.apps.shared.summary import Summary, SummaryWords
from psion_port.apps.study import cost_strip, panels, review_results
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import BACK, Screen
from psion_port.files.offers import counted
from psion_port.games import Refused
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.kind import Advice, Decision
from psion_port.games.reason import Habit
from psion_port.games.record import Record
from psion_port.games.review import is_cut_short, review_game
from psion_port.games.slices import Slices
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui import message
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.font import SWISS8, write
from psion_port.ui.hints import hint_for
from psion_port.ui.readout import Readout

_SUMMARY = -1
_HABIT_HEIGHT = 9
_ESTIMATE = "The costs are estimates."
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


@dataclass(frozen=True)
class _Explained(Generic[G, M]):
    place: int
    decision: Decision[G, M]
    advice: Advice[M]
    habit: Habit | None


class ReviewScreen(Screen, Generic[G, M, R]):
    name = "review"

    def __init__(self, desk: Desk[G, M, R], record: Record) -> None:
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        if not self.kind.owns(record.game):
            raise Refused("This record is of another game")
        self._record = record
        self._game: G = record.game
        self._summary: Summary[G, M] | None = None
        # This is the place of the decision on show, or _SUMMARY.
        self._place = _SUMMARY
        self._has_results = len(record.game.players) > 1
        # The page before the decisions is everyone's results, and not one player's summary.
        self._at_results = self._has_results
        # What the coach says of a decision stays up until it has the next one's, so nothing flickers.
        self._explained: _Explained[G, M] | None = None

    @cached_property
    def record_text(self) -> str:
        """Returns the game's record, or nothing if the game is too long to have one."""
        try:
            return self._record.to_text()
        except RecordError:
            return ""

    def work(self) -> Slices[None] | None:
        if self._summary is None:
            return self._judge()
        return self._explain(self._decision) if self._decision and not self._current else None

    def cards(self) -> list[MenuCard]:
        def player_button() -> PadButton | None:
            return PadButton("Player", "action") if self._has_results else None

        def previous_button() -> PadButton:
            return PadButton("Previous", "main", enabled=self._place != _SUMMARY)

        def next_button() -> PadButton:
            return PadButton("Next", "main", enabled=bool(self._summary and self._summary.review.decisions))

        def mistake_button() -> PadButton:
            return PadButton("Mistake", "action", enabled=bool(self._summary and self._summary.mistakes))

        commands = [
            _PREVIOUS.doing(partial(self._step, -1), previous_button),
            _NEXT.doing(partial(self._step, 1), next_button),
            _NEXT_MISTAKE.doing(partial(self._jump, 1), mistake_button),
            _EARLIER_MISTAKE.doing(partial(self._jump, -1)),
            _NEXT_PLAYER.doing(self._next_player, player_button),
            COPY_LINK.doing(partial(links.copy, self.desk.stage, self._record)),
        ]
        advice, habit = (self._current.advice, self._current.habit) if self._current else (None, None)
        return [MenuCard("Review", [*commands, panels.why_command(self.desk.stage.show, advice, habit)])]

    def step_back(self) -> bool:
        if self._decision:
            self._go_to(_SUMMARY)
        elif self._has_results and not self._at_results:
            self._go_to_first_page()
        else:
            return False
        return True

    def press_unbound(self, key: Key) -> None:
        if key.chord == "home":
            self._go_to_first_page()
        elif key.chord == "end":
            self._go_to(len(self._ready.review.decisions) - 1)

    def situation(self) -> list[str]:
        subject, decision = self.subject, self._decision
        if decision is None:
            summary = self._ready
            estimate = [_ESTIMATE] if summary.review.estimate else []
            if self._at_results:
                return [f"Review. {standings.lead(self._game)}.", *review_results.spell(summary), *estimate]
            count = [f"Mistakes: {len(summary.mistakes)}."] if summary.review.curve else []
            return [f"Review. {self._title}.", *summary.spell_sums(), *estimate, *count]
        before, move, better = decision.before, decision.move, decision.better
        verdict = "the best."
        if self._ready.is_mistake(decision):
            verdict = (
                f"which cost {self.kind.cost_figure(decision)}. Better: {subject.describe(better, before)}."
            )
        position = subject.situation(subject.with_dice_of(before, None))
        if explained := self._current:
            verdict += f" {explained.advice.reason.sentence}"
            verdict += f" Habit: {explained.habit.name}." if explained.habit else ""
        played = f"Played: {subject.describe(move, before)}, {verdict}"
        return [f"{self._heading(self._place)}.", *position, played]

    def readouts(self) -> list[Readout]:
        if self._decision:
            return self.subject.readouts(self._decision.before)
        results = [review_results.readout(self._summary)] if self._summary and self._has_results else []
        return [*self.subject.readouts(self._game), *results]

    def draw(self, lcd: Lcd) -> None:
        if self._summary is None:
            panels.draw_window(lcd, "Review", self._notes, [panels.BACK_HINT])
            message.draw_busy(lcd, "Busy")
        elif self._decision is None or self._explained is None:
            self._draw_summary(lcd, self._summary)
        else:
            explained = self._explained
            before, move, advice = explained.decision.before, explained.decision.move, explained.advice
            self.subject.draw_position(lcd, self.subject.with_dice_of(before, move), advice.best)
            panels.draw_moves(lcd, self.subject, before, self._heading(explained.place), advice, move)
            self._draw_strip(lcd, self.subject.aside_area, explained.habit)

    @property
    def _ready(self) -> Summary[G, M]:
        if self._summary is None:
            raise Refused("The coach is still thinking")
        return self._summary

    @property
    def _decision(self) -> Decision[G, M] | None:
        return None if self._place == _SUMMARY else self._ready.review.decisions[self._place]

    @property
    def _title(self) -> str:
        game, seat = self._game, self._ready.seat
        points = counted(game.scores[seat], "point")
        if len(game.players) == 1:
            return f"A game of {points}"
        outcome = ", and won" if seat in game.winners else ", and left" if seat in game.leavers else ""
        return f"{game.players[seat].name}: {points}{outcome}"

    @property
    def _notes(self) -> str:
        labels = panels.spell_labels(self._record.labels, is_cut_short(self._game))
        notes = ", ".join([f"{self._game.rules.name} rules", *labels]).capitalize()
        return f"{notes} {self._record.daily}" if self._record.daily else notes

    @property
    def _current(self) -> _Explained[G, M] | None:
        """Returns what the coach says of the decision in hand, once it knows."""
        return self._explained if self._explained and self._explained.place == self._place else None

    def _heading(self, place: int) -> str:
        return f"Move {place + 1} of {len(self._ready.review.decisions)}"

    def _judge(self) -> Slices[None]:
        judged = yield from review_game(self.kind, self._game)
        seat = next((seat for seat, player in enumerate(self._game.players) if not player.computer), 0)
        words = SummaryWords(
            self.kind, self.subject.describe, self.subject.value_name, self.subject.start_name
        )
        self._summary = Summary(words, self._game, judged, seat)

    def _explain(self, decision: Decision[G, M]) -> Slices[None]:
        advice = yield from self.kind.advise(decision.before, decision.move)
        habit = (yield from self.kind.habit_of(decision)) if self._ready.is_mistake(decision) else None
        self._explained = _Explained(self._place, decision, advice, habit)

    def _go_to(self, place: int) -> None:
        self._place = place
        if place == _SUMMARY:
            self._explained = None
        self.desk.changed()

    def _step(self, way: int) -> None:
        if self._place + way >= len(self._ready.review.decisions):
            raise Refused("That was the last move" if self._decision else "This game has no move to judge")
        self._go_to(max(self._place + way, _SUMMARY))

    def _jump(self, way: int) -> None:
        further = [place for place in self._ready.mistakes[::way] if (place - self._place) * way > 0]
        if not further:
            name = f" by {self._game.players[self._ready.seat].name}" if len(self._game.players) > 1 else ""
            raise Refused(f"No {'later' if way > 0 else 'earlier'} mistake{name}")
        self._go_to(further[0])

    def _next_player(self) -> None:
        leaves_results = self._at_results and self._decision is None
        self._show_player((self._ready.seat + (not leaves_results)) % len(self._game.players))

    def _show_player(self, seat: int) -> None:
        self._summary, self._at_results = replace(self._ready, seat=seat), False
        self._go_to(_SUMMARY)

    def _go_to_first_page(self) -> None:
        self._at_results = self._has_results
        self._go_to(_SUMMARY)

    def _draw_summary(self, lcd: Lcd, summary: Summary[G, M]) -> None:
        mistake = [hint_for(_NEXT_MISTAKE, "First mistake")] if summary.mistakes else []
        others = [hint_for(_NEXT_PLAYER, "Each player" if self._at_results else "Next player")]
        first = [hint_for(_NEXT, "First move")] if summary.review.decisions else []
        foot = [*first, *mistake, *others * self._has_results, panels.BACK_HINT]
        if self._at_results:
            body = panels.draw_window(lcd, standings.lead(self._game), self._notes, foot)
            review_results.draw(lcd, body, summary, self._show_player)
        else:
            summary.draw(lcd, panels.draw_window(lcd, self._title, self._notes, foot), self._go_to)

    def _draw_strip(self, lcd: Lcd, area: Rect, habit: Habit | None) -> None:
        panels.draw_hints(lcd, _STEP_HINTS, Rect(area.x + 1, area.bottom - 12, area.width - 2, 11))
        write(lcd, f"Habit: {habit.name}" if habit else "", area.inset(4, 2).row(0, _HABIT_HEIGHT), SWISS8)
        strip = area.moved(0, _HABIT_HEIGHT).with_height(area.height - _HABIT_HEIGHT - 9)
        cost_strip.draw(lcd, strip, self._ready, self._place, self._go_to)
