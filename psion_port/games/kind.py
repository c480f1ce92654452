"""All that shared code may know about a game. Each game declares one `GameKind`, in its own folder.

A value is what the coach plays for: a mean final score in Yahtzee, and a chance of winning in Farkle.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeGuard

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games import Refused
from psion_port.games.game import AnyGame, AnyMove, AnyRules, G, M, R
from psion_port.games.history import Chosen
from psion_port.games.reason import Habit, Reason
from psion_port.games.seats import Level, Player
from psion_port.games.slices import Slices
from psion_port.games.steps import Outline
from psion_port.machine.dice import Dice, Throw

# One value for each seat.
Values = tuple[float, ...]
# A move that gives up this much of the chance of winning is worth a drill.
COSTLY_CHANCE = 0.01


@dataclass(frozen=True)
class Decision(Generic[G, M]):
    """A decision is a move, judged against the coach's."""

    before: G
    move: M
    # The coach's move, which may be the one that was made.
    better: M
    # What the move gives up against the one of most value.
    cost: float
    # The position's value to its player.
    value: float
    # How bad the move is, on a scale where 1 is worth a drill.
    gravity: float
    # Where the chance of winning decides instead: the better move's, and what this one gives up.
    win: float | None = None
    win_cost: float | None = None

    @property
    def is_mistake(self) -> bool:
        """Says whether the move cost anything. One that is best for the win is no mistake."""
        return (self.cost if self.win_cost is None else self.win_cost) > 0

    @property
    def seat(self) -> int:
        return self.before.current


@dataclass(frozen=True)
class Advice(Generic[M]):
    """Advice is all that the coach has to show of one position."""

    # Each legal move's value, best first.
    values: Mapping[M, float]
    # Each move's chance of winning, where that and not the value ranks them.
    wins: Mapping[M, float] | None
    reason: Reason

    @property
    def best(self) -> M:
        return next(iter(self.values))


