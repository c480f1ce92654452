"""Finds a player's costliest habits, from the games that they played."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.games.game import G, M, R
from psion_port.games.kind import COSTLY_CHANCE, GameKind
from psion_port.games.reason import Habit
from psion_port.games.review import judged_moves
from psion_port.games.slices import Slices

# A trend compares the newer half of the games with the older, once there are this many.
_FEWEST_FOR_A_TREND = 6
# One half must cost less than this share of the other.
_CLEAR_CHANGE = 0.7


class Mistake(NamedTuple):
    # How many steps of the game's history came before it.
    steps: int
    habit: Habit
    # These three are those of the `Decision`.
    cost: float
    gravity: float
    win_cost: float | None = None


class Weakness(NamedTuple):
    habit: Habit
    # The mean for a game.
    cost: float
    # "shrinking", "steady" or "growing", or "" with too few games to tell.
    trend: str
    # Whether the cost is a chance of winning, in a game whose other costs are points.
    of_a_win: bool


def mistakes(kind: GameKind[G, M, R], game: G, seat: int) -> Slices[list[Mistake]]:
    """Returns one player's mistakes in a game."""
    found = []
    for before, move in judged_moves(kind, game):
        if before.current == seat and kind.is_choice(before):
            yield from kind.think(before)
            decision = kind.judge(before, move)
            if decision.is_mistake:
                habit = yield from kind.habit_of(decision)
                steps = len(before.history or ())
                found.append(Mistake(steps, habit, decision.cost, decision.gravity, decision.win_cost))
        yield
    return found


def weaknesses(games: Sequence[Sequence[Mistake]], costly: float) -> list[Weakness]:
    """Returns the habits in some games, which are oldest first, with the costliest habit first.

    Losing `costly` ranks with losing `COSTLY_CHANCE` of a win.
    """
    habits = dict.fromkeys(mistake.habit for game in games for mistake in game)
    found = [_weakness(habit, games) for habit in habits]
    return sorted(found, key=lambda each: -each.cost / (COSTLY_CHANCE if each.of_a_win else costly))


def _weakness(habit: Habit, games: Sequence[Sequence[Mistake]]) -> Weakness:
    by_game = [[mistake for mistake in game if mistake.habit == habit] for game in games]
    of_a_win = all(mistake.win_cost is not None for game in by_game for mistake in game)
    costs = [sum((each.win_cost or 0.0) if of_a_win else each.cost for each in game) for game in by_game]
    return Weakness(habit, _mean(costs), _trend(costs), of_a_win)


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
