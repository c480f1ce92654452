"""Why a move is best, and the kinds of mistake. Each game finds these in its `reasons` and `habits`."""

from typing import NamedTuple

# No reason has more letters than this, so that it fits wherever a move is advised or judged.
LONGEST = 112


class Reason(NamedTuple):
    """A reason is one sentence that is true of a position, with the figures that it was made from."""

    sentence: str
    # The names of the best move, and of the one that it is weighed against if there is one.
    moves: tuple[str, ...]
    # Each row is a label, then a figure for each move.
    figures: tuple[tuple[str, ...], ...]


class Habit(NamedTuple):
    """A habit is a kind of mistake."""

    # `review` writes this, so it must stay as it is.
    id: str
    name: str
    rule_of_thumb: str


def percent(chance: float, places: int = 0) -> str:
    """Returns a chance as it is said. Only the impossible is 0%, and only the certain is 100%."""
    # Sums of many chances may miss 1 in their last places.
    chance, least = round(chance, 12), 10.0**-places
    if 0 < chance * 100 < least / 2:
        return f"under {least:.{places}f}%"
    if 0 < (1 - chance) * 100 < least / 2:
        return f"over {100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def two_chances(better: float, worse: float) -> tuple[str, str] | None:
    """Returns two chances with as few places as show the gap between them, or None if it is a hair."""
    gap = better - worse
    for places, least_gap in enumerate((0.02, 0.002, 0.0002)):
        if gap >= least_gap:
            return percent(better, places), percent(worse, places)
    return None


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
