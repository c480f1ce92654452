"""What each kind of game supplies to the adviser: the work and the words of its coach and its tutor."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from psion_port.games.game import G, M
from psion_port.games.kind import Decision, GameKind
from psion_port.games.reason import Habit, Reason
from psion_port.games.slices import Slices
from psion_port.machine.dice import Dice
from psion_port.shell.app import Report

# The form that one game's advice takes on its screen: `Advice` in Yahtzee, and `BestMove` in Farkle.
A = TypeVar("A")


class Verdict(NamedTuple):
    """A verdict is what the tutor has to say about a move."""

    # The `tutor` field of `script`.
    report: Report
    headline: str
    # This names the better move, and is empty after a best one.
    better: str
    # The dice that the move was made with, which have left the screen.
    dice: Dice
    reason: Reason
    habit: Habit | None
    # One line for the small face, which has no dice.
    in_brief: str


class Coaching(ABC, Generic[G, M, A]):
    """Each kind of game has one of these, which works out and words what its coach and tutor say."""

    kind: GameKind[G, M, Any]
    # A cost in `script` is rounded to this many.
    decimal_places: int

    @abstractmethod
    def advise(self, game: G) -> Slices[A]: ...

    @abstractmethod
    def spell(self, advice: A, game: G) -> str: ...

    @abstractmethod
    def report(self, advice: A | None, game: G | None) -> Report:
        """Returns the `coach` field of `script`."""

    @abstractmethod
    def describe(self, move: M, game: G) -> str: ...

    @abstractmethod
    def cost_words(self, mistake: Decision[G, M]) -> str:
        """Returns what a mistake cost, with its unit."""

    def judge(self, before: G, move: M) -> Slices[Verdict]:
        decision, reason, habit = yield from self.kind.judge_with_reason(before, move)
        report: Report = {
            "cost": round(decision.cost, self.decimal_places) or 0,
            "better": self.kind.move_fields(decision.better),
            "win_cost": decision.win_cost and round(decision.win_cost, 6),
            "why": reason.sentence,
            "habit": habit and habit.id,
        }
        _, dice = self.kind.turn_and_dice(before)
        if not decision.is_mistake:
            return Verdict(report, "Best.", "", dice, reason, habit, "Tutor: best move.")
        better = f"Better: {self.describe(decision.better, before)}"
        name = reason.moves[0]
        in_brief = f"Tutor: -{self.kind.cost_figure(decision)}. Better: {name[0].lower()}{name[1:]}"
        return Verdict(report, f"Cost {self.cost_words(decision)}.", better, dice, reason, habit, in_brief)
