"""Every choice of up to five dice, numbered, and how the choices lead to each other."""

from collections.abc import Sequence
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


def means(hands: Sequence[float]) -> list[float]:
    """Returns the mean worth of throwing the other dice to each keep, given the worth of each whole hand."""
    worths, faces = list(hands), len(FACES)
    for one, two, three, four, five, six in all_keeps().larger:
        total = worths[one] + worths[two] + worths[three] + worths[four] + worths[five] + worths[six]
        worths.append(total / faces)
    return worths


def best_within(worths: Sequence[float]) -> list[float]:
    """Returns, for each hand, the worth of the best keep within it. Keeping five stands for scoring."""
    best = list(worths)
    for keep, fewer in _steps_up():
        if best[fewer] > best[keep]:
            best[keep] = best[fewer]
    return best[: all_keeps().hands]


def thrown(chances: Sequence[float]) -> list[float]:
    """Returns the chance of each hand once the other dice are thrown, given the chance of each keep."""
    keeps, spread = all_keeps(), list(chances)
    for keep in reversed(range(keeps.hands, len(spread))):
        if share := spread[keep] / len(FACES):
            for larger in keeps.larger[keep - keeps.hands]:
                spread[larger] += share
    return spread[: keeps.hands]


def chosen(hands: Sequence[float], order: Sequence[int]) -> list[float]:
    """Returns the chance of each keep, given that of each hand and all the keeps in order of preference."""
    merit = [0.0] * len(order)
    for place, keep in enumerate(order):
        merit[keep] = -place
    chances = [0.0] * len(order)
    for chance, best in zip(hands, best_within(merit), strict=True):
        chances[order[-int(best)]] += chance
    return chances


def best_first(worths: Sequence[float] | Sequence[tuple[float, float]]) -> list[int]:
    """Returns the keeps in order of worth. Ties go to scoring, then to keeping more dice."""
    return sorted(range(len(worths)), key=worths.__getitem__, reverse=True)


def certain(keep: Dice) -> list[float]:
    """Returns the chance of each keep, when this one is sure."""
    chances = [0.0] * len(all_keeps().dice)
    chances[all_keeps().number[keep]] = 1.0
    return chances


@cache
def _steps_up() -> list[tuple[int, int]]:
    """Returns each keep paired with each that has one die less, the smallest keeps first."""
    smaller = all_keeps().smaller
    return [(keep, fewer) for keep in reversed(range(len(smaller))) for fewer in smaller[keep]]
