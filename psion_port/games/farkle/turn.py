"""Works out what rolling on is worth at each stake of one turn, given what each way to end it is worth."""

from collections.abc import Callable
from functools import cache
from math import inf

from psion_port.games.farkle.rules import DICE
from psion_port.games.farkle.throw_tables import tables_of
from psion_port.games.farkle.throws import ThrowKind
from psion_port.games.slices import Slices, finish

_STAKES_PER_SLICE = 10


class Turn:
    """Stakes are in steps. Banking is taken to be best from `horizon` up, and the work goes down from it."""

    def __init__(
        self, kinds: tuple[ThrowKind, ...], farkle: float, banking: Callable[[int], float], horizon: int
    ) -> None:
        self._kinds, self._farkle, self._horizon = kinds, farkle, horizon
        self.banking = cache(banking)
        self._tables = tables_of(kinds)
        # The lowest stake that has been worked out.
        self._lowest = horizon
        # The lowest stake yet at which one more step is worse, as it can be before a last round.
        self._dip = horizon + self._tables.reach
        # With fewer dice than this, banking has been best at every stake so far.
        self._fewest_rolled = DICE
        # What rolling each number of dice was worth, at the stake where that was last worked out.
        self._last_rolling = [inf] * DICE
        # This runs up from the lowest stake, with an entry for each number of dice left.
        # It grows at its front, because Python reads a list much faster by places that are not negative.
        self._best: list[float] = []
        for stake in range(horizon, horizon + self._tables.reach):
            self._best += [self.banking(stake)] * DICE

    def risk(self, left: int) -> float:
        return self._tables.whole[left - 1].risk

    def rolling(self, stake: int, left: int) -> float:
        if stake >= self._horizon:
            return Turn(self._kinds, self._farkle, self.banking, stake + 1).rolling(stake, left)
        finish(self.work_down_to(stake))
        above = self._best[(stake + 1 - self._lowest) * DICE :]
        return self._tables.whole[left - 1].mean(above, self._farkle)

    def work_down_to(self, stake: int) -> Slices[None]:
        """Works out every stake down to this one. The turn keeps its progress, so this may be dropped."""
        while self._lowest > stake:
            self._work_out(range(self._lowest - 1, max(stake, self._lowest - _STAKES_PER_SLICE) - 1, -1))
            yield

    def _work_out(self, stakes: range) -> None:
        tables, farkle, above, rolling = self._tables, self._farkle, self._best, self._last_rolling
        banking = self.banking(stakes[0] + 1)
        for stake in stakes:
            banking, one_step_more = self.banking(stake), banking
            best, falls = [banking] * DICE, banking > one_step_more
            if self._dip <= stake + tables.reach:
                by_dice = tables.near_a_dip(self._dip - stake)
                rolling[:] = [inf] * DICE
            else:
                by_dice = tables.far_from_dips(self._fewest_rolled)
            for place in range(DICE):
                # With no dip, rolling is worth no more than it was at a higher stake. That spares most sums.
                if rolling[place] <= banking:
                    continue
                rolling[place] = worth = by_dice[place].mean(above, farkle)
                if worth > banking:
                    best[place] = worth
                    if place + 1 < self._fewest_rolled:
                        self._fewest_rolled = place + 1
                    if worth > above[place] or worth > above[DICE - 1]:
                        falls = True
            if falls:
                self._dip = stake
            above[:0] = best
        self._lowest = stakes[-1]
