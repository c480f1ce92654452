"""Finds the solution that the coach uses for a rule set.

Three are shipped. Other house rules are exact once their own solution has been adopted from a drive. Until
then they borrow the nearest shipped one, and the coach's values are an estimate.
"""

from psion_port.games import solution
from psion_port.games.farkle import layout
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import BOXED, HOUSE, ORIGINAL, Rules
from psion_port.games.solution import Solution

# A solution is true of its rules whichever drive it came from, so one list serves every machine.
_adopted: dict[Rules, Solution] = {}


def is_shipped(rules: Rules) -> bool:
    return rules.house in (None, House())


def is_exact(rules: Rules) -> bool:
    return is_shipped(rules) or rules in _adopted


def solution_for(rules: Rules) -> Solution:
    """Returns the rules' own solution, or else the nearest shipped one. Raises `SolutionError`."""
    if rules in _adopted:
        return _adopted[rules]
    return solution.load(Game.kind, rules if is_shipped(rules) else nearest(rules))


def nearest(rules: Rules) -> Rules:
    """Returns the shipped rules whose race is most like that of these house rules.

    A last round changes the race most, and after that the long turns that doubling makes.
    """
    if not rules.last_round:
        return ORIGINAL
    return HOUSE if rules.doubling else BOXED


def adopt(rules: Rules, content: bytes) -> None:
    """Makes the coach exact under these rules from now on. Raises `SolutionError` for a wrong file."""
    found = solution.parse(rules, content)
    found.require_shape(layout.shape(rules))
    _adopted[rules] = found


def forget_adopted() -> None:
    _adopted.clear()
