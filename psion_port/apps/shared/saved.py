"""What every game's saved state has in common."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, Self, TypeVar

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import merge_fields
from psion_port.games.game import G, computer_has_moved
from psion_port.games.record import Record
from psion_port.games.seats import Level

OWNER_LENGTH = 16
# The kinds of help that a game may have had, in the order of their bits.
MARKS = COACH, TUTOR, UNDO = "coach", "tutor", "undo"
# Names, each with its number of wins.
Wins = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Play(Generic[G]):
    """A play is a game and all that belongs to it. Two windows never mix the parts of two."""

    game: G | None = None
    marks: frozenset[str] = frozenset()
    # The game that this one took the place of. Undo brings it back, until a person has moved in this one.
    replaced: Self | None = None
    # This is the lowest level at which COMPUTER has played in it.
    level: Level = field(default=Level.EASY, kw_only=True)
    # The tally before this game.
    earlier_wins: Wins = field(default=(), kw_only=True)
    # After an undo, this is the game as far as it had come, which redo leads back to.
    furthest: G | None = field(default=None, kw_only=True)

    def record(self) -> Record:
        assert self.game is not None
        return Record(self.game, COACH in self.marks, TUTOR in self.marks, level=self.level)

    def level_after_move(self, level: Level) -> Level:
        """Returns the game's level once the next move is made, with COMPUTER now at this one."""
        game = self.game
        if game is None or not computer_has_moved(game):
            return level
        return min(self.level, level) if game.player.computer else self.level

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.game.players] if self.game else []

    @property
    def under_way(self) -> bool:
        return self.game is not None and self.game.begun and not self.game.over

    @property
    def finished(self) -> Self | None:
        """Returns the last finished game, or None."""
        return next((play for play in (self, self.replaced) if play and play.game and play.game.over), None)

    def followed_by(self, game: G, earlier_wins: Wins = ()) -> Self:
        """Returns the play of a new game. It replaces this one, unless nobody has moved in this one."""
        is_worth_keeping = self.game is not None and (self.game.begun or len(self.game.players) > 1)
        replaced = self.replaced or (self if is_worth_keeping else None)
        return type(self)(game, replaced=replaced, earlier_wins=earlier_wins)


class AnySaved(Protocol):
    """Each game's `save.py` has a named tuple, `Saved`, with at least these fields."""

    @property
    def coach(self) -> bool: ...

    @property
    def tutor(self) -> bool: ...

    @property
    def level(self) -> Level:
        """Returns how well COMPUTER plays, where it has a seat."""

    @property
    def play(self) -> Play[Any]: ...

    @property
    def names_given(self) -> list[str]:
        """Returns every name in the file, for name fields to offer."""

    def _replace(self, *args: Any, **changes: Any) -> Self: ...


S = TypeVar("S", bound=AnySaved)


def merge(base: S, mine: S, theirs: S) -> S:
    """Merges two windows' states. If both changed the game, one under way on the drive is never replaced."""
    merged = merge_fields(base, mine, theirs)
    only_dealt = not (mine.play.game and mine.play.game.begun)
    if theirs.play != base.play and (theirs.play.under_way or only_dealt):
        return merged._replace(play=theirs.play)
    return merged


def owner_of(saved: AnySaved) -> str:
    """Returns the registered name, which only a program's first file holds."""
    return getattr(saved, "owner", "")


def game_under_way(saved: AnySaved) -> object:
    return saved.play.game if saved.play.under_way else None


def write_marks(writer: BitWriter, marks: frozenset[str]) -> None:
    writer.number(1, *(mark in marks for mark in MARKS))


def read_marks(reader: BitReader, count: int = len(MARKS)) -> frozenset[str]:
    return frozenset(mark for mark in MARKS[:count] if reader.number(1))
