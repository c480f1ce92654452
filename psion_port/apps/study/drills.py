"""Positions to play again: the player's own costly mistakes, and dealt ones when none is due."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Generic, NamedTuple

from psion_port.apps.shared.typed import Target
from psion_port.apps.study import deck, panels
from psion_port.apps.study.deck import Source
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.screen import Screen, fixed_button
from psion_port.apps.study.subject import Question
from psion_port.files.offers import counted
from psion_port.games import Refused, drills
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.kind import Advice, Decision
from psion_port.games.reason import Habit
from psion_port.games.record import Record
from psion_port.games.review import judged_moves
from psion_port.games.slices import Slices, finish
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import message
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.font import SWISS8, SWISS11, write_to_fit
from psion_port.ui.hints import hint_for
from psion_port.ui.readout import Readout

# A drill that is missed comes back after this many others.
_OTHERS_BETWEEN = 3
# An answer is as good as the best if it costs less than this share of a costly mistake.
_NEAR_ENOUGH = 0.1
_SEEDS_A_DAY = 10_000
# The high part of a deal's seed says which habit it is for, so that one that is missed can come back.
_SEEDS_A_HABIT = 1 << 48
_QUESTION = "What is the best move?"
_NEXT = Command("next-drill", "Next drill", chords=("enter",), button=fixed_button("Next", "main"))


class _Drill(NamedTuple, Generic[G]):
    source: Source
    position: G
    origin: str


@dataclass(frozen=True)
class _Answer(Generic[G, M]):
    decision: Decision[G, M]
    advice: Advice[M]
    habit: Habit | None


class Drills(Screen, Generic[G, M, R]):
    name = "drills"

    def __init__(
        self,
        desk: Desk[G, M, R],
        habit: Habit | None = None,
        own: Sequence[Source] = (),
        rules: R | None = None,
    ) -> None:
        """Given a habit, the screen drills only that: the player's own mistakes first, and then deals."""
        self._habit, self._own, self._rules = habit, own, rules
        self.desk, self.subject, self.kind = desk, desk.subject, desk.kind
        self._file = desk.shell.saves.open(deck.FORMATS[desk.kind.name])
        self._drill: _Drill[G] | None = None
        self._answer: _Answer[G, M] | None = None
        self._recent: deque[Source] = deque(maxlen=_OTHERS_BETWEEN)
        self._seen: set[Source] = set()
        self._solved = self._tried = 0

    def work(self) -> Slices[None] | None:
        return None if self._drill else self._choose()

    def cards(self) -> list[MenuCard]:
        if self._answer:
            figures = panels.why_command(self.desk.stage.show, self._answer.advice, self._answer.habit)
            return [MenuCard("Drill", [_NEXT.doing(self._next), figures])]
        if self._drill:
            return self.subject.answer_cards(
                Question(self._drill.position, self._set_aside, self._take_answer)
            )
        return []

    def situation(self) -> list[str]:
        if self._answer:
            rule = self._answer.advice.reason.rule_of_thumb
            return [
                f"{self._verdict}.",
                *panels.tell_moves(self.subject, self.drill.position, self._answer.advice),
                *([rule] if rule and not self._is_solved else []),
                self._score_and_wait,
            ]
        return [
            f"{self.drill.origin}.",
            *self.subject.situation(self.drill.position),
            self.subject.keeping(self.drill.position),
            _QUESTION,
        ]

    def target(self) -> Target[G] | None:
        return Target(self._drill.position, self._set_aside) if self._drill and not self._answer else None

    def readouts(self) -> list[Readout]:
        return self.subject.readouts(self.drill.position) if self._drill else []

    def draw(self, lcd: Lcd) -> None:
        subject, area = self.subject, self.subject.aside_area
        if self._drill is None:
            panels.draw_window(lcd, "Drills", "", [panels.BACK_HINT])
            message.draw_busy(lcd, "Busy")
            return
        if self._answer:
            position, move, advice = self.drill.position, self._answer.decision.move, self._answer.advice
            subject.draw_position(lcd, subject.with_dice_of(position, move), advice.best)
            panels.draw_moves(lcd, subject, position, self._verdict, advice, move)
            line, buttons = self._score_and_wait, [hint_for(_NEXT, "Next")]
        else:
            subject.draw_position(lcd, self.drill.position)
            how, buttons = subject.how_to_answer(self.drill.position)
            panels.draw_note(lcd, subject, _QUESTION, self._prompt(how, lcd.touch))
            # A phone repeats this in large type, where the reason will be.
            lcd.reason = " ".join([_QUESTION, *subject.situation(self.drill.position)])
            line = self._drill.origin
        words, row = area.inset(5, 2), Rect(area.x + 2, area.bottom - 22, area.width - 4, 19)
        write_to_fit(lcd, line, words.with_height(row.y - words.y), (SWISS11, SWISS8))
        panels.draw_buttons(lcd, [*buttons, panels.BACK_HINT], row)

    @property
    def drill(self) -> _Drill[G]:
        if self._drill is None:
            raise Refused("The coach is still thinking")
        return self._drill

    def _prompt(self, how: str, touch: bool) -> str:
        habit = f"Habit: {self._habit.name}. " if self._habit else ""
        return habit if touch else habit + how

    def _set_aside(self, position: G) -> None:
        self._drill = self.drill._replace(position=position)
        self.desk.notices.say(self.subject.keeping(position))

    def _take_answer(self, move: M) -> None:
        source, position, _ = self.drill
        # The rules refuse an illegal move, with the reason.
        self.kind.play(position, move, lambda dice: (1,) * dice)
        # The heavy work was done when the drill was chosen.
        decision, _, habit = finish(self.kind.judge_with_reason(position, move))
        self._answer = _Answer(decision, finish(self.kind.advise(position, move)), habit)
        self._tried, self._solved = self._tried + 1, self._solved + self._is_solved
        today = self.desk.machine.clock.today()
        self._file.value = deck.after_answer(self._file.value, source, self._is_solved, today)
        self.desk.stage.renew()
        self.desk.changed()

    @property
    def _is_solved(self) -> bool:
        return self._answer is not None and self._answer.decision.gravity < _NEAR_ENOUGH

    @property
    def _verdict(self) -> str:
        if self._answer and not self._is_solved:
            return f"Costs {self.kind.cost_figure(self._answer.decision)}"
        return "Near enough" if self._answer and self._answer.decision.is_mistake else "Right"

    @property
    def _score_and_wait(self) -> str:
        schedule, source = self._file.value, self.drill.source
        wait = deck.days_to_wait(schedule, source, self.desk.machine.clock.today())
        solved = f"{self._solved} of {self._tried} solved."
        if source not in schedule or wait == deck.WAITS[-1]:
            return solved
        return f"{solved} Again in {counted(wait, 'day')}." if wait else f"{solved} Again soon."

    def _next(self) -> None:
        self._drill = self._answer = None
        self.desk.stage.renew()
        self.desk.changed()

    def _choose(self) -> Slices[None]:
        desk = self.desk
        today = desk.machine.clock.today()
        habit_number = self.kind.habits.index(self._habit) + 1 if self._habit else 0
        seeds = count(habit_number * _SEEDS_A_HABIT + today.toordinal() * _SEEDS_A_DAY)
        deals = (Source(True, seed, self.kind.rules_number(self._rules or desk.rules)) for seed in seeds)
        due = iter([each for each in self._due(today) if each not in self._recent])
        drill = None
        while drill is None:
            fresh = (deal for deal in deals if deal not in self._file.value and deal not in self._seen)
            source = next(due, None) or next(fresh)
            drill = yield from self._find(source)
            if drill is None:
                # Its turn has been corrected, say. Study's first screen must stop counting it as due.
                self._file.value = deck.put_off(self._file.value, source, today)
        yield from self.kind.explain(drill.position)
        self._recent.append(drill.source)
        self._seen.add(drill.source)
        self._drill = drill._replace(position=self.subject.with_dice_of(drill.position, None))

    def _due(self, today: date) -> list[Source]:
        due = deck.due(self._file.value, self.desk.log.book, today)
        if self._habit is None:
            return due
        missed = [source for source in due if source in self._seen]
        unasked = [source for source in self._own if source not in self._seen]
        return missed + [each for each in unasked if not deck.days_to_wait(self._file.value, each, today)]

    def _deal(self, rules: R, seed: int) -> Slices[Decision[G, M]]:
        habit_number = seed // _SEEDS_A_HABIT
        if 0 < habit_number <= len(self.kind.habits):
            return drills.deal_for(self.kind, rules, seed, self.kind.habits[habit_number - 1])
        return drills.deal(self.kind, rules, seed)

    def _find(self, source: Source) -> Slices[_Drill[G] | None]:
        """Returns a source's drill, or None if a logged game turns out to have no mistake there."""
        if not source.dealt:
            return (yield from self._find_in_log(source))
        dealt = yield from self._deal(self.kind.numbered_rules(source.place), source.number)
        origin = "One that you missed" if source in self._file.value else "A dealt position"
        return _Drill(source, dealt.before, origin)

    def _find_in_log(self, source: Source) -> Slices[_Drill[G] | None]:
        book = self.desk.log.book
        if source.number not in book.stamps:
            return None
        entry = book[book.stamps.index(source.number)]
        try:
            game = Record.from_text(entry.record).game
        except RecordError:
            return None
        if not self.kind.owns(game):
            return None
        for before, move in judged_moves(self.kind, game):
            if len(before.history or ()) == source.place:
                yield from self.kind.think(before)
                # An older log may list a move that cost points and was best for the win.
                if not self.kind.judge(before, move).is_mistake:
                    return None
                alone = sum(not player.computer for player in game.players) == 1
                whose = "your" if alone else f"{game.players[before.current].name}'s"
                return _Drill(source, before, f"From {whose} game of {entry.day}")
            yield
        return None
