"""The coach under house rules: by an estimate at first, and exactly once they are solved."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from pytest import approx

from psion_port.games import solution
from psion_port.games.farkle import coach, positions, solutions
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House, to_words
from psion_port.games.farkle.rules import HOUSE, house_rules
from psion_port.games.seats import seat
from psion_port.games.solution import SolutionError
from psion_port.solve import packing
from psion_port.solve.farkle import solver
from tests.games.playing import cup
from tests.solve import solved

RULES = house_rules(House(ones=300, pairs=0, last="no"))
START = Game.start(seat("AB"), 2000, RULES)


def test_the_default_house_rules_ship_solved():
    game = Game.start(seat("AB"), 5000, HOUSE)
    assert not coach.is_estimate(game)
    assert coach.advise(game).win == approx(0.542603, abs=3.1e-5)


def test_the_estimate_plays_the_turn_under_the_true_rules():
    advice = coach.advise(START)
    assert coach.is_estimate(START) and advice.win is None
    assert advice.risk == approx(1440 / 6**6)
    game = replace(START, scores=(1700, 0)).roll(cup("555234"))
    assert coach.rank(game)[0] == (("pass", (5, 5, 5)), 1)


def test_an_adopted_solution_makes_the_coach_exact():
    estimate = coach.rank(START)[0].win
    solutions.adopt(solution.rules_checksum(RULES), solved.packed(RULES))
    exact = solver.first_player_wins(solved.wins(RULES), 2000)
    assert not coach.is_estimate(START)
    assert coach.advise(START).win == approx(exact, abs=3.1e-5)
    assert 1e-4 < abs(estimate - exact) < 0.03


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "damaged"),
        (lambda: solved.packed(RULES)[:-1], "damaged"),
        (lambda: packing.pack(RULES, [np.zeros((2, 3), int)]), "damaged"),
        (lambda: solution.CHECKSUMS.pack(*solution.checksums(RULES, b"x")) + b"x", "damaged"),
        (lambda: (solution.FOLDER / "farkle-house.bin").read_bytes(), "for other rules"),
    ],
)
def test_a_wrong_solution_is_refused_and_leaves_the_estimate(content, message):
    before = coach.rank(START)
    with pytest.raises(SolutionError, match=message):
        solutions.adopt(solution.rules_checksum(RULES), content())
    assert coach.is_estimate(START) and coach.rank(START) == before


@pytest.mark.parametrize(
    "chosen",
    [
        # Under these two, a poorer keep can be best.
        House(pairs=500, opening=0),
        House(sets="fixed", pairs=750),
        House(sets="adding", runs="yes", minimum=350),
        House(minimum=500, opening=0, last="no"),
    ],
    ids=to_words,
)
def test_the_coach_agrees_with_the_solver(chosen):
    rules = house_rules(chosen)
    solutions.adopt(solution.rules_checksum(rules), solved.packed(rules))
    for scores in product((0, 500, 1500, 1950), repeat=2):
        exact = solved.wins(rules)[tuple(positions.position_of(score, 2000) for score in scores)]
        assert coach.advise(Game(seat("AB"), 2000, scores, rules=rules)).win == approx(exact, abs=3.1e-5)
