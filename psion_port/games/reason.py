"""Why a move is best, and the kinds of mistake. Each game finds these in its `reasons` and `habits`."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from psion_port.machine.dice import Dice

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
# Two chances of winning are within a hair if their gap is at most this, and at most a fifth of the higher.
_HAIR_OF_A_WIN = 0.001
EITHER = "is about as good, so either will do"


class Reason(NamedTuple):
    """A reason is what a teacher would say of a position, with the figures behind it."""

    # One or two short sentences.
    sentence: str
    # The names of the best move, and of the one that it is weighed against if there is one.
    moves: tuple[str, ...]
    # Each row is a label, then a figure for each move.
    figures: tuple[tuple[str, ...], ...]
    # A rule that would have avoided the move that was made, if that was a mistake and there is such a rule.
    rule_of_thumb: str = ""


class Habit(NamedTuple):
    """A habit is a kind of mistake."""

    # `review` writes this, so it must stay as it is.
    id: str
    name: str
    rule_of_thumb: str
    # Given a game and two legal moves, this says whether the rule chooses the first over the second.
    prefers: Callable[[Any, Any, Any], bool]


def rule_against(habits: Iterable[Habit], game: object, made: object, better: object) -> str:
    """Returns a rule of thumb that leads from a mistake to the better move, or "" if none does."""
    return next((habit.rule_of_thumb for habit in habits if habit.prefers(game, better, made)), "")


def wins_about_as_often(best: float, other: float) -> bool:
    return best - other <= min(_HAIR_OF_A_WIN, best / 5)


def percent(chance: float, places: int = 0) -> str:
    """Returns a chance as it is said. Only the impossible is 0%, and only the certain is 100%."""
    # Sums of many chances may miss 1 in their last places.
    chance, least = round(chance, 12), 10.0**-places
    if 0 < chance * 100 < least / 2:
        return f"under {least:.{places}f}%"
    if 0 < (1 - chance) * 100 < least / 2:
        return f"over {100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def name_dice(faces: Dice, among: Dice) -> str:
    """Names some of the dice, as in "the two 5s", "one 5", "a 1 and a 5" and "2-3-4"."""
    article = "the" if all(faces.count(face) == among.count(face) for face in faces) else "a"
    if len(set(faces)) == 1 < len(faces):
        return f"{article} {NUMBERS[len(faces)]} {faces[0]}s".removeprefix("a ")
    if len(faces) == 1 and article == "a":
        return f"one {faces[0]}"
    if len(faces) > 2:
        return "-".join(map(str, faces))
    return " and ".join(f"{article} {face}" for face in faces)


def without(dice: Sequence[int], others: Dice) -> Dice:
    """Returns the faces that are left, ascending, once each of the others has taken away one like it."""
    left = sorted(dice)
    for face in others:
        if face in left:
            left.remove(face)
    return tuple(left)


def sentences(*clauses: str) -> str:
    """Makes a sentence of each clause that is not empty."""
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses if clause)
