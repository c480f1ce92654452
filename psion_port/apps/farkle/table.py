"""The layout of Farkle's table: a block for the kinds of throw, then blocks of the players' odds."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from psion_port.apps.farkle import rules
from psion_port.apps.tables import Table
from psion_port.machine.dice import FACES

NAME = "farkle.bin"
# One row, with a record for each kind of throw: its dice, the ways to throw it, and then for one to six dice
# left the steps that the best such keep scores, or 0. Asking the rules would stall the first answer.
THROWS_BLOCK = 0
THROW_RECORD = 2 + rules.DICE
FIRST_ODDS_BLOCK = 1
ROWS_PER_BLOCK = 8
# Logarithms of odds keep their precision in a hopeless race, where a rounded chance would make all moves tie.
UNITS_PER_LOG_ODDS = 4096


class Throws(NamedTuple):
    """What one number of dice can do. A choice is the index `steps * DICE + left - 1`."""

    risk: float
    # For each kind of throw that scores: its chance, one choice, and any others.
    kinds: list[tuple[float, int, tuple[int, ...]]]


def odds(table: Table, mover: int) -> list[float]:
    """The odds on the player to move from this position, by the other player's position."""
    block, row = divmod(mover, ROWS_PER_BLOCK)
    return [exp(units / UNITS_PER_LOG_ODDS) for units in table.row(FIRST_ODDS_BLOCK + block, row)]


@lru_cache(1)
def throws(table: Table) -> list[Throws]:
    """By dice less one."""
    risks = [0.0] * rules.DICE
    kinds: list[list[tuple[float, int, tuple[int, ...]]]] = [[] for _ in risks]
    records = table.row(THROWS_BLOCK, 0)
    for start in range(0, len(records), THROW_RECORD):
        count, ways, *steps_by_left = records[start : start + THROW_RECORD]
        chance = ways / len(FACES) ** count
        choices = [steps * rules.DICE + left for left, steps in enumerate(steps_by_left) if steps]
        if choices:
            kinds[count - 1].append((chance, choices[0], tuple(choices[1:])))
        else:
            risks[count - 1] = chance
    return list(map(Throws, risks, kinds))
