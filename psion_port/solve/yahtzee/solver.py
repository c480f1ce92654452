"""Solves solitaire Yahtzee for the best mean score, backwards from the full card."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

import numpy as np

from psion_port.games.slices import finish
from psion_port.games.yahtzee import states
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.rules import BOXES, DICE, LEFT, RIGHT, YAHTZEE, Rules
from psion_port.games.yahtzee.states import LEFT_MASKS, RIGHT_MASKS, YAHTZEE_FILLED, YAHTZEE_SCORED
from psion_port.games.yahtzee.turn import hand_points
from psion_port.machine.dice import FACES
from psion_port.solve import Floats, Integers
from psion_port.solve.yahtzee.turn import Turn

STEPS = LEFT_MASKS
# Cards worked on at once: few enough for a turn's arrays to stay in the processor's cache.
BATCH = 512
# In points. Once every card is this near its fixed point, one more secant step leaves only rounding error.
TOLERANCE = 2e-4
# One less the chance of a repeat in a turn, roughly. It only sizes the first step.
TYPICAL_SLOPE = 0.97


def reachable_states(rules: Rules) -> int:
    subtotals = (states.reachable_subtotals(left, rules.bonus_needs) for left in range(LEFT_MASKS))
    return len(RIGHT_MASKS) * sum(map(len, subtotals))


def solve(rules: Rules, advance: Callable[[], object] = lambda: None) -> Floats:
    """Returns the mean points to come, by left mask, right mask and subtotal. It advances STEPS times."""
    solver = _Solver(rules)
    for left in reversed(range(LEFT_MASKS)):
        solver.solve_left(left)
        advance()
    return solver.to_come


class _Solver:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._needs = rules, rules.bonus_needs
        self.to_come = np.zeros((LEFT_MASKS, 2 * YAHTZEE_SCORED, self._needs + 1))
        self._turn = Turn(BATCH)
        points = np.reshape(finish(hand_points(rules)), (len(BOXES), -1))
        self._hands = points.shape[1]
        self._yahtzees = [all_keeps().number[(face,) * DICE] for face in FACES]
        # For each box, the different points that it can get, and which of them each hand gets.
        self._outcomes = [np.unique(row, return_inverse=True) for row in points]
        # For each box, which of them a joker of each face gets.
        self._joker_outcomes = [
            np.searchsorted(gains, [rules.points(box, (face,) * DICE, joker=True) for face in FACES])
            for box, (gains, _) in enumerate(self._outcomes)
        ]

    def solve_left(self, left: int) -> None:
        subtotals = states.distinct_subtotals(left, self._needs)
        for (unused, _), masks in groupby(sorted(RIGHT_MASKS, key=_layer), _layer):
            if left == LEFT_MASKS - 1 and not unused:
                continue
            cards = np.array(np.meshgrid(list(masks), subtotals, indexing="ij")).reshape(2, -1)
            batches = math.ceil(cards.shape[1] / BATCH)
            for right, subtotal in np.array_split(cards, batches, axis=1):
                self.to_come[left, right, subtotal] = self._solve_cards(left, right, subtotal)
        # Only left boxes change the subtotal, so nothing reads these until the next left mask.
        others = [subtotal for subtotal in range(self._needs) if subtotal not in subtotals]
        self.to_come[left][:, others] = self.to_come[left, :, self._needs, None]

    def _solve_cards(self, left: int, right: Integers, subtotal: Integers) -> Floats:
        """Returns the worth of some cards, which must all be of one layer."""
        outcomes = dict([*self._score_left(left, right, subtotal), *self._score_right(left, right, subtotal)])
        # Single precision is enough for differences from a nearby value.
        base: Floats = np.max([worth[0] for worth in outcomes.values()], axis=0)
        scored = np.full((self._hands, len(right)), -np.inf, np.float32)
        for box, worth in outcomes.items():
            by_hand = self._turn.rows((worth - base).astype(np.float32), self._outcomes[box][1])
            np.maximum(scored, by_hand, out=scored)
        yahtzee_scored = right[0] & YAHTZEE_SCORED
        if self._rules.jokers:
            jokers = self._jokers(outcomes) + (self._rules.extra_points if yahtzee_scored else 0) - base
            scored[self._yahtzees] = np.where(right & YAHTZEE_FILLED, jokers, scored[self._yahtzees])
        if self._rules.repeats and yahtzee_scored:
            without_repeats = self.to_come[left, right ^ YAHTZEE_SCORED, subtotal]
            return base + self._fixed_point(scored, without_repeats - base)
        return base + self._turn.mean(scored)

    def _jokers(self, outcomes: dict[int, Floats]) -> Floats:
        """Returns a joker's worth by face and card: in its own left box, or else a right box, or else any."""
        worths = {box: worth[self._joker_outcomes[box]] for box, worth in outcomes.items()}
        anywhere = np.max(list(worths.values()), axis=0)
        right = np.full_like(anywhere, -np.inf)
        for box in worths.keys() & set(RIGHT):
            np.maximum(right, worths[box], out=right)
        jokers: Floats = np.where(right > -np.inf, right, anywhere)
        for box in worths.keys() & set(LEFT):
            jokers[box] = worths[box][box]
        return jokers

    def _score_left(self, left: int, right: Integers, subtotal: Integers) -> Iterator[tuple[int, Floats]]:
        """Yields each unused left box, with the points now and to come by outcome and then card."""
        for box in LEFT:
            if not states.is_filled(left, box):
                gains = self._outcomes[box][0][:, None]
                after = np.minimum(subtotal + gains, self._needs)
                bonus = self._rules.bonus_points * ((after == self._needs) & (subtotal < self._needs))
                yield box, gains + bonus + self._look_up(left | (1 << box), right, after)

    def _score_right(self, left: int, right: Integers, subtotal: Integers) -> Iterator[tuple[int, Floats]]:
        """Yields each right box as `_score_left` does, with minus infinity for a card that has used it."""
        for box in RIGHT:
            filled = states.right_bits(box, 0)
            used = (right & filled) > 0
            if used.all():
                continue
            gains = self._outcomes[box][0]
            after = right | filled
            if box == YAHTZEE:
                after = right | np.array([[states.right_bits(box, gain)] for gain in gains])
            yield box, gains[:, None] + np.where(used, -np.inf, self._look_up(left, after, subtotal))

    def _look_up(self, left: int, right: Integers, subtotal: Integers) -> Floats:
        return np.take(self.to_come[left], right * (self._needs + 1) + subtotal)

    def _fixed_point(self, scored: Floats, guess: Floats) -> Floats:
        """Finds the cards' worth by the secant method, since a repeat Yahtzee leads back to the same card."""
        in_a_box = scored[self._yahtzees]

        def excess(worth: Floats) -> Floats:
            scored[self._yahtzees] = np.maximum(in_a_box, self._rules.yahtzee + worth)
            return self._turn.mean(scored) - worth

        error = excess(guess)
        slope = np.full_like(guess, TYPICAL_SLOPE)
        while np.abs(error).max() > TOLERANCE:
            step = error / slope
            guess = guess + step
            before, error = error, excess(guess)
            # Over a tiny step, rounding would swamp the slope.
            np.divide(before - error, step, out=slope, where=np.abs(step) > 10 * TOLERANCE)
        return guess + error / slope


def _layer(right: int) -> tuple[int, bool]:
    """Sorts fuller cards first, and one with 0 for Yahtzee before its twin, whose first guess it is."""
    return len(RIGHT) - (right % YAHTZEE_SCORED).bit_count(), right >= YAHTZEE_SCORED
