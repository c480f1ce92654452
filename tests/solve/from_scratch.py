"""Solves a short race under house rules by value iteration, with none of the product's scoring or solving.

Its keeps come from the tests' brute-force scorer, and its positions are simply the two scores.
"""

from collections import Counter
from functools import reduce
from itertools import product

import numpy as np

from tests.games.test_house import FACES, best_readings, splits

STEP = 50
# In steps: every turn banks at this stake, which is far past a short race's limit.
_HIGHEST_STAKE = 260


def _throws(house):
    """Returns the chance of each throw, by its number of dice and its keeps as (dice left, steps)."""
    best, chances = best_readings(house), Counter()
    for count in FACES:
        for dice, ways in Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)).items():
            keeps = {(count - len(part) or 6, best[part] // STEP) for part in splits(dice) if part in best}
            chances[count, frozenset(keeps)] += ways / 6**count
    return chances


def _turn(throws, banking, farkle):
    """Returns the worth of a turn, from that of a farkle and that of banking each stake."""
    best = {}
    for stake in reversed(range(_HIGHEST_STAKE)):
        rolling = dict.fromkeys(FACES, 0)
        for (count, keeps), chance in throws.items():
            worths = [best.get((left, stake + steps), banking[stake + steps]) for left, steps in keeps]
            rolling[count] = rolling[count] + chance * reduce(np.maximum, worths or [farkle])
        best |= {(count, stake): np.maximum(rolling[count], banking[stake]) for count in FACES}
    return rolling[6]


def solve(house, limit):
    """Returns the chance that the player to move wins, by their score and then the other's, in steps."""
    throws, goal = _throws(house), limit // STEP
    stakes = np.arange(_HIGHEST_STAKE + max(steps for _, keeps in throws for _, steps in keeps))
    stake, mine, theirs = np.meshgrid(stakes, range(goal), range(goal), indexing="ij")

    def least(score):
        return np.maximum(np.where(score == 0, house.opening, STEP), house.minimum) // STEP

    # By the steps that a last turn must bank.
    chases = np.zeros(len(stakes) + goal + 1)
    if house.last == "yes":
        targets = np.arange(_HIGHEST_STAKE)
        chases[targets] = _turn(throws, 1.0 * (stakes[:, None] >= targets), np.zeros(len(targets)))
    overtaken = chases[np.maximum(mine + stake - theirs + 1, least(theirs))]

    wins, before = np.full((goal, goal), 0.5), 0
    while np.abs(wins - before).max() > 1e-8:
        carried_on = wins[theirs, np.minimum(mine + stake, goal - 1)]
        banking = 1 - np.where(mine + stake < goal, carried_on, overtaken)
        banking[stake < least(mine)] = -np.inf
        before, wins = wins, _turn(throws, banking, 1 - wins.T)
    return wins
