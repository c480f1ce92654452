"""The worth of throwing again, at every stake of a turn, for many turns at once."""

import numpy as np

from psion_port.games.farkle.layout import LONGEST_CHASE
from psion_port.games.farkle.rules import DICE, Rules
from psion_port.games.farkle.throws import greedy, kinds_of_throw
from psion_port.games.slices import finish
from psion_port.solve import Floats


class Turn:
    """Stakes are in steps. The last axis of every array runs over the turns."""

    def __init__(self, rules: Rules) -> None:
        kinds = finish(kinds_of_throw(rules))
        # With a last round, more points can be worse: a pass just short of the limit does not begin it.
        if not rules.last_round:
            kinds = greedy(kinds)
        self.risks = np.array([[kind.chance] for kind in kinds if not kind.choices])
        # Most choices first, so that the kinds which have a second or a third choice are a slice.
        scoring = sorted((kind for kind in kinds if kind.choices), key=lambda kind: -len(kind.choices))
        self._chances = np.zeros((DICE, len(scoring)))
        for column, kind in enumerate(scoring):
            self._chances[kind.dice - 1, column] = kind.chance
        offsets = [[steps * DICE + left - 1 for left, steps in kind.choices] for kind in scoring]
        self._choices = [
            np.array([kind[nth] for kind in offsets if nth < len(kind)]) for nth in range(len(offsets[0]))
        ]
        self.longest_throw = max(steps for kind in scoring for _, steps in kind.choices)

    def chase(self) -> Floats:
        """The best chance of banking so many steps in one turn, by those steps less one."""
        enough = np.arange(LONGEST_CHASE + self.longest_throw)[:, None] >= LONGEST_CHASE
        return self.rolling(enough.astype(float), np.zeros(1))[::-1, -1, 0]

    def rolling(self, banking: Floats, farkle: Floats) -> Floats:
        """The worth of rolling, by stake and dice less one, given that of banking each stake and of a farkle.

        The last `longest_throw` stakes are always banked, and are left out of the answer.
        """
        stakes, turns = len(banking) - self.longest_throw, len(farkle)
        best = np.repeat(banking, DICE, axis=0)
        rolling = np.empty((stakes, DICE, turns))
        losing = self.risks * farkle
        for stake in reversed(range(stakes)):
            ahead = best[stake * DICE :]
            chosen = ahead.take(self._choices[0], axis=0)
            for choice in self._choices[1:]:
                having = chosen[: len(choice)]
                np.maximum(having, ahead.take(choice, axis=0), out=having)
            np.add(self._chances @ chosen, losing, out=rolling[stake])
            np.maximum(rolling[stake], banking[stake], out=ahead[:DICE])
        return rolling
