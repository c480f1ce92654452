"""The worth of throwing again, at every stake of a turn, for many turns at once."""

import numpy as np

from psion_port.games.farkle import rules
from psion_port.machine.dice import FACES
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle.throws import kinds_of_throw


class Turn:
    """Stakes are in steps. The last axis of every array runs over the turns."""

    def __init__(self) -> None:
        counts = range(1, rules.DICE + 1)
        self._risks = np.array([[kinds_of_throw(count)[()] / len(FACES) ** count] for count in counts])
        kinds = [(count, kind) for count in counts for kind in kinds_of_throw(count) if kind]
        # Most choices first, so that the kinds which have a second or a third choice are a slice.
        kinds.sort(key=lambda entry: -len(entry[1]))
        self._chances = np.zeros((rules.DICE, len(kinds)))
        for column, (count, kind) in enumerate(kinds):
            self._chances[count - 1, column] = kinds_of_throw(count)[kind] / len(FACES) ** count
        offsets = [[steps * rules.DICE + left - 1 for left, steps in kind] for _, kind in kinds]
        self._choices = [
            np.array([kind[nth] for kind in offsets if nth < len(kind)]) for nth in range(len(offsets[0]))
        ]
        self.longest_throw = max(steps for _, kind in kinds for _, steps in kind)

    def rolling(self, banking: Floats, farkle: Floats) -> Floats:
        """The worth of rolling, by stake and dice less one, given that of banking each stake and of a farkle.

        The last `longest_throw` stakes are always banked, and are left out of the answer.
        """
        stakes, turns = len(banking) - self.longest_throw, len(farkle)
        best = np.repeat(banking, rules.DICE, axis=0)
        rolling = np.empty((stakes, rules.DICE, turns))
        losing = self._risks * farkle
        for stake in reversed(range(stakes)):
            ahead = best[stake * rules.DICE :]
            chosen = ahead.take(self._choices[0], axis=0)
            for choice in self._choices[1:]:
                having = chosen[: len(choice)]
                np.maximum(having, ahead.take(choice, axis=0), out=having)
            np.add(self._chances @ chosen, losing, out=rolling[stake])
            np.maximum(rolling[stake], banking[stake], out=ahead[: rules.DICE])
        return rolling
