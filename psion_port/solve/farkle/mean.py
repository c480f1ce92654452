"""Solves one turn of Farkle for the most points on average."""

import numpy as np

from psion_port.games.farkle import rules
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle.turn import Turn

# In steps. Far below this stake, even six dice lose more than they gain.
HORIZON = 400


def solve(opening: int = 0) -> Floats:
    """The mean points banked after rolling on, by stake in steps and dice less one."""
    points = np.arange(HORIZON)[:, None] * rules.STEP
    return Turn().rolling(np.where(points >= opening, points, -np.inf), np.zeros(1))[:, :, 0]
