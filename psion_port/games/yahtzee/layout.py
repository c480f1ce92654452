"""The layout of a Yahtzee solution: a block for each left mask, then one for what the hands score."""

from psion_port.games.solution import Solution
from psion_port.games.yahtzee import states
from psion_port.games.yahtzee.rules import Rules
from psion_port.games.yahtzee.states import State

UNITS_PER_POINT = 64
# Its one row is a copy of `turn.hand_points`, since asking the rules would hold up the first answer.
HAND_POINTS_BLOCK = states.LEFT_MASKS


def points_to_come(solution: Solution, rules: Rules, state: State) -> float:
    """Returns the mean that perfect play adds from the start of a turn, with any bonus still to earn."""
    subtotals = states.distinct_subtotals(state.left, rules.bonus_needs)
    column = subtotals.index(state.subtotal) if state.subtotal in subtotals else 0
    return solution.row(state.left, states.RIGHT_MASKS.index(state.right))[column] / UNITS_PER_POINT
