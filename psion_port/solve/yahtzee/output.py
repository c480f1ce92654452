"""Turns Yahtzee's solution into the file that its coach reads."""

import numpy as np

from psion_port.games.yahtzee import layout as table
from psion_port.games.yahtzee import rules, states
from psion_port.solve import packing
from psion_port.solve.arrays import Floats
from psion_port.solve.yahtzee import solver as yahtzee


def pack(to_come: Floats) -> bytes:
    units = np.rint(to_come * table.UNITS_PER_POINT).astype(np.int32)
    blocks = [
        units[left][np.ix_(states.RIGHT_MASKS, states.distinct_subtotals(left))]
        for left in range(states.LEFT_MASKS)
    ]
    return packing.pack(rules.ORIGINAL, [*blocks, yahtzee.hand_points().reshape(1, -1)])
