"""What a game of Yahtzee and a game of Farkle have in common: a table, moves, and a history."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from psion_port.games import Refused
from psion_port.games.seats import Player
from psion_port.machine.dice import FACES, Dice

# For each die, whether it is set aside.
Kept = tuple[bool, ...]


class AnyMove(Protocol):
    @property
    def keep(self) -> Dice:
        """Returns the faces that the move sets aside."""


M = TypeVar("M", bound=AnyMove)
M_co = TypeVar("M_co", bound=AnyMove, covariant=True)


class Thrown(NamedTuple):
    seat: int
    dice: Dice


class Chosen(NamedTuple, Generic[M_co]):
    """This step is a move as it was made. Of equal dice, only `kept` tells which ones stayed."""

    kept: Kept
    move: M_co


# It is None for a game that was rebuilt from a bare position.
History = tuple[Thrown | Chosen[M_co], ...] | None


class AnyRules(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def signature(self) -> str:
        """Returns the text whose checksum names these rules' solution. It must never change."""


class AnyGame(Protocol):
    kind: ClassVar[str]

    @property
    def rules(self) -> AnyRules: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def current(self) -> int: ...

    @property
    def player(self) -> Player: ...

    @property
    def begun(self) -> bool:
        """Says whether a first move has been made."""

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Returns the winners' seats, and none until the game is over."""

    @property
    def history(self) -> History[AnyMove]: ...

    @property
    def real(self) -> bool:
        """Says whether its people throw real dice."""

    @property
    def wanted(self) -> int:
        """Returns how many faces of the last throw are still to be typed. No move is made until none are."""

    @property
    def typed(self) -> Dice:
        """Returns the faces typed so far, while more are wanted."""

    def with_real_dice(self, real: bool = True) -> Self: ...

    def with_typed(self, faces: Dice) -> Self:
        """Gives these faces to the throw that is wanted, from the left, in place of any typed before."""

    def unthrown(self) -> Self:
        """Returns the game with the throw that was its last step made blank."""

    def keep(self, kept: Kept) -> Self:
        """Sets just these dice aside, which is not yet a move."""


G = TypeVar("G", bound=AnyGame)
R = TypeVar("R", bound=AnyRules)


def extended(history: History[M], *steps: Thrown | Chosen[M]) -> History[M]:
    return None if history is None else history + steps


def computer_has_moved(game: AnyGame) -> bool:
    """Says whether a computer has gone past its first throw. A game with no history is taken to have."""
    if game.history is None:
        return True
    throws = (step for step in game.history[:-1] if isinstance(step, Thrown))
    return any(game.players[throw.seat].computer for throw in throws)


def rethrown(history: History[M], dice: Dice) -> History[M]:
    """Returns a history whose last step, which is a throw, has these dice instead."""
    if history is None:
        return None
    *earlier, last = history
    assert isinstance(last, Thrown)
    return (*earlier, last._replace(dice=dice))


def require_typed(wanted: int) -> None:
    if wanted:
        raise Refused(f"Type the dice first: {wanted} to go")


def face_counts(game: AnyGame) -> list[tuple[int, ...]]:
    """Returns, for each seat, how often it has thrown each face from 1 to 6."""
    counts: list[Counter[int]] = [Counter() for _ in game.players]
    for step in game.history or ():
        if isinstance(step, Thrown):
            counts[step.seat].update(step.dice)
    return [tuple(count[face] for face in FACES) for count in counts]


def require_faces(faces: Dice, dice: Dice) -> None:
    if any(faces.count(face) > dice.count(face) for face in faces):
        raise Refused(f"The dice do not show {' '.join(map(str, faces))}")


def places_of(faces: Dice, dice: Dice, preferred: Kept) -> Kept:
    """Returns which dice show these faces. Of equal dice, the preferred come first, then the leftmost."""
    wanted, places = list(faces), [False] * len(dice)
    for place in sorted(range(len(dice)), key=preferred.__getitem__, reverse=True):
        if dice[place] in wanted:
            wanted.remove(dice[place])
            places[place] = True
    return tuple(places)


def weigh(options: Sequence[tuple[M, float]], move: M) -> tuple[M, float]:
    """Returns the best of some options, which come best first, and what a move costs against it."""
    better, value = options[0]
    return better, value - dict(options)[move]
