"""The solvers' answers, each made once."""

from functools import cache

import pytest

from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.solve.farkle import output
from psion_port.solve.farkle.solver import solve as solve_farkle
from psion_port.solve.yahtzee.solver import solve as solve_yahtzee

# Longer races would take too long, and are checked by their equations.
SOLVED_LIMIT = 2000

each_yahtzee = pytest.mark.parametrize("rules", yahtzee_rules.RULE_SETS.values(), ids=yahtzee_rules.RULE_SETS)
each_farkle = pytest.mark.parametrize("rules", farkle_rules.RULE_SETS.values(), ids=farkle_rules.RULE_SETS)

to_come = cache(solve_yahtzee)


@cache
def wins(rules):
    return solve_farkle(rules, SOLVED_LIMIT)


@cache
def packed(rules):
    """Returns the bytes of a Farkle solution that is right up to SOLVED_LIMIT."""
    return output.pack(rules, wins(rules))
