"""The layout of Yahtzee's table: a block for each left mask, then one for what the hands score."""

from psion_port.apps.tables import Table
from psion_port.apps.yahtzee import states
from psion_port.apps.yahtzee.keeps import all_keeps
from psion_port.apps.yahtzee.states import State

NAME = "yahtzee.bin"
UNITS_PER_POINT = 64
HAND_POINTS_BLOCK = states.LEFT_MASKS


def units_to_come(table: Table, state: State) -> int:
    """The mean of what perfect play adds from the start of a turn, with the bonus if it is not yet earned."""
    subtotals = states.distinct_subtotals(state.left)
    column = subtotals.index(state.subtotal if state.subtotal in subtotals else states.SETTLED)
    return table.row(state.left, states.RIGHT_MASKS.index(state.right))[column]


def hand_points(table: Table, box: int) -> tuple[int, ...]:
    """What each hand scores in the box. Asking the rules for them all would stall the first answer."""
    hands = all_keeps().hands
    return table.row(HAND_POINTS_BLOCK, 0)[box * hands : (box + 1) * hands]
