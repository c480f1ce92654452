"""Sorts all throws of one to six dice into the few kinds that offer different choices."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

from psion_port.games.farkle.rules import DICE, STEP, Rules, dice_left, faces_of
from psion_port.games.slices import Slices, remembered
from psion_port.machine.dice import FACES, Dice

_THROWS_PER_SLICE = 70
_KINDS_PER_SLICE = 10


class KeepOutcome(NamedTuple):
    """A keep leaves so many dice to throw, and scores so many steps."""

    left: int
    steps: int


class ThrowKind(NamedTuple):
    """A kind of throw is all the throws of some number of dice that offer the same choices."""

    dice: int
    # Ascending. A farkle has none.
    choices: tuple[KeepOutcome, ...]
    ways: int

    @property
    def chance(self) -> float:
        throws: int = len(FACES) ** self.dice
        return self.ways / throws


@remembered(2)
def kinds_of_throw(rules: Rules) -> Slices[tuple[ThrowKind, ...]]:
    # By the number of dice and the faces that score, which are all that a throw's choices depend on.
    ways: Counter[tuple[int, Dice]] = Counter()
    for count in range(1, DICE + 1):
        for done, dice in enumerate(combinations_with_replacement(FACES, count), 1):
            orders = factorial(count) // prod(factorial(dice.count(face)) for face in set(dice))
            ways[count, faces_of(dice, rules.point_dice(dice))] += orders
            if done % _THROWS_PER_SLICE == 0:
                yield
    kinds = []
    for done, ((count, scoring), each) in enumerate(ways.items(), 1):
        keeps = rules.choices(scoring)
        choices = {KeepOutcome(dice_left(count, len(keep)), rules.points(keep) // STEP) for keep in keeps}
        kinds.append(ThrowKind(count, tuple(sorted(choices)), each))
        if done % _KINDS_PER_SLICE == 0:
            yield
    return _merged(kinds)


def greedy(kinds: tuple[ThrowKind, ...]) -> tuple[ThrowKind, ...]:
    """Returns the kinds as a player sees them to whom more points are never worse: with fewer keeps."""
    fewer = []
    for dice, choices, ways in kinds:
        # Of keeps that leave the same dice, only the richest counts.
        richest = {choice.left: choice.steps for choice in choices}
        # Keeping all the dice earns six more, which beats any keep of fewer points.
        least = richest.get(DICE, 0)
        worthwhile = tuple(KeepOutcome(left, steps) for left, steps in richest.items() if steps >= least)
        fewer.append(ThrowKind(dice, worthwhile, ways))
    return _merged(fewer)


def _merged(kinds: list[ThrowKind]) -> tuple[ThrowKind, ...]:
    ways: Counter[tuple[int, tuple[KeepOutcome, ...]]] = Counter()
    for kind in kinds:
        ways[kind.dice, kind.choices] += kind.ways
    return tuple(ThrowKind(dice, choices, each) for (dice, choices), each in ways.items())
