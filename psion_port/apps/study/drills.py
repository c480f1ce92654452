"""Positions to play again: the player's own costly mistakes, and dealt ones when none is due."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple

from psion_port.apps.shared.seating import RULE_NAMES
from psion_port.apps.study import deck, panels
from psion_port.apps.study.deck import Source
from psion_port.apps.study.screen import Screen, padded
from psion_port.games import Refused, drills, kinds
from psion_port.games.kind import Decision
from psion_port.games.record import Record, RecordError
from psion_port.games.slices import Slices
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui import frames, message
from psion_port.ui.commands import MenuCard
from psion_port.ui.font import SWISS8, SWISS11, write_to_fit
from psion_port.ui.hints import Hint
from psion_port.ui.sheet import Sheet

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study

# A drill that is missed comes back after this many others.
_GAP = 3
# An answer is as good as the best if it costs less than this share of a costly mistake.
_NEAR_ENOUGH = 0.1
_SEEDS_A_DAY = 10_000
_NEXT = Hint("Enter Next", "enter", "Next")


class _Drill(NamedTuple):
    source: Source
    position: Any
    origin: str


class Drills(Screen):
    name = "drills"

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._kind = kinds.named(study.kind)
        self._file = study.shell.saves.open(deck.FORMATS[study.kind])
        self._drill: _Drill | None = None
        self._options: panels.Options = ()
        self._answer: Decision[Any, Any] | None = None
        self._recent: deque[Source] = deque(maxlen=_GAP)
        self._seen: set[Source] = set()
        self._solved = self._tried = 0
        self._next()

    @property
    def game(self) -> Any:
        if self._drill is None:
            raise Refused("The coach is still thinking")
        return self._drill.position

    def set_aside(self, change: Callable[[Any], Any]) -> None:
        position = change(self.game)
        assert self._drill
        self._drill = self._drill._replace(position=position)
        self.study.notices.say(self.subject.keeping(position))

    def answer(self, move: Any) -> None:
        # The rules refuse an illegal move, with the reason.
        self.game.play(move, lambda dice: (1,) * dice)
        assert self._drill
        self._answer = self._kind.judge(self.game, move)
        self._tried, self._solved = self._tried + 1, self._solved + self._is_solved
        today = self.study.machine.clock.today()
        self._file.value = deck.after_answer(self._file.value, self._drill.source, self._is_solved, today)
        self.study.stage.renew()
        self.study.tell()

    def cards(self) -> list[MenuCard]:
        if self._answer:
            return [MenuCard("Drill", [padded("Next drill", self._next, ("enter",), "Next", "main")])]
        return self.subject.answer_cards(self) if self._drill else []

    def situation(self) -> list[str]:
        assert self._drill
        if self._answer:
            return [
                f"{self._verdict}.",
                *panels.tell_moves(self.subject, self.game, self._options),
                self._outlook,
            ]
        return [f"{self._drill.origin}.", *self.subject.situation(self.game), "What is the best move?"]

    def sheets(self) -> list[Sheet]:
        return self.subject.sheets(self.game) if self._drill else []

    def draw(self, lcd: Lcd) -> None:
        subject, area = self.subject, self.subject.aside_area
        if self._drill is None:
            panels.draw_window(lcd, "Drills", "", [panels.BACK])
            message.draw_busy(lcd, "Busy")
            return
        if self._answer:
            subject.draw_position(lcd, subject.prepared(self.game, self._answer.move), self._answer.better)
            panels.draw_moves(lcd, subject, self.game, self._verdict, self._options, self._answer.move)
            line, buttons = self._outlook, [_NEXT]
        else:
            subject.draw_position(lcd, self.game)
            how, buttons = subject.how_to_answer(self.game)
            panels.draw_note(lcd, subject.moves_area, "What is the best move?", "" if lcd.touch else how)
            line = self._drill.origin
        frames.PANEL.draw(lcd, area)
        words, row = area.inset(5, 2), Rect(area.x + 2, area.bottom - 22, area.width - 4, 19)
        write_to_fit(lcd, line, words.with_height(row.y - words.y), (SWISS11, SWISS8))
        panels.draw_buttons(lcd, [*buttons, panels.BACK], row)

    @property
    def _is_solved(self) -> bool:
        return self._answer is not None and self._answer.cost < self._kind.costly * _NEAR_ENOUGH

    @property
    def _verdict(self) -> str:
        if self._answer and not self._is_solved:
            return f"Costs {self.subject.figure(self._answer.cost, 2)}"
        return "Near enough" if self._answer and self._answer.cost else "Right"

    @property
    def _outlook(self) -> str:
        assert self._drill
        standing = self._file.value.get(self._drill.source)
        wait = deck.WAITS[standing.streak if standing else -1]
        back = "" if wait == deck.WAITS[-1] else f" Again in {wait} days." if wait else " Again soon."
        return f"{self._solved} of {self._tried} solved.{back}"

    def _next(self) -> None:
        self._drill = self._answer = None
        self.study.stage.renew()
        self.task.start(self._choose())

    def _choose(self) -> Iterator[None]:
        study = self.study
        today = study.machine.clock.today()
        seeds = count(today.toordinal() * _SEEDS_A_DAY)
        deals = (Source(True, seed, RULE_NAMES.index(study.rules.name)) for seed in seeds)
        due = iter(
            [each for each in deck.due(self._file.value, study.book, today) if each not in self._recent]
        )
        drill = None
        while drill is None:
            fresh = (deal for deal in deals if deal not in self._file.value and deal not in self._seen)
            drill = yield from self._find(next(due, None) or next(fresh))
        yield from self._kind.think(drill.position)
        self._options = self._kind.rank(drill.position)
        self._recent.append(drill.source)
        self._seen.add(drill.source)
        self._drill = drill._replace(position=self.subject.prepared(drill.position))

    def _find(self, source: Source) -> Slices[_Drill | None]:
        """None if a logged game turns out not to have the position."""
        if source.dealt:
            rules = self.subject.rule_sets[RULE_NAMES[source.place]]
            dealt = yield from drills.deal(self._kind, rules, source.number)
            return _Drill(
                source,
                dealt.before,
                "One that you missed" if source in self._file.value else "A dealt position",
            )
        book = self.study.book
        if source.number not in book.stamps:
            return None
        entry = book[book.stamps.index(source.number)]
        try:
            game = Record.from_text(entry.record).game
        except RecordError:
            return None
        if game.kind == self.study.kind:
            for before, _ in self._kind.moves_made(game):
                if len(before.history or ()) == source.place:
                    alone = sum(not player.computer for player in game.players) == 1
                    whose = "your" if alone else f"{before.player.name}'s"
                    return _Drill(source, before, f"From {whose} game of {entry.day}")
                yield
        return None
