"""The layout of Yahtzee's table: a block for each left mask, then one for what the hands score."""

from collections import defaultdict
from functools import lru_cache
from itertools import islice

from psion_port.games.solution import Solution
from psion_port.games.yahtzee import rules, states
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.games.yahtzee.states import State

NAME = "yahtzee"
UNITS_PER_POINT = 64
HAND_POINTS_BLOCK = states.LEFT_MASKS


def units_to_come(table: Solution, state: State) -> int:
    """The mean of what perfect play adds from the start of a turn, with the bonus if it is not yet earned."""
    subtotals = states.distinct_subtotals(state.left)
    column = subtotals.index(state.subtotal if state.subtotal in subtotals else states.SETTLED)
    return table.row(state.left, states.RIGHT_MASKS.index(state.right))[column]


@lru_cache(1)
def hands_by_points(table: Solution) -> list[dict[int, list[int]]]:
    """For each box, the hands that score each number of points. Asking the rules would stall an answer."""
    points = iter(table.row(HAND_POINTS_BLOCK, 0))
    boxes: list[dict[int, list[int]]] = [defaultdict(list) for _ in rules.BOXES]
    for hands in boxes:
        for hand, scored in enumerate(islice(points, all_keeps().hands)):
            hands[scored].append(hand)
    return boxes
