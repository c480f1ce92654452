"""Finds a player's costliest habits, from the games that they played."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from psion_port.games.game import G, M, R
from psion_port.games.kind import GameKind
from psion_port.games.reason import Habit
from psion_port.games.slices import Slices

# A trend compares the newer half of the games with the older, once there are this many.
_FEWEST_FOR_A_TREND = 6
# One half must cost less than this share of the other.
_CLEAR_CHANGE = 0.7


class Slip(NamedTuple):
    """A slip is one mistake in a game."""

    # How many throws and choices came before it.
    steps: int
    habit: Habit
    cost: float
    gravity: float


class Weakness(NamedTuple):
    habit: Habit
    # The mean for a game.
    cost: float
    # "shrinking", "steady" or "growing", or "" with too few games to tell.
    trend: str


def slips(kind: GameKind[G, M, R], game: G, seat: int) -> Slices[list[Slip]]:
    """Returns one player's mistakes in a game."""
    found = []
    for before, move in kind.moves_made(game):
        if before.current == seat and kind.is_choice(before):
            yield from kind.think(before)
            decision = kind.judge(before, move)
            if decision.is_mistake:
                habit = yield from kind.habit_of(decision)
                found.append(Slip(len(before.history or ()), habit, decision.cost, decision.gravity))
        yield
    return found


def weaknesses(games: Sequence[Sequence[Slip]]) -> list[Weakness]:
    """Returns the habits that cost anything, the costliest first. The games are oldest first."""
    costs: dict[Habit, list[float]] = defaultdict(lambda: [0.0] * len(games))
    for place, game in enumerate(games):
        for slip in game:
            costs[slip.habit][place] += slip.cost
    found = [
        Weakness(habit, _mean(by_game), _trend(by_game)) for habit, by_game in costs.items() if any(by_game)
    ]
    return sorted(found, key=lambda weakness: -weakness.cost)


def _trend(costs: list[float]) -> str:
    if len(costs) < _FEWEST_FOR_A_TREND:
        return ""
    half = len(costs) // 2
    older, newer = _mean(costs[:half]), _mean(costs[half:])
    if newer < older * _CLEAR_CHANGE:
        return "shrinking"
    return "growing" if older < newer * _CLEAR_CHANGE else "steady"


def _mean(costs: Sequence[float]) -> float:
    # Importing `statistics` for this would slow the page's start.
    return sum(costs) / len(costs)
