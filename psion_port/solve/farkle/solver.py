"""Solves two-player Farkle for the best chance of winning, backwards from the limit."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from psion_port.games.farkle import positions
from psion_port.games.farkle.positions import OPENED, POSITIONS
from psion_port.games.farkle.rules import ALL_LIMITS, STEP, Rules
from psion_port.solve import Floats, Integers
from psion_port.solve.farkle.turn import Turn

STEPS = 2 * len(POSITIONS) - 1
# A chance is settled once its next correction is below this. That correction is then made untried, which
# leaves a far smaller error. It is in log odds, so that hopeless races are as precise as close ones.
TOLERANCE = 4e-6
# A correction of this share of what a turn gains is within the noise of single precision.
_ROUNDING = 2e-6
_MOST_TRIES = 50
# In steps: how far past the limit a player may roll on, to be safer in the last round.
OVERSHOOT = 200

DISTANCES = np.array([positions.distance(position) for position in POSITIONS])
_FURTHEST = int(DISTANCES.max())
# By 0, 1 or 2 steps and a position: the position that is so much nearer the limit, or else the nearest.
_NEARER = np.array([POSITIONS, DISTANCES - 2, DISTANCES - 3]).clip(0)


def solve(rules: Rules, most: int = max(ALL_LIMITS), advance: Callable[[], object] = lambda: None) -> Floats:
    """Returns the chance that the player to move wins, by their position and then the other's.

    Only limits up to `most` are filled in. With all of them, it advances STEPS times.
    """
    race = _Race(rules)
    wanted = np.flatnonzero(most >= DISTANCES * STEP)
    # A bank lowers the sum of the two positions, so all pairs with one sum can be solved together.
    for total in range(2 * len(wanted) - 1):
        race.solve_pairs(wanted[max(0, total - len(wanted) + 1) : total + 1])
        advance()
    return race.wins


def first_player_wins(wins: Floats, limit: int) -> float:
    start = positions.position_of(0, limit)
    return float(wins[start, start])


class _Race:
    """A race holds a solution in the making."""

    def __init__(self, rules: Rules) -> None:
        self._turn = Turn(rules)
        # In steps: the least that a player may bank before opening, and after.
        self._first_pass, self._later_pass = (max(rules.least_pass(score) // STEP, 1) for score in (0, STEP))
        self.wins = np.full((len(POSITIONS), len(POSITIONS)), 0.5)
        # How much of a change in the worth of a farkle shows in each of those chances.
        self._slopes = np.full_like(self.wins, 0.3)

        # The next two are by the rival's position, and then by the score passed on, in steps.
        # Scores are counted as if every limit were the highest.
        past_limit = np.arange(_FURTHEST + OVERSHOOT + self._turn.longest_throw + 1)
        # The chance of winning after the pass.
        self._passing = np.zeros((len(POSITIONS), _FURTHEST + len(past_limit)))
        # What a farkle must be worth for one more roll to beat the pass.
        self._break_even = np.ones_like(self._passing)

        # By the steps needed: the chance that a last turn overtakes.
        chase = np.array([1, *self._turn.chase(), 0]) if rules.last_round else np.zeros(1)
        needed = np.maximum(DISTANCES[:, None] + past_limit + 1, self._later_pass)
        self._passing[:, _FURTHEST:] = 1 - chase.take(needed, mode="clip")
        for score in range(_FURTHEST, _FURTHEST + OVERSHOOT + 1):
            self._find_break_even(np.array(POSITIONS), np.full(len(POSITIONS), score))

    def solve_pairs(self, mine: Integers) -> None:
        """Solves each of these positions against the one that is as far from the other end of them."""
        theirs = mine[::-1]
        self.wins[mine, theirs], self._slopes[mine, theirs] = self._settle(mine, theirs)
        passer, rival = mine[mine < len(OPENED)], theirs[mine < len(OPENED)]
        if len(passer):
            scores = _FURTHEST - DISTANCES[passer]
            self._passing[rival, scores] = 1 - self.wins[rival, passer]
            self._find_break_even(rival, scores)

    def _settle(self, mine: Integers, theirs: Integers) -> tuple[Floats, Floats]:
        """Returns the pairs' chances and slopes.

        A farkle hands the dice to the mirrored pair, so each two are solved as one, by the secant method.
        """
        farkle, slope = (
            1 - _guess(self.wins, theirs, mine),
            self._slopes[_NEARER[1, mine], _NEARER[1, theirs]],
        )
        win = self._play(mine, theirs, farkle)
        for _ in range(_MOST_TRIES):
            step = _step(win, farkle, slope)
            rounding = _ROUNDING * np.abs(win - farkle)
            unsettled = np.abs(step) > np.maximum(TOLERANCE * farkle * (1 - farkle), rounding)
            again = np.flatnonzero(unsettled | unsettled[::-1])
            if not len(again):
                return win + slope * step, slope
            before = win.copy()
            farkle[again] += step[again]
            win[again] = self._play(mine[again], theirs[again], farkle[again])
            np.divide(win - before, step, out=slope, where=unsettled)
            slope = slope.clip(0, 0.999)
        raise AssertionError("The chances did not settle")

    def _play(self, mine: Integers, theirs: Integers, farkle: Floats) -> Floats:
        """Returns each pair's chance at the start of a turn, if a farkle is worth so much."""
        scores = _FURTHEST - DISTANCES[mine]
        least_pass = np.where(mine < len(OPENED), self._later_pass, self._first_pass)
        # Where one more roll never again pays, nor do several, so the work can begin there.
        stakes = np.arange(DISTANCES[mine].max() + OVERSHOOT + 1, dtype=np.int16)[:, None]
        roll_pays = _by_stake(self._break_even, theirs, scores, len(stakes)) < farkle
        horizons = np.maximum((roll_pays * (stakes + 1)).max(axis=0), least_pass)
        assert (scores + horizons <= _FURTHEST + OVERSHOOT).all(), "OVERSHOOT is too low"
        banking = _by_stake(self._passing, theirs, scores, horizons.max() + self._turn.longest_throw)
        banking[np.arange(len(banking))[:, None] < least_pass] = -np.inf
        return self._turn.opening_roll(banking, farkle, horizons)

    def _find_break_even(self, theirs: Integers, scores: Integers) -> None:
        banking = _by_stake(self._passing, theirs, scores, self._turn.longest_throw + 1)
        self._break_even[theirs, scores] = self._turn.break_even(banking)


