"""Solves two-player Farkle for the best chance of winning, backwards from the limit."""

from collections.abc import Callable

import numpy as np

from psion_port.games.farkle import positions
from psion_port.games.farkle.positions import OPENED, POSITIONS
from psion_port.games.farkle.rules import LIMITS, STEP, Rules
from psion_port.solve import Floats, Integers
from psion_port.solve.farkle.turn import Turn

STEPS = 2 * len(POSITIONS) - 1
# Far below the smallest chance, because a solution keeps hopeless races as precisely as close ones.
TOLERANCE = 1e-13
# In steps: how far past the limit a player may roll on, to be safer in the last round.
OVERSHOOT = 160

DISTANCES = np.array([positions.distance(position) for position in POSITIONS])


def solve(rules: Rules, most: int = max(LIMITS), advance: Callable[[], object] = lambda: None) -> Floats:
    """The chance that the player to move wins, by their position and then the other's.

    Only limits up to `most` are filled in. With all of them, it advances STEPS times.
    """
    turn = Turn(rules)
    # By the steps needed: the chance that a last turn overtakes.
    chase = np.array([1, *turn.chase(), 0]) if rules.last_round else np.zeros(1)
    wins = np.full((len(POSITIONS), len(POSITIONS)), 0.5)
    wanted = np.flatnonzero(most >= DISTANCES * STEP)
    # A bank lowers the sum of the two positions, so all pairs with one sum can be solved together.
    for total in range(2 * len(wanted) - 1):
        mine = wanted[max(0, total - len(wanted) + 1) : total + 1]
        banking = _banking(rules, wins, chase, mine, turn.longest_throw)
        wins[mine, mine[::-1]] = _solve_pairs(turn, wins, banking, mine)
        advance()
    return wins


def first_player_wins(wins: Floats, limit: int) -> float:
    start = positions.position_of(0, limit)
    return float(wins[start, start])


def _banking(rules: Rules, wins: Floats, chase: Floats, mine: Integers, longest_throw: int) -> Floats:
    """The chance of winning after a pass, by stake and then pair."""
    theirs = mine[::-1]
    stakes = np.arange(DISTANCES[mine].max() + OVERSHOOT * rules.last_round + longest_throw)[:, None]
    to_go = DISTANCES[mine] - stakes
    overtaken = chase.take(DISTANCES[theirs] - to_go + 1, mode="clip")
    banking: Floats = 1 - np.where(to_go > 0, wins[theirs, np.maximum(to_go - 1, 0)], overtaken)
    banking[stakes * STEP < np.where(mine < len(OPENED), STEP, rules.opening)] = -np.inf
    return banking


def _solve_pairs(turn: Turn, wins: Floats, banking: Floats, mine: Integers) -> Floats:
    """A farkle hands the dice to the mirrored pair, so each two are solved as one, by the secant method."""
    theirs = mine[::-1]
    farkle = 1 - _guess(wins, theirs, mine)
    win: Floats = turn.rolling(banking, farkle)[0, -1]
    slope = np.full(len(mine), 0.3)
    while np.abs(error := 1 - win[::-1] - farkle).max() > TOLERANCE:
        step = (error - slope[::-1] * error[::-1]) / (1 - slope * slope[::-1])
        farkle = farkle + step
        before, win = win, turn.rolling(banking, farkle)[0, -1]
        # Over a tiny step, rounding would swamp the slope.
        np.divide(win - before, step, out=slope, where=np.abs(step) > TOLERANCE)
    # Where the work began, no roll could have beaten a pass even if every throw but a farkle won.
    assert (1 - banking[-turn.longest_throw] <= turn.risks.min() * (1 - farkle)).all(), "OVERSHOOT is too low"
    return win


def _guess(wins: Floats, mine: Integers, theirs: Integers) -> Floats:
    """Carries on from three solved neighbours. A poor guess only costs time."""
    closer, they_closer = np.maximum(mine - 1, 0), np.maximum(theirs - 1, 0)
    guess: Floats = wins[closer, theirs] + wins[mine, they_closer] - wins[closer, they_closer]
    return guess.clip(0, 1)
