"""The layout of a Farkle solution: the kinds of throw, the odds of a last turn, and the odds of each race."""

from functools import lru_cache
from itertools import islice
from math import exp

from psion_port.games.farkle.rules import PLAYER_COUNTS
from psion_port.games.farkle.throws import Choice, Kind
from psion_port.games.solution import Solution

# One row: a copy of `kinds_of_throw`, since asking the rules would hold up the first answer.
THROWS_BLOCK = 0
# One row, by the steps needed less one. A chase of more than LONGEST_CHASE counts as hopeless.
CHASE_BLOCK = 1
LONGEST_CHASE = 640
FIRST_ODDS_BLOCK = 2
ROWS_PER_BLOCK = 8
# Logarithms of odds keep their precision in a hopeless race, where a rounded chance would make all moves tie.
UNITS_PER_LOG_ODDS = 4096


def kinds_as_row(kinds: tuple[Kind, ...]) -> list[int]:
    row: list[int] = []
    for dice, choices, ways in kinds:
        row += [dice, ways, len(choices), *(number for choice in choices for number in choice)]
    return row


@lru_cache(1)
def kinds(solution: Solution) -> tuple[Kind, ...]:
    row, found = iter(solution.row(THROWS_BLOCK, 0)), []
    for dice in row:
        ways, count = islice(row, 2)
        found.append(Kind(dice, tuple(Choice(next(row), next(row)) for _ in range(count)), ways))
    return tuple(found)


@lru_cache(max(PLAYER_COUNTS))
def odds(solution: Solution, mover: int) -> list[float]:
    """The odds on the player to move from this position, by the other player's position."""
    block, row = divmod(mover, ROWS_PER_BLOCK)
    return [exp(units / UNITS_PER_LOG_ODDS) for units in solution.row(FIRST_ODDS_BLOCK + block, row)]


def chase_odds(solution: Solution, steps: int) -> float:
    """The odds on banking this many steps in one turn, by a player who wants nothing else."""
    return (
        exp(solution.row(CHASE_BLOCK, 0)[steps - 1] / UNITS_PER_LOG_ODDS) if steps <= LONGEST_CHASE else 0.0
    )