class GameKind(ABC, Generic[G, M, R]):
    """A kind has one game's rules, coach, COMPUTER, record and words. It is typed by game, move and rules."""

    # The name is the one in commands and file names, and the title is the one on the screen.
    name: str
    title: str
    # Saved files hold places in this, so it may grow only at its end. The first is the original.
    rule_sets: Mapping[str, R]
    player_counts: range
    has_bonus = False
    # A move that costs this much is worth a drill.
    costly: float
    # The kinds of mistake. Saved drills hold places in this, so it may grow only at its end.
    habits: Sequence[Habit]
    # A value is shown multiplied by the scale, and followed by the unit.
    scale = 1
    unit = ""

    # Playing.

    @property
    def rule_names(self) -> tuple[str, ...]:
        return tuple(self.rule_sets)

    def limits(self, rules: R) -> Sequence[int]:
        """Returns the scores that a game may be played to, lowest first, if it is a race."""
        return ()

    def limit_of(self, game: G) -> int:
        return 0

    def rules_number(self, rules: R) -> int:
        """Returns the number that stands for some rules in a saved drill. It may be of any size."""
        return self.rule_names.index(rules.name)

    def numbered_rules(self, number: int) -> R:
        """Returns the rules that have this number. Raises `Damaged` if none have."""
        require(number < len(self.rule_sets))
        return self.rule_sets[self.rule_names[number]]

    @abstractmethod
    def owns(self, game: AnyGame) -> TypeGuard[G]:
        """Says whether a game is of this kind."""

    @abstractmethod
    def start(self, players: tuple[Player, ...], rules: R, limit: int, throw: Throw) -> G:
        """Returns a new game. One that is no race ignores the limit."""

    @abstractmethod
    def play(self, game: G, move: M, throw: Throw) -> G:
        """Returns the game after a move, or raises `Refused`."""

    @abstractmethod
    def prepared(self, game: G, move: M) -> G:
        """Returns the game with a move's dice set aside, and the move not yet made."""

    @abstractmethod
    def turn_is_new(self, game: G) -> bool:
        """Says whether the player to move has done nothing yet in this turn."""

    def is_choice(self, game: G) -> bool:
        """Says whether the next move is a decision, as Farkle's first throw of a turn is not."""
        return True

    def forced_move(self, game: G) -> M | None:
        """Returns the next move of a game in play if it is no choice, and otherwise None."""
        return None

    def as_judged(self, before: G, move: M) -> G:
        """Returns the position from which a move is judged, which is nearly always the one before it."""
        return before

    def earned_bonus(self, game: G, seat: int) -> bool:
        return False

    def labels(self, game: G) -> list[str]:
        """Returns the labels that the game itself holds, such as "undo"."""
        return []

    @abstractmethod
    def as_thrown(self, game: G) -> G:
        """Returns the game with its dice set aside as the last throw left them."""

    def moves_made(self, game: G) -> Iterator[tuple[G, M]]:
        """Yields each move of a game, with the position from which it is judged. A called turn has none."""
        if game.history is None:
            raise Refused("This game was not recorded from its start")
        for before, step in game.history.forwards():
            if isinstance(step, Chosen):
                yield self.as_judged(self.as_thrown(before), step.move), step.move

    # The coach and COMPUTER. Sliced work may be dropped at any point.

    @abstractmethod
    def think(self, game: G) -> Slices[None]:
        """Does the heavy work of `rank` and `judge`."""

    @abstractmethod
    def rank(self, game: G) -> Sequence[tuple[M, float]]:
        """Returns every legal move with its value, best first."""

    def thinks_long(self, game: G) -> bool:
        """Says whether `think` may take far longer than a frame, so that nothing must wait for it."""
        return False

    def win_chances(self, game: G) -> Mapping[M, float] | None:
        """Returns each legal move's chance of winning, where that and not the value ranks the moves."""
        return None

    def judge(self, before: G, move: M) -> Decision[G, M]:
        """Weighs a legal move against the best one."""
        values, chances = dict(self.rank(before)), self.win_chances(before)
        better, value = next(iter(values)), max(values.values())
        cost = value - values[move]
        if chances is None:
            return Decision(before, move, better, cost, value, cost / self.costly)
        win, win_cost = chances[better], chances[better] - chances[move]
        return Decision(before, move, better, cost, value, win_cost / COSTLY_CHANCE, win, win_cost)

    @abstractmethod
    def explain(self, game: G, made: M | None = None) -> Slices[Reason]:
        """Returns why the best move is best, against the move that was made or else the obvious one."""

    def advise(self, game: G, made: M | None = None) -> Slices[Advice[M]]:
        reason = yield from self.explain(game, made)
        return Advice(dict(self.rank(game)), self.win_chances(game), reason)

    def judge_with_reason(self, before: G, move: M) -> Slices[tuple[Decision[G, M], Reason, Habit | None]]:
        """Returns a move as judged, the reason for the better one, and the habit behind any mistake."""
        reason = yield from self.explain(before, move)
        decision = self.judge(before, move)
        return decision, reason, (yield from self.habit_of(decision)) if decision.is_mistake else None

    @abstractmethod
    def habit_of(self, mistake: Decision[G, M]) -> Slices[Habit]:
        """Returns the kind of a mistake."""

    def yardstick(self, game: G) -> dict[Level, float]:
        """Returns the mean value that Easy and Good lose in a game like this one, if it is known."""
        return {}

    def is_estimate(self, game: G) -> bool:
        """Says whether the coach's values for this game are short of exact."""
        return False

    @abstractmethod
    def outlook(self, game: G, value: float) -> Values:
        """Returns each seat's value, given that of the player to move."""

    @abstractmethod
    def values_between_turns(self, game: G) -> Values | None:
        """Returns each seat's value before a turn's first throw or at the end, and None within a turn."""

    @abstractmethod
    def computer_move(self, game: G, level: Level) -> Slices[M]:
        """Returns COMPUTER's move. Only the Perfect level reads the solution."""

    # Dealt drills. They are saved as seeds, so a seed must keep its position.

    @abstractmethod
    def drill_game(self, rules: R, throw: Throw, habit: Habit | None = None) -> G:
        """Returns the new game from which a drill is dealt, perhaps for one habit."""

    @abstractmethod
    def tempting_move(self, game: G, stopping: bool) -> Slices[M | None]:
        """Returns the obvious move, if it is of the sort wanted: one that stops, or one that rolls on."""

    # The game's own part of a record, which docs/file-formats.md lays out.

    def record_version(self, game: G) -> int:
        """Returns the first version of the record that could hold this game's own part."""
        return 1

    @abstractmethod
    def write_record(self, writer: BitWriter, game: G, version: int) -> None: ...

    @abstractmethod
    def read_record(self, reader: BitReader, outline: Outline) -> G:
        """Replays the game. Raises `Damaged` or `Refused`."""

    # Words.

    @abstractmethod
    def turn_and_dice(self, game: G) -> tuple[int, Dice]:
        """Returns which turn this is for the player to move, from 1, and the dice on the table."""

    def spell_place(self, game: G) -> str:
        """Returns how far a game has come, as `review` prints it."""
        turn, _ = self.turn_and_dice(game)
        return f"turn {turn}"

    @abstractmethod
    def spell(self, move: M) -> str:
        """Returns a move in plain text, as `review` prints it."""

    @abstractmethod
    def move_fields(self, move: M) -> object:
        """Returns a move as `script` and `review` write it in JSON."""

    def figure(self, value: float, places: int = 1) -> str:
        """Returns a value or a cost as it is shown."""
        return f"{value * self.scale:.{places}f}{self.unit}"

    def cost_figure(self, decision: Decision[G, M]) -> str:
        """Returns what a mistake gave up, as it is shown."""
        if decision.win_cost is not None:
            return f"{max(decision.win_cost, 0.0001):.2%}"
        return self.figure(max(decision.cost, 0.01 / self.scale), 2)

    def gap_figure(self, advice: Advice[M], move: M) -> str:
        """Returns how far a move is behind the best, as a list of moves shows it."""
        if move == advice.best:
            return "best"
        if advice.wins is None:
            return f"-{self.figure(advice.values[advice.best] - advice.values[move], 2)}"
        gap = advice.wins[advice.best] - advice.wins[move]
        return f"-{max(gap, 0.0001):.2%}" if gap else "as good"


# The kind of a game that was looked up by name. Its games, moves and rules go back only to itself.
UnknownKind = GameKind[AnyGame, AnyMove, AnyRules]
