"""Turns Farkle's solutions into the coach's file, and into the module that the middle level plays by."""

from collections import Counter
from textwrap import fill

import numpy as np

from psion_port.games.farkle import layout as table
from psion_port.games.farkle import positions, rules
from psion_port.solve import packing
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle.throws import Kinds, kinds_of_throw

MEAN_TURN_HEAD = '''\
"""The mean points that a turn banks after rolling on, by dice less one and then stake in steps.

Made by `psion-port solve`; do not edit. It is code, so that COMPUTER can play without a table.
OPENED stops where passing is better, and UNOPENED at the opening.
"""

# fmt: off
'''


def pack(wins: Floats) -> bytes:
    units = np.rint(np.log(wins / (1 - wins)) * table.UNITS_PER_LOG_ODDS).astype(np.int32)
    blocks = [units[row : row + table.ROWS_PER_BLOCK] for row in range(0, len(units), table.ROWS_PER_BLOCK)]
    records = [
        [count, ways, *(dict(kind).get(left, 0) for left in range(1, rules.DICE + 1))]
        for count in range(1, rules.DICE + 1)
        for kind, ways in kinds_for_the_coach(count).items()
    ]
    return packing.pack(rules.ORIGINAL, [np.array(records).reshape(1, -1), *blocks])


def kinds_for_the_coach(count: int) -> Kinds:
    """When all the dice score, keeping fewer is never better. Leaving that out halves the coach's work."""
    kinds: Kinds = Counter()
    for kind, ways in kinds_of_throw(count).items():
        kinds[tuple(choice for choice in kind if choice.left == rules.DICE) or kind] += ways
    return kinds


def mean_turn_module(opened: Floats, unopened: Floats) -> str:
    points = np.arange(len(opened)) * rules.STEP
    lists = {
        "OPENED": [means[: np.flatnonzero(means > points)[-1] + 1] for means in opened.T],
        "UNOPENED": [means[: positions.OPENING_STEPS] for means in unopened.T],
    }
    return MEAN_TURN_HEAD + "".join(
        f"{name}: tuple[tuple[float, ...], ...] = (\n{''.join(map(_tuple_lines, rows))})\n"
        for name, rows in lists.items()
    )


def _tuple_lines(means: Floats) -> str:
    numbers = ", ".join(f"{mean:.2f}" for mean in means)
    return fill(f"({numbers}),", width=110, initial_indent=" " * 4, subsequent_indent=" " * 5) + "\n"
