"""What of a card matters to the rest of the game. The solver and the coach both index a solution by this."""

from functools import lru_cache
from typing import NamedTuple

from psion_port.games.yahtzee.rules import DICE, LEFT, RIGHT, YAHTZEE, Boxes, Rules, subtotal

LEFT_MASKS = 1 << len(LEFT)
# A mask has a bit for each filled box. A right mask has one more, on top, for points in the Yahtzee box.
YAHTZEE_SCORED = 1 << len(RIGHT)
YAHTZEE_FILLED = 1 << RIGHT.index(YAHTZEE)
RIGHT_MASKS = (
    *range(YAHTZEE_SCORED),
    *(mask | YAHTZEE_SCORED for mask in range(YAHTZEE_SCORED) if mask & YAHTZEE_FILLED),
)


class State(NamedTuple):
    left: int
    right: int
    # The left total stops at what the bonus needs.
    subtotal: int


def state_of(rules: Rules, boxes: Boxes) -> State:
    left, right = _filled_mask(boxes, LEFT), _filled_mask(boxes, RIGHT)
    if boxes[YAHTZEE]:
        right |= YAHTZEE_SCORED
    return State(left, right, min(subtotal(boxes, LEFT), rules.bonus_needs))


def _filled_mask(boxes: Boxes, column: range) -> int:
    return sum(1 << bit for bit, box in enumerate(column) if boxes[box] is not None)


def is_filled(left: int, box: int) -> bool:
    """Says whether a left mask has a box filled."""
    return bool(left & (1 << box))


def after_scoring(rules: Rules, state: State, box: int, points: int) -> tuple[int, State]:
    """Returns what the boxes and the bonus gain, and the next state."""
    left, right, before = state
    if box in RIGHT:
        return points, State(left, right | right_bits(box, points), before)
    after = min(before + points, rules.bonus_needs)
    bonus = rules.bonus_points if before < rules.bonus_needs == after else 0
    return points + bonus, State(left | (1 << box), right, after)


def right_bits(box: int, points: int) -> int:
    """Returns what scoring these points in a right box adds to the right mask."""
    filled = 1 << RIGHT.index(box)
    return filled | YAHTZEE_SCORED if box == YAHTZEE and points else filled


@lru_cache(LEFT_MASKS)
def reachable_subtotals(left: int, needs: int) -> frozenset[int]:
    """Returns every subtotal that the filled boxes of a left mask can make."""
    if not left:
        return frozenset({0})
    last_box = max(box for box in LEFT if is_filled(left, box))
    face = last_box + 1
    before = reachable_subtotals(left - (1 << last_box), needs)
    totals = {total + face * count for count in range(DICE + 1) for total in before}
    return frozenset(min(total, needs) for total in totals)


@lru_cache(LEFT_MASKS)
def distinct_subtotals(left: int, needs: int) -> tuple[int, ...]:
    """Returns the subtotals that need a value each. The first stands for a bonus earned or lost."""
    most_to_come = sum(DICE * (box + 1) for box in LEFT if not is_filled(left, box))
    in_play = range(needs - most_to_come, needs)
    return (needs, *sorted(reachable_subtotals(left, needs).intersection(in_play)))
