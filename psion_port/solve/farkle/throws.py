"""Sorts all throws of one to six dice into the few kinds that offer different choices."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from psion_port.games.farkle import rules
from psion_port.machine.dice import FACES, Dice


class Choice(NamedTuple):
    left: int
    steps: int


# The choices that a throw offers, with the number of throws that offer just those. A farkle offers none.
Kinds = Counter[tuple[Choice, ...]]


@cache
def kinds_of_throw(count: int) -> Kinds:
    kinds: Kinds = Counter()
    for dice, ways in Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)).items():
        kinds[_choices(dice)] += ways
    return kinds


def _choices(dice: Dice) -> tuple[Choice, ...]:
    """More points never hurt, so of the keeps that leave the same dice only the richest matters."""
    richest: dict[int, int] = {}
    for kept in rules.ORIGINAL.legal_keeps(dice):
        left = rules.dice_left(len(dice), sum(kept))
        steps = rules.ORIGINAL.points(rules.faces_of(dice, kept)) // rules.STEP
        richest[left] = max(steps, richest.get(left, 0))
    return tuple(Choice(*choice) for choice in sorted(richest.items(), reverse=True))
