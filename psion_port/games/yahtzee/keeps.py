"""Every choice of up to five dice, numbered, and how the choices lead to each other."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from psion_port.games.yahtzee import rules
from psion_port.machine.dice import FACES, Dice


class Keeps(NamedTuple):
    # Most dice first, so the whole hands lead and a keep follows all that contain it.
    dice: list[Dice]
    number: dict[Dice, int]
    hands: int
    # For each keep after the hands, the six keeps with one more die, by its face.
    larger: list[list[int]]
    # For each keep but the empty one, those with one die less.
    smaller: list[set[int]]


@cache
def all_keeps() -> Keeps:
    dice = [keep for size in range(rules.DICE, -1, -1) for keep in combinations_with_replacement(FACES, size)]
    number = {keep: place for place, keep in enumerate(dice)}
    smaller = [set(map(number.__getitem__, combinations(keep, len(keep) - 1))) for keep in dice[:-1]]
    larger: list[list[int]] = [[] for _ in dice]
    for place, within in enumerate(smaller):
        for fewer in within:
            larger[fewer].append(place)
    hands = larger.count([])
    return Keeps(dice, number, hands, larger[hands:], smaller)
