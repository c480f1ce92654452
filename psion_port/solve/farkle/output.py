"""Turns Farkle's solved chances into the file that its coach reads."""

import numpy as np

from psion_port.games.farkle.layout import ROWS_PER_BLOCK, UNITS_PER_LOG_ODDS, kinds_as_row
from psion_port.games.farkle.rules import Rules
from psion_port.games.farkle.throws import kinds_of_throw
from psion_port.games.slices import finish
from psion_port.solve import Floats, Integers, packing
from psion_port.solve.farkle.turn import Turn


def pack(rules: Rules, wins: Floats) -> bytes:
    kinds, odds = finish(kinds_of_throw(rules)), _rises(wins)
    chase = _rises(Turn(rules).chase())
    races = [odds[row : row + ROWS_PER_BLOCK] for row in range(0, len(odds), ROWS_PER_BLOCK)]
    return packing.pack(rules, [np.array([kinds_as_row(kinds)]), chase[None], *races])


def _rises(chances: Floats) -> Integers:
    """Returns how much each chance's log odds exceed those of the one before it in its row."""
    log_odds = np.rint(np.log(chances / (1 - chances)) * UNITS_PER_LOG_ODDS).astype(np.int32)
    rises: Integers = np.diff(log_odds, prepend=0)
    return rises
