"""Works out one turn's chances of winning, from the table's values for the turns that may follow."""

from collections.abc import Iterator
from math import inf

from psion_port.games.farkle import positions, rules
from psion_port.games.farkle.layout import odds, throws
from psion_port.games.solution import Solution

# In steps: six 1s.
LONGEST_THROW = rules.ORIGINAL.points((1,) * rules.DICE) // rules.STEP


class Turn:
    """Stakes are in steps, and are worked out from the winning one downwards, only as far as is asked.

    With several rivals, the odds against the player are the sum of each rival's odds in a race of two.
    That is exact for one rival and an approximation for more.
    """

    def __init__(self, table: Solution, position: int, rivals: tuple[int, ...]) -> None:
        self._throws = throws(table)
        distance = positions.distance(position)
        against = zip(*(odds(table, rival) for rival in rivals), strict=True)
        # By the position in which the player ends the turn.
        chances = [1 / (1 + sum(each)) for each in against]
        self._farkle = chances[position]
        least = positions.least_bank(position)
        self._banking = [-inf] * least + [chances[distance - stake - 1] for stake in range(least, distance)]
        # Both by `stake * DICE + left - 1`.
        self._rolling = [0.0] * (distance * rules.DICE)
        self._best = [1.0] * ((distance + LONGEST_THROW) * rules.DICE)
        self._lowest_known = distance

    def banking(self, stake: int) -> float:
        return self._banking[stake]

    def rolling(self, stake: int, left: int) -> float:
        for _ in self.work_down_to(stake):
            pass
        return self._rolling[stake * rules.DICE + left - 1]

    def work_down_to(self, stake: int) -> Iterator[int]:
        """Yields each stake once it is known. Progress is kept here, so the iterator may be dropped."""
        while self._lowest_known > stake:
            self._work_out(self._lowest_known - 1)
            self._lowest_known -= 1
            yield self._lowest_known

    def _work_out(self, stake: int) -> None:
        start = stake * rules.DICE
        ahead = self._best[start : start + (LONGEST_THROW + 1) * rules.DICE]
        farkle, banking = self._farkle, self._banking[stake]
        # These loops are nearly all of an answer's time. An inner loop or max() would add half as much again.
        for index, kinds in enumerate(self._throws, start):
            mean = kinds.risk * farkle
            for chance, only in kinds.with_one:
                mean += chance * ahead[only]
            for chance, a, b, c in kinds.with_three:
                best = ahead[a] if ahead[a] > ahead[b] else ahead[b]
                mean += chance * (best if best > ahead[c] else ahead[c])
            for chance, a, b, c, d, e in kinds.with_five:
                best = ahead[a] if ahead[a] > ahead[b] else ahead[b]
                best = best if best > ahead[c] else ahead[c]
                best = best if best > ahead[d] else ahead[d]
                mean += chance * (best if best > ahead[e] else ahead[e])
            self._rolling[index] = mean
            self._best[index] = mean if mean > banking else banking
