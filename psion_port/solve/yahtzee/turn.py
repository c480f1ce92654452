"""The mean worth of a turn of three rolls, for many cards at once."""

from itertools import groupby
from math import prod

import numpy as np

from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.keeps import all_keeps
from psion_port.machine.dice import FACES
from psion_port.solve import Floats, Integers


class Turn:
    """Arrays have a row for each keep and a column for each card, in single precision for speed.

    Going one die at a time takes six terms a keep, where the plain sum over rerolls takes up to 252.
    """

    def __init__(self, most_cards: int) -> None:
        keeps = all_keeps()
        self._keeps = len(keeps.dice)
        self._hands = keeps.hands
        self._means: list[tuple[slice, Integers]] = []
        self._choices: list[tuple[slice, Integers]] = []
        for size, group in groupby(range(self._keeps), lambda keep: len(keeps.dice[keep])):
            level = list(group)
            rows = slice(level[0], level[-1] + 1)
            if size < rules.DICE:
                larger = np.array([keeps.larger[keep - keeps.hands] for keep in level])
                self._means += [(rows, larger.T.copy())]
            if size:
                # A keep with few different faces repeats its choices, to make the array square.
                smaller = np.array([np.resize(list(keeps.smaller[keep]), size) for keep in level])
                self._choices = [(rows, choice) for choice in smaller.T.copy()] + self._choices
        # Fresh arrays of this size would cost more in page faults than the sums do.
        self._worth = np.empty(self._keeps * most_cards, np.float32)
        self._scratch = np.empty(len(FACES) * self._hands * most_cards, np.float32)
        self._first_roll = self._hand_chances()

    def mean(self, scored: Floats) -> Floats:
        """Returns the turn's worth, given what each hand is worth once it is scored."""
        worth = _shaped(self._worth, self._keeps, scored.shape[1])
        worth[: self._hands] = scored
        for _ in range(rules.ROLLS - 1):
            self._roll(worth)
            self._choose(worth)
        mean: Floats = np.einsum("h,hc->c", self._first_roll, worth[: self._hands])
        return mean

    def rows(self, worth: Floats, which: Integers) -> Floats:
        """Returns `worth[which]`, in memory that the next call uses again."""
        return worth.take(which, 0, _shaped(self._scratch, *which.shape, worth.shape[1]), "clip")

    def _roll(self, worth: Floats) -> None:
        for rows, larger in self._means:
            level = np.add.reduce(self.rows(worth, larger), axis=0, out=worth[rows])
            # Multiplying by a rounded sixth would bias every value the same way.
            level /= len(FACES)

    def _choose(self, worth: Floats) -> None:
        # A hand's own row stands for scoring it now.
        for rows, smaller in self._choices:
            np.maximum(worth[rows], self.rows(worth, smaller), out=worth[rows])

    def _hand_chances(self) -> Floats:
        chances = np.zeros(self._keeps)
        chances[-1] = 1
        for rows, larger in reversed(self._means):
            for with_face in larger:
                chances[with_face] += chances[rows] / len(FACES)
        return chances[: self._hands]


def _shaped(memory: Floats, *shape: int) -> Floats:
    return memory[: prod(shape)].reshape(shape)
