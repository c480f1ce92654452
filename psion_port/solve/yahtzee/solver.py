"""Solves solitaire Yahtzee for the best mean score, backwards from the full card."""

from collections.abc import Callable, Iterator
from itertools import groupby

import numpy as np

from psion_port.games.yahtzee import rules, states
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.states import LEFT_MASKS, REPEATS, RIGHT_MASKS, SETTLED
from psion_port.solve.arrays import Floats, Integers
from psion_port.solve.yahtzee.turn import Turn

STEPS = LEFT_MASKS
# Cards worked on at once: few enough for a turn's arrays to stay in the processor's cache.
BATCH = 512
# In points. Once every card is this near its fixed point, one more secant step leaves only rounding error.
TOLERANCE = 2e-4
# One less the chance of a repeat in a turn, roughly. It only sizes the first step.
TYPICAL_SLOPE = 0.97


def hand_points() -> Integers:
    """What each hand scores, by box and then hand."""
    keeps = all_keeps()
    return np.array(
        [[rules.ORIGINAL.points(box, hand) for hand in keeps.dice[: keeps.hands]] for box in rules.BOXES]
    )


def reachable_states() -> int:
    return len(RIGHT_MASKS) * sum(len(states.reachable_subtotals(left)) for left in range(LEFT_MASKS))


def solve(repeats: bool = True, advance: Callable[[], object] = lambda: None) -> Floats:
    """The mean of the points still to come, by left mask, right mask and subtotal. Advances STEPS times."""
    solver = _Solver(repeats)
    for left in reversed(range(LEFT_MASKS)):
        solver.solve_left(left)
        advance()
    return solver.to_come


class _Solver:
    def __init__(self, repeats: bool) -> None:
        self.to_come = np.zeros((LEFT_MASKS, 2 * REPEATS, SETTLED + 1))
        self._repeats = repeats
        self._turn = Turn(BATCH)
        points = hand_points()
        self._hands = points.shape[1]
        self._yahtzees = np.flatnonzero(points[rules.YAHTZEE])
        # For each box, the different points that it can get, and which of them each hand gets.
        self._outcomes = [np.unique(row, return_inverse=True) for row in points]

    def solve_left(self, left: int) -> None:
        subtotals = states.distinct_subtotals(left)
        for (unused, repeating), masks in groupby(sorted(RIGHT_MASKS, key=_layer), _layer):
            if (left == LEFT_MASKS - 1 and not unused) or (repeating and not self._repeats):
                continue
            cards = np.array(np.meshgrid(list(masks), subtotals, indexing="ij")).reshape(2, -1)
            for right, subtotal in np.array_split(cards, -(-cards.shape[1] // BATCH), axis=1):
                self.to_come[left, right, subtotal] = self._solve_cards(left, right, subtotal, repeating)
        # Only left boxes change the subtotal, so nothing reads these until the next left mask.
        others = [subtotal for subtotal in range(SETTLED) if subtotal not in subtotals]
        self.to_come[left][:, others] = self.to_come[left, :, SETTLED, None]

    def _solve_cards(self, left: int, right: Integers, subtotal: Integers, repeating: bool) -> Floats:
        outcomes = [*self._score_left(left, right, subtotal), *self._score_right(left, right, subtotal)]
        # Single precision is enough for differences from a nearby value.
        base: Floats = np.max([worth[0] for _, worth in outcomes], axis=0)
        scored = np.full((self._hands, len(right)), -np.inf, np.float32)
        for box, worth in outcomes:
            by_hand = self._turn.rows((worth - base).astype(np.float32), self._outcomes[box][1])
            np.maximum(scored, by_hand, out=scored)
        if not repeating:
            return base + self._turn.mean(scored)
        without_repeats = self.to_come[left, right ^ REPEATS, subtotal]
        return base + self._fixed_point(scored, without_repeats - base)

    def _score_left(self, left: int, right: Integers, subtotal: Integers) -> Iterator[tuple[int, Floats]]:
        """Each unused box, with the points now and to come by outcome and then card."""
        for box in rules.LEFT:
            if not left >> box & 1:
                gains = self._outcomes[box][0][:, None]
                after = np.minimum(subtotal + gains, SETTLED)
                bonus = rules.ORIGINAL.bonus_points * ((after == SETTLED) & (subtotal < SETTLED))
                yield box, gains + bonus + self._look_up(left | 1 << box, right, after)

    def _score_right(self, left: int, right: Integers, subtotal: Integers) -> Iterator[tuple[int, Floats]]:
        """The same, with minus infinity for a card that has used the box."""
        for box in rules.RIGHT:
            filled = states.right_bits(box, 0)
            used = (right & filled) > 0
            if used.all():
                continue
            gains = self._outcomes[box][0]
            after = right | filled
            if box == rules.YAHTZEE and self._repeats:
                after = right | np.array([[states.right_bits(box, gain)] for gain in gains])
            yield box, gains[:, None] + np.where(used, -np.inf, self._look_up(left, after, subtotal))

    def _look_up(self, left: int, right: Integers, subtotal: Integers) -> Floats:
        return np.take(self.to_come[left], right * (SETTLED + 1) + subtotal)

    def _fixed_point(self, scored: Floats, guess: Floats) -> Floats:
        """A repeat Yahtzee leads back to the same card, so its worth is found by the secant method."""
        in_a_box = scored[self._yahtzees]

        def excess(worth: Floats) -> Floats:
            scored[self._yahtzees] = np.maximum(in_a_box, rules.ORIGINAL.yahtzee + worth)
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
    """Fuller cards come first, and a card without repeats before its twin, whose first guess it is."""
    return len(rules.RIGHT) - (right % REPEATS).bit_count(), right >= REPEATS
