"""A game's history: every throw, choice and change, each with the position that came before it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from psion_port.games.seats import Player
from psion_port.machine.dice import Dice

# For each die, whether it is set aside.
Kept = tuple[bool, ...]
# The game that a history belongs to.
P = TypeVar("P")


class Thrown(NamedTuple):
    """This step is a whole throw. Real dice become one when their last face is typed."""

    seat: int
    dice: Dice


class Chosen(NamedTuple):
    """This step is a move as it was made. Of equal dice, only `kept` tells which ones stayed."""

    kept: Kept
    move: Any


@dataclass(frozen=True)
class Called:
    """The player to move has ended a turn by giving its points, and in Yahtzee its box."""

    points: int
    box: int | None = None


@dataclass(frozen=True)
class Corrected:
    """The turn at this place on the sheet has other points, or another box."""

    place: int
    points: int
    box: int | None = None


@dataclass(frozen=True)
class Added:
    """A latecomer has taken the last seat, or a leaver of the same name has come back."""

    player: Player


@dataclass(frozen=True)
class Removed:
    seat: int


@dataclass(frozen=True)
class Renamed:
    seat: int
    name: str


@dataclass(frozen=True)
class Skipped:
    """The turn has gone to the next seat."""


@dataclass(frozen=True)
class Finished:
    """The game has been ended early."""


# A change is whatever a scorekeeper does that is not a throw or a choice of dice.
Change = Called | Corrected | Added | Removed | Renamed | Skipped | Finished
Step = Thrown | Chosen | Change


class History(Generic[P]):
    """A history iterates as its steps, oldest first.

    It holds only the last step and the game before that, whose own history is one step shorter. So adding a
    step and taking one back cost the same however long the game is.
    """

    __slots__ = "_last", "_length", "_opening", "acts", "has_calls", "has_changes", "written"

    def __init__(self) -> None:
        self._last: tuple[P, Step] | None = None
        self._opening: P | None = None
        self._length = 0
        # The number of steps that are not throws.
        self.acts = 0
        self.has_calls = self.has_changes = False
        # The record's writer keeps its bits for some histories here, by the record's version.
        self.written: dict[int, Any] = {}

    def then(self, before: P, step: Step) -> History[P]:
        """Returns this history, which is that of `before`, with one more step."""
        longer: History[P] = History()
        longer._last, longer._opening = (before, step), self._opening or before
        longer._length, longer.acts = self._length + 1, self.acts + (not isinstance(step, Thrown))
        longer.has_calls = self.has_calls or isinstance(step, Called)
        longer.has_changes = self.has_changes or not isinstance(step, Thrown | Chosen)
        return longer

    @property
    def last(self) -> tuple[P, Step]:
        """Returns the game before the last step, and that step. The history must have one."""
        assert self._last is not None
        return self._last

    @property
    def opening(self) -> P | None:
        """Returns the game before the first step, or None if there has been no step."""
        return self._opening

    def backwards(self) -> Iterator[tuple[P, Step]]:
        """Yields each step, newest first, with the game as it stood before it."""
        history = self
        while history._last:
            yield history._last
            history = history._last[0].history  # type: ignore[attr-defined]

    def forwards(self) -> list[tuple[P, Step]]:
        return list(self.backwards())[::-1]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Step]:
        return (step for _, step in self.forwards())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, History) and len(self) == len(other) and list(self) == list(other)
