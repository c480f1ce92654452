"""What a game of Yahtzee and a game of Farkle have in common: a table, moves, and a history."""

from collections import Counter
from typing import ClassVar, NamedTuple, Protocol, Self, TypeVar

from psion_port.games import Refused
from psion_port.games.history import Change, History, Step, Thrown
from psion_port.games.history import Kept as Kept
from psion_port.games.seats import Player
from psion_port.machine.dice import FACES, Dice, Throw


class AnyMove(Protocol):
    @property
    def keep(self) -> Dice:
        """Returns the faces that the move sets aside."""


M = TypeVar("M", bound=AnyMove)


class Turn(NamedTuple):
    """A turn on the sheet is a finished one. Its points include any extra for a Yahtzee, but no bonus."""

    round: int
    seat: int
    points: int
    box: int | None = None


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
    def history(self) -> History[Self] | None:
        """Returns None for a game that was built from a bare position."""

    @property
    def sheet(self) -> tuple[Turn, ...]:
        """Returns the finished turns in the order of play, as corrected."""

    @property
    def round(self) -> int:
        """Returns how often the turn has gone around the table."""

    @property
    def leavers(self) -> frozenset[int]:
        """Returns the seats of those who have left. They keep their scores, and cannot win."""

    @property
    def finished(self) -> bool:
        """Says whether the players ended the game early."""

    @property
    def real(self) -> bool:
        """Says whether its people throw real dice."""

    @property
    def wanted(self) -> int:
        """Returns how many faces of the last throw are still to be typed. No move is made until none are."""

    @property
    def typed(self) -> Dice:
        """Returns the faces typed so far while more are wanted, and otherwise none."""

    def with_real_dice(self, real: bool = True) -> Self: ...

    def with_typed(self, faces: Dice) -> Self:
        """Gives these faces to the throw that is wanted, from the left, in place of any typed before."""

    def changed(self, change: Change) -> Self:
        """Returns the game after a change, or raises `Refused`. Any dice that it calls for are blank."""

    def keep(self, kept: Kept) -> Self:
        """Sets just these dice aside, which is not yet a move."""


G = TypeVar("G", bound=AnyGame)
R = TypeVar("R", bound=AnyRules)


def extended(before: G, step: Step) -> History[G] | None:
    """Returns a game's history with one more step, if it has a history."""
    return None if before.history is None else before.history.then(before, step)


def with_machine_throw(game: G, throw: Throw) -> G:
    """Returns the game with its blank dice thrown by the machine, unless a person has real ones to throw."""
    by_hand = game.real and not game.player.computer
    return game.with_typed(throw(game.wanted)) if game.wanted and not by_hand else game


def computer_has_moved(game: AnyGame) -> bool:
    """Says whether a computer has gone past its first throw. A game with no history is taken to have."""
    if game.history is None:
        return True
    if not game.history or not any(player.computer for player in game.players):
        return False
    earlier = game.history.last[0].history or History[AnyGame]()
    throws = (step for _, step in earlier.backwards() if isinstance(step, Thrown))
    return any(game.players[throw.seat].computer for throw in throws)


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