def _by_stake(table: Floats, theirs: Integers, scores: Integers, stakes: int) -> Floats:
    """Returns a table's entries for a pass of each stake from 0, by stake and then pair."""
    return sliding_window_view(table, stakes, axis=1)[theirs, scores].T


def _step(win: Floats, farkle: Floats, slope: Floats) -> Floats:
    """Returns the change that would make each farkle worth just what the mirrored pair leaves."""
    error = 1 - win[::-1] - farkle
    step: Floats = (error - slope[::-1] * error[::-1]) / (1 - slope * slope[::-1])
    return step


def _guess(wins: Floats, mine: Integers, theirs: Integers) -> Floats:
    """Returns the chances that solved neighbours suggest. A good guess is settled at its first try."""

    def log_odds(my_steps: int, their_steps: int) -> Floats:
        chances = wins[_NEARER[my_steps, mine], _NEARER[their_steps, theirs]]
        odds: Floats = np.log(chances / (1 - chances))
        return odds

    # The surface is taken to twist here as it does one step further on for both players.
    twist = log_odds(1, 1) - log_odds(1, 2) - log_odds(2, 1) + log_odds(2, 2)
    carried_on = log_odds(0, 1) + log_odds(1, 0) - log_odds(1, 1) + twist
    # At an edge of the square, the only neighbours are along it.
    carried_on = np.where(mine == 0, 2 * log_odds(0, 1) - log_odds(0, 2), carried_on)
    carried_on = np.where(theirs == 0, 2 * log_odds(1, 0) - log_odds(2, 0), carried_on)
    guess: Floats = 1 / (1 + np.exp(-carried_on))
    return guess
