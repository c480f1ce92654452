"""What of a card matters to the rest of the game. The solver and the coach both index a solution by this."""

from functools import lru_cache
from typing import NamedTuple

from psion_port.games.yahtzee.rules import BOXES, DICE, LEFT, RIGHT, YAHTZEE, Boxes, Rules, subtotal

LEFT_MASKS = 1 << len(LEFT)
# A bit for each filled right box, and one more, on top, for a Yahtzee box with points in it.
YAHTZEE_SCORED = 1 << len(RIGHT)
YAHTZEE_FILLED = 1 << RIGHT.index(YAHTZEE)
RIGHT_MASKS = (
    *range(YAHTZEE_SCORED),
    *(mask | YAHTZEE_SCORED for mask in range(YAHTZEE_SCORED) if mask & YAHTZEE_FILLED),
)


class State(NamedTuple):
    left: int
    right: int
    # No more than the bonus needs.
    subtotal: int


def state_of(rules: Rules, boxes: Boxes) -> State:
    right, left = divmod(sum(1 << box for box in BOXES if boxes[box] is not None), LEFT_MASKS)
    scored = YAHTZEE_SCORED if boxes[YAHTZEE] else 0
    return State(left, right | scored, min(subtotal(boxes, LEFT), rules.bonus_needs))


def after_scoring(rules: Rules, state: State, box: int, points: int) -> tuple[int, State]:
    """What the boxes and the bonus gain, and the next state."""
    left, right, before = state
    if box in RIGHT:
        return points, State(left, right | right_bits(box, points), before)
    after = min(before + points, rules.bonus_needs)
    bonus = rules.bonus_points if before < rules.bonus_needs == after else 0
    return points + bonus, State(left | 1 << box, right, after)


def right_bits(box: int, points: int) -> int:
    """What scoring these points in a right box adds to the right mask."""
    return 1 << RIGHT.index(box) | (YAHTZEE_SCORED if box == YAHTZEE and points else 0)


@lru_cache(LEFT_MASKS)
def reachable_subtotals(left: int, needs: int) -> frozenset[int]:
    if not left:
        return frozenset({0})
    face = left.bit_length()
    before = reachable_subtotals(left ^ 1 << face - 1, needs)
    totals = {total + face * count for count in range(DICE + 1) for total in before}
    return frozenset(min(total, needs) for total in totals)


@lru_cache(LEFT_MASKS)
def distinct_subtotals(left: int, needs: int) -> tuple[int, ...]:
    """The subtotals that need a value each. The first stands for all whose bonus is earned or lost."""
    most_to_come = sum(DICE * (box + 1) for box in LEFT if not left >> box & 1)
    in_play = range(needs - most_to_come, needs)
    return (needs, *sorted(reachable_subtotals(left, needs).intersection(in_play)))
