"""Finds the solution that the coach uses for a rule set.

Three are shipped. Other house rules are exact once their own solution has been adopted from a drive. Until
then they borrow the nearest shipped one, and the coach's values are an estimate.
"""

from psion_port.games import solution
from psion_port.games.farkle import layout
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import BOXED, HOUSE, ORIGINAL, Rules
from psion_port.games.solution import Solution, rules_checksum

# The key is the rules' checksum. A solution is true whichever drive it came from, so all machines share it.
_adopted: dict[int, Solution] = {}


def is_shipped(rules: Rules) -> bool:
    return rules.house in (None, House())


def is_exact(rules: Rules) -> bool:
    return is_shipped(rules) or is_adopted(rules_checksum(rules))


def is_adopted(checksum: int) -> bool:
    return checksum in _adopted


def solution_for(rules: Rules) -> Solution:
    """Returns the rules' own solution, or else the nearest shipped one. Raises `SolutionError`."""
    if is_shipped(rules):
        return solution.load(Game.kind, rules)
    return _adopted.get(rules_checksum(rules)) or solution.load(Game.kind, nearest(rules))


def nearest(rules: Rules) -> Rules:
    """Returns the shipped rules whose race is most like that of these house rules.

    A last round changes the race most, and after that the long turns that multiplied sets make.
    """
    if not rules.last_round:
        return ORIGINAL
    return HOUSE if rules.multiples else BOXED


def checked(checksum: int, content: bytes) -> Solution:
    """Returns the solution in a file from a drive. Raises `SolutionError` for a wrong one."""
    found = solution.parse(checksum, content)
    found.require_shape(layout.shape())
    return found


def adopt(checksum: int, content: bytes) -> None:
    """Makes the coach exact from now on, under the rules with this checksum. Raises `SolutionError`."""
    _adopted[checksum] = checked(checksum, content)


def forget_adopted() -> None:
    _adopted.clear()
