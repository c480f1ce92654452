"""Takes the best keep of every kind of throw, and the mean of those, in a few array operations.

Some 240 kinds of throw offer 1,100 keeps between them, but only about 100 different ones. The kinds that
share two keeps can share the comparison of those two, which leaves half of the comparisons to make.
"""

from collections import Counter
from collections.abc import Callable
from itertools import combinations

import numpy as np

from psion_port.games.farkle.rules import DICE
from psion_port.games.farkle.throws import ThrowKind
from psion_port.solve import Floats, Integers

# Given the worths from some stake up, by stake and dice left in one axis, it writes the means to `out`.
Mean = Callable[[Floats, Floats], None]
# Single precision halves the work. It is enough because worths are measured from that of a farkle.
WORTH = np.float32


class Choices:
    """This works on a table whose first rows are the keeps' worths. A later row is the better of two."""

    def __init__(self, kinds: tuple[ThrowKind, ...]) -> None:
        scoring = [kind for kind in kinds if kind.choices]
        keeps = sorted({choice for kind in scoring for choice in kind.choices})
        self._places = np.array([steps * DICE + left - 1 for left, steps in keeps])
        # For each kind, the rows that it has still to choose between.
        undecided = [{keeps.index(choice) for choice in kind.choices} for kind in scoring]
        self._rounds: list[Integers] = []
        self._rows = len(keeps)
        while pairs := _play_round(undecided, self._rows):
            self._rounds.append(np.array(pairs).T.copy())
            self._rows += len(pairs)
        self._chances = np.zeros((DICE, self._rows), WORTH)
        for kind, (row,) in zip(scoring, undecided, strict=True):
            self._chances[kind.dice - 1, row] += kind.chance

    def mean_for(self, turns: int) -> Mean:
        """Returns the operation for so many turns at once. A farkle is worth 0."""
        table = np.empty((self._rows, turns), WORTH)
        keeps, rounds, row = table[: len(self._places)], [], len(self._places)
        scratch = np.empty((2 * self._rows, turns), WORTH)
        for pairs in self._rounds:
            count = pairs.shape[1]
            rivals = scratch[: 2 * count]
            rounds.append((pairs.ravel(), rivals, rivals[:count], rivals[count:], table[row : row + count]))
            row += count

        def mean(worths: Floats, out: Floats) -> None:
            # Every index is in range, and "clip" spares NumPy a copy.
            worths.take(self._places, 0, keeps, "clip")
            for rows, rivals, firsts, seconds, winners in rounds:
                table.take(rows, 0, rivals, "clip")
                np.maximum(firsts, seconds, out=winners)
            np.dot(self._chances, table, out=out)

        return mean


def _play_round(undecided: list[set[int]], first_row: int) -> list[tuple[int, int]]:
    """Returns pairs of rows to compare, the most widely shared first, and gives each pair a new row."""
    pairs: list[tuple[int, int]] = []
    sharing = Counter(pair for rows in undecided for pair in combinations(sorted(rows), 2))
    for pair, _ in sharing.most_common():
        if sharers := [rows for rows in undecided if rows.issuperset(pair)]:
            for rows in sharers:
                rows.difference_update(pair)
                rows.add(first_row + len(pairs))
            pairs.append(pair)
    return pairs
