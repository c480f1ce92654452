"""What of a card matters to the rest of the game. The solver and the coach both index the table by this."""

from functools import lru_cache
from typing import NamedTuple

from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.rules import Boxes

LEFT_MASKS = 1 << len(rules.LEFT)
# A bit for each filled right box, and one more, on top, for a Yahtzee box that takes repeats.
REPEATS = 1 << len(rules.RIGHT)
YAHTZEE_FILLED = 1 << rules.RIGHT.index(rules.YAHTZEE)
RIGHT_MASKS = (*range(REPEATS), *(mask | REPEATS for mask in range(REPEATS) if mask & YAHTZEE_FILLED))
# Stands for every subtotal that has earned the bonus or can no longer reach it.
SETTLED = rules.ORIGINAL.bonus_needs


class State(NamedTuple):
    left: int
    right: int
    subtotal: int


def state_of(boxes: Boxes) -> State:
    right, left = divmod(sum(1 << box for box in rules.BOXES if boxes[box] is not None), LEFT_MASKS)
    repeats = REPEATS if boxes[rules.YAHTZEE] else 0
    return State(left, right | repeats, min(rules.subtotal(boxes, rules.LEFT), SETTLED))


def after_scoring(state: State, box: int, points: int) -> tuple[int, State] | None:
    """What the total gains, bonus included, and the next state. None if the box is closed to these points."""
    left, right, subtotal = state
    if box in rules.LEFT:
        after = min(subtotal + points, SETTLED)
        bonus = rules.ORIGINAL.bonus_points if subtotal < SETTLED <= after else 0
        return None if left >> box & 1 else (points + bonus, State(left | 1 << box, right, after))
    bits = right_bits(box, points)
    if right & bits and not right & bits & REPEATS:
        return None
    return points, State(left, right | bits, subtotal)


def right_bits(box: int, points: int) -> int:
    """What scoring these points in a right box adds to the right mask."""
    return 1 << rules.RIGHT.index(box) | (REPEATS if box == rules.YAHTZEE and points else 0)


@lru_cache(LEFT_MASKS)
def reachable_subtotals(left: int) -> frozenset[int]:
    if not left:
        return frozenset({0})
    box = left.bit_length() - 1
    before = reachable_subtotals(left ^ 1 << box)
    totals = {subtotal + points for points in _left_points(box) for subtotal in before}
    return frozenset(min(subtotal, SETTLED) for subtotal in totals)


@lru_cache(LEFT_MASKS)
def distinct_subtotals(left: int) -> tuple[int, ...]:
    """The subtotals that need a value each: SETTLED, then those with the bonus still in play, ascending."""
    most_to_come = sum(_left_points(box)[-1] for box in rules.LEFT if not left >> box & 1)
    in_play = range(rules.ORIGINAL.bonus_needs - most_to_come, rules.ORIGINAL.bonus_needs)
    return (SETTLED, *sorted(reachable_subtotals(left).intersection(in_play)))


@lru_cache(len(rules.LEFT))
def _left_points(box: int) -> tuple[int, ...]:
    return tuple(rules.ORIGINAL.points(box, (box + 1,) * count) for count in range(rules.DICE + 1))
