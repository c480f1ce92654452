"""Turns Yahtzee's solved values into the file that its coach reads."""

import numpy as np

from psion_port.games.slices import finish
from psion_port.games.yahtzee import states
from psion_port.games.yahtzee.layout import UNITS_PER_POINT
from psion_port.games.yahtzee.rules import Rules
from psion_port.games.yahtzee.turn import hand_points
from psion_port.solve import Floats, packing


def pack(rules: Rules, to_come: Floats) -> bytes:
    units = np.rint(to_come * UNITS_PER_POINT).astype(np.int32)
    blocks = [
        units[left][np.ix_(states.RIGHT_MASKS, states.distinct_subtotals(left, rules.bonus_needs))]
        for left in range(states.LEFT_MASKS)
    ]
    return packing.pack(rules, [*blocks, np.array([finish(hand_points(rules))])])
