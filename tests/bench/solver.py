"""Times the Farkle solver beside the plain one of the tests, and compares their values."""

from itertools import count
from statistics import median
from time import process_time

import numpy as np

from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import BOXED, HOUSE, ORIGINAL, house_rules
from psion_port.solve.farkle.solver import solve
from tests.solve import plain

_RULE_SETS = {
    "original": ORIGINAL,
    "boxed": BOXED,
    "default house": HOUSE,
    # The more a throw can score, the longer it pays to roll on.
    "richest house": house_rules(House(straight=3000, triples=2500, opening=1000)),
    "poorest house": house_rules(House(ones=300, sets="threes", straight=0, pairs=0, opening=0)),
}
_RUNS = 3


def main():
    steps, waiting, wins = count(1), list(_RULE_SETS) * _RUNS, {}
    seconds, steps_between = {name: [] for name in _RULE_SETS}, plain.STEPS // (len(waiting) + 1)

    def take_a_turn():
        """Solves one rule set now and then, so that the machine's moods fall on both solvers alike."""
        if next(steps) % steps_between == 0 and waiting:
            name, start = waiting.pop(0), process_time()
            wins[name] = solve(_RULE_SETS[name])
            seconds[name].append(process_time() - start)

    start = process_time()
    plain_wins = plain.solve(BOXED, advance=take_a_turn)
    plain_seconds = process_time() - start - sum(map(sum, seconds.values()))
    print(f"plain solver, boxed rules: {plain_seconds:.1f} s")
    for name, runs in seconds.items():
        each = median(runs)
        print(f"solver, {name} rules: {each:.1f} s, {plain_seconds / each:.1f} times as fast as that")
    print(f"largest difference in a chance, boxed rules: {np.abs(wins['boxed'] - plain_wins).max():.1e}")
