"""The layout of Farkle's table: a block for the kinds of throw, then blocks of the players' odds."""

from dataclasses import dataclass, field
from functools import lru_cache
from math import exp

from psion_port.games.farkle import rules
from psion_port.games.solution import Solution
from psion_port.machine.dice import FACES

NAME = "farkle"
# One row, with a record for each kind of throw: its dice, the ways to throw it, and then for one to six dice
# left the steps that the best such keep scores, or 0. Asking the rules would stall the first answer.
THROWS_BLOCK = 0
THROW_RECORD = 2 + rules.DICE
FIRST_ODDS_BLOCK = 1
ROWS_PER_BLOCK = 8
# Logarithms of odds keep their precision in a hopeless race, where a rounded chance would make all moves tie.
UNITS_PER_LOG_ODDS = 4096


@dataclass
class Throws:
    """The kinds of throw that some number of dice can make, each as its chance and then its choices.

    A choice is the index `steps * DICE + left - 1`. Kinds with two or four choices repeat one.
    """

    risk: float = 0.0
    with_one: list[tuple[float, int]] = field(default_factory=list)
    with_three: list[tuple[float, int, int, int]] = field(default_factory=list)
    with_five: list[tuple[float, int, int, int, int, int]] = field(default_factory=list)

    def add(self, chance: float, choices: list[int]) -> None:
        match choices:
            case []:
                self.risk = chance
            case [only]:
                self.with_one.append((chance, only))
            case [a, b] | [a, b, _]:
                self.with_three.append((chance, a, b, choices[-1]))
            case [a, b, c, d, *_]:
                self.with_five.append((chance, a, b, c, d, choices[-1]))


@lru_cache(max(rules.PLAYER_COUNTS))
def odds(table: Solution, mover: int) -> list[float]:
    """The odds on the player to move from this position, by the other player's position."""
    block, row = divmod(mover, ROWS_PER_BLOCK)
    return [exp(units / UNITS_PER_LOG_ODDS) for units in table.row(FIRST_ODDS_BLOCK + block, row)]


@lru_cache(1)
def throws(table: Solution) -> list[Throws]:
    """By dice less one."""
    by_dice = [Throws() for _ in range(rules.DICE)]
    records = table.row(THROWS_BLOCK, 0)
    for start in range(0, len(records), THROW_RECORD):
        count, ways, *steps_by_left = records[start : start + THROW_RECORD]
        choices = [steps * rules.DICE + left for left, steps in enumerate(steps_by_left) if steps]
        by_dice[count - 1].add(ways / len(FACES) ** count, choices)
    return by_dice
