"""Works out the worth of throwing again, at every stake of a turn, for many turns at once."""

from itertools import cycle

import numpy as np

from psion_port.games.farkle.layout import LONGEST_CHASE
from psion_port.games.farkle.positions import POSITIONS
from psion_port.games.farkle.rules import DICE, Rules
from psion_port.games.farkle.throws import greedy, kinds_of_throw
from psion_port.games.slices import finish
from psion_port.solve import Floats, Integers
from psion_port.solve.farkle.choices import WORTH, Choices

# The stakes are worked in bands of this many. A turn joins in at the band that holds its horizon.
_BAND = 16


class Turn:
    """Stakes are in steps. The last axis of every array runs over the turns."""

    def __init__(self, rules: Rules) -> None:
        kinds = finish(kinds_of_throw(rules))
        # With a last round, more points can be worse: a pass just short of the limit does not begin it.
        self._choices = Choices(kinds if rules.last_round else greedy(kinds))
        self._risks = np.array([[kind.chance] for kind in kinds if not kind.choices])
        self.longest_throw = max(steps for kind in kinds for _, steps in kind.choices)
        # Bands take turns in these two, since getting fresh memory for each would cost a tenth of the time.
        room = (_BAND + self.longest_throw) * DICE * len(POSITIONS)
        self._band_room = cycle(np.empty((2, room), WORTH))

    def chase(self) -> Floats:
        """Returns the best chance of banking so many steps in one turn, by those steps less one."""
        worths = np.zeros((LONGEST_CHASE + self.longest_throw, DICE, 1), WORTH)
        worths[LONGEST_CHASE:] = 1
        self._work_band(worths)
        return worths[LONGEST_CHASE - 1 :: -1, -1, 0].astype(float)

    def opening_roll(self, banking: Floats, farkle: Floats, horizons: Integers) -> Floats:
        """Returns the worth of each turn at its start, given that of banking each stake and of a farkle.

        A turn is taken to bank from its horizon up. `banking` goes `longest_throw` past the highest of those.
        """
        longest_first = np.argsort(-horizons)
        gains = (banking - farkle).astype(WORTH)[:, None, longest_first]
        reach = self.longest_throw
        band = np.empty((reach, DICE, 0), WORTH)
        for top in range(horizons.max(), 0, -_BAND):
            bottom = max(top - _BAND, 0)
            stakes, joined, turns = top - bottom, band.shape[2], np.count_nonzero(horizons > bottom)
            # Each band is laid out anew, since NumPy gathers rows quickly only from an array with no gaps.
            above = band[:reach]
            band = next(self._band_room)[: (stakes + reach) * DICE * turns].reshape(-1, DICE, turns)
            band[:stakes] = gains[bottom:top, :, :turns]
            band[stakes:, :, :joined] = above
            band[stakes:, :, joined:] = gains[top : top + reach, :, joined:turns]
            self._work_band(band)
        worths: Floats = farkle + band[0, -1, np.argsort(longest_first)]
        return worths

    def break_even(self, banking: Floats) -> Floats:
        """Returns what a farkle must be worth for one more roll and a pass to beat a pass at stake 0."""
        turns = banking.shape[1]
        gains, means = (banking - banking[0]).astype(WORTH), np.empty((DICE, turns), WORTH)
        self._choices.mean_for(turns)(np.repeat(gains, DICE, axis=0), means)
        least: Floats = banking[0] - (means / self._risks).max(axis=0)
        return least

    def _work_band(self, band: Floats) -> None:
        """Raises worths, by stake and dice less one, from that of banking to that of rolling if it is more.

        A farkle is worth 0, and the last `longest_throw` stakes are already worked out.
        """
        turns = band.shape[2]
        mean, rolling = self._choices.mean_for(turns), np.empty((DICE, turns), WORTH)
        rows = band.reshape(-1, turns)
        for stake in reversed(range(len(band) - self.longest_throw)):
            mean(rows[stake * DICE :], rolling)
            here = band[stake]
            np.maximum(here, rolling, out=here)
