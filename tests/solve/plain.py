"""A Farkle solver that takes no short cuts. The tests hold the real one against it.

It compares every keep of every kind of throw, at every stake up to a fixed horizon, in double precision.
"""

import numpy as np

from psion_port.games.farkle import positions
from psion_port.games.farkle.layout import LONGEST_CHASE
from psion_port.games.farkle.positions import OPENED, POSITIONS
from psion_port.games.farkle.rules import DICE, STEP, Rules
from psion_port.games.farkle.throws import greedy, kinds_of_throw
from psion_port.games.slices import finish
from psion_port.solve import Floats, Integers

# Far below the smallest chance, because a solution keeps hopeless races as precisely as close ones.
TOLERANCE = 1e-13
# In steps: how far past the limit a player may roll on, to be safer in the last round.
OVERSHOOT = 160

DISTANCES = np.array([positions.distance(position) for position in POSITIONS])


class Turn:
    """Stakes are in steps. The last axis of every array runs over the turns."""

    def __init__(self, rules: Rules) -> None:
        kinds = finish(kinds_of_throw(rules))
        # With a last round, more points can be worse: a pass just short of the limit does not begin it.
        if not rules.last_round:
            kinds = greedy(kinds)
        self.risks = np.array([[kind.chance] for kind in kinds if not kind.choices])
        # Most choices first, so that the kinds which have a second or a third choice are a slice.
        scoring = sorted((kind for kind in kinds if kind.choices), key=lambda kind: -len(kind.choices))
        self._chances = np.zeros((DICE, len(scoring)))
        for column, kind in enumerate(scoring):
            self._chances[kind.dice - 1, column] = kind.chance
        offsets = [[steps * DICE + left - 1 for left, steps in kind.choices] for kind in scoring]
        self._choices = [
            np.array([kind[nth] for kind in offsets if nth < len(kind)]) for nth in range(len(offsets[0]))
        ]
        self.longest_throw = max(steps for kind in scoring for _, steps in kind.choices)

    def chase(self) -> Floats:
        """Returns the best chance of banking so many steps in one turn, by those steps less one."""
        enough = np.arange(LONGEST_CHASE + self.longest_throw)[:, None] >= LONGEST_CHASE
        return self.rolling(enough.astype(float), np.zeros(1))[::-1, -1, 0]

    def rolling(self, banking: Floats, farkle: Floats) -> Floats:
        """Returns the worth of rolling, by stake and dice less one, from those of banking and of a farkle.

        The last `longest_throw` stakes are always banked, and are left out of the answer.
        """
        stakes, turns = len(banking) - self.longest_throw, len(farkle)
        best = np.repeat(banking, DICE, axis=0)
        rolling = np.empty((stakes, DICE, turns))
        losing = self.risks * farkle
        for stake in reversed(range(stakes)):
            ahead = best[stake * DICE :]
            chosen = ahead.take(self._choices[0], axis=0)
            for choice in self._choices[1:]:
                having = chosen[: len(choice)]
                np.maximum(having, ahead.take(choice, axis=0), out=having)
            np.add(self._chances @ chosen, losing, out=rolling[stake])
            np.maximum(rolling[stake], banking[stake], out=ahead[:DICE])
        return rolling


def solve(rules: Rules, most: int) -> Floats:
    """Returns the chance that the player to move wins, by their position and then the other's.

    Only limits up to `most` are filled in.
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
    return wins


def _banking(rules: Rules, wins: Floats, chase: Floats, mine: Integers, longest_throw: int) -> Floats:
    """Returns the chance of winning after a pass, by stake and then pair."""
    theirs = mine[::-1]
    beyond = OVERSHOOT if rules.last_round else rules.minimum // STEP
    stakes = np.arange(DISTANCES[mine].max() + beyond + longest_throw)[:, None]
    to_go = DISTANCES[mine] - stakes
    overtaken = chase.take(np.maximum(DISTANCES[theirs] - to_go + 1, rules.minimum // STEP), mode="clip")
    banking: Floats = 1 - np.where(to_go > 0, wins[theirs, np.maximum(to_go - 1, 0)], overtaken)
    banking[
        stakes * STEP < np.maximum(np.where(mine < len(OPENED), STEP, rules.opening), rules.minimum)
    ] = -np.inf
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
