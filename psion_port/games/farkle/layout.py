"""The layout of a Farkle solution: the kinds of throw, the odds of a last turn, and the odds of each race."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, islice
from math import exp

from psion_port.games.farkle.positions import POSITIONS
from psion_port.games.farkle.rules import PLAYER_COUNTS
from psion_port.games.farkle.throws import KeepOutcome, ThrowKind
from psion_port.games.solution import DAMAGED, Solution, SolutionError

# This block's one row is a copy of `kinds_of_throw`, since asking the rules would hold up the first answer.
THROWS_BLOCK = 0
# This block's one row is by the steps needed less one. A longer chase than LONGEST_CHASE is hopeless.
CHASE_BLOCK = 1
LONGEST_CHASE = 640
FIRST_ODDS_BLOCK = 2
ROWS_PER_BLOCK = 8
# Logarithms of odds keep their precision in a hopeless race, where a rounded chance would make all moves tie.
# Each is stored as its rise over the one before it in its row, which makes the file a quarter smaller.
UNITS_PER_LOG_ODDS = 4096
_MOST_UNITS = 100 * UNITS_PER_LOG_ODDS


def shape() -> dict[int, tuple[int, int]]:
    """Returns the rows and columns of each block of odds, by the block's number."""
    blocks = {CHASE_BLOCK: (1, LONGEST_CHASE)}
    for block, first in enumerate(POSITIONS[::ROWS_PER_BLOCK], FIRST_ODDS_BLOCK):
        blocks[block] = len(POSITIONS[first : first + ROWS_PER_BLOCK]), len(POSITIONS)
    return blocks


def kinds_as_row(kinds: tuple[ThrowKind, ...]) -> list[int]:
    row: list[int] = []
    for dice, choices, ways in kinds:
        row += [dice, ways, len(choices), *(number for choice in choices for number in choice)]
    return row


@lru_cache(1)
def kinds(solution: Solution) -> tuple[ThrowKind, ...]:
    row, found = iter(solution.row(THROWS_BLOCK, 0)), []
    for dice in row:
        ways, count = islice(row, 2)
        found.append(ThrowKind(dice, tuple(KeepOutcome(next(row), next(row)) for _ in range(count)), ways))
    return tuple(found)


@lru_cache(max(PLAYER_COUNTS))
def odds(solution: Solution, mover: int) -> list[float]:
    """Returns the odds on the player to move from this position, by the other player's position."""
    block, row = divmod(mover, ROWS_PER_BLOCK)
    return _odds_from(solution.row(FIRST_ODDS_BLOCK + block, row))


def chase_odds(solution: Solution, steps: int) -> float:
    """Returns the odds on banking this many steps in one turn, for a player who wants nothing else."""
    return _chases(solution)[steps - 1] if steps <= LONGEST_CHASE else 0.0


@lru_cache(1)
def _chases(solution: Solution) -> list[float]:
    return _odds_from(solution.row(CHASE_BLOCK, 0))


def _odds_from(rises: Iterable[int]) -> list[float]:
    log_odds = list(accumulate(rises))
    if max(map(abs, log_odds)) > _MOST_UNITS:
        raise SolutionError(DAMAGED)
    return [exp(units / UNITS_PER_LOG_ODDS) for units in log_odds]
