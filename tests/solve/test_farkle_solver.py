"""The Farkle solver's short cuts change no value, whatever the house rules."""

import numpy as np
import pytest
from pytest import approx

from psion_port.games.farkle import computer, house, positions, throws
from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import BOXED, HOUSE, house_rules
from psion_port.games.slices import finish
from psion_port.solve.farkle import solver, turn
from tests import needs
from tests.games.playing import seeded_house
from tests.solve import from_scratch, plain, solved

OTHER_FAMILY = house_rules(
    House(sets="fixed", straight=2000, pairs=750, triples=2500, opening=350, last="no")
)
# Here a keep of four dice can be worth more than all six.
CHEAP_PAIRS = House(pairs=500, opening=0, last="no")


@pytest.mark.parametrize(
    "chosen",
    [CHEAP_PAIRS, seeded_house(1), House(sets="adding", runs="yes", minimum=500, opening=350)],
    ids=house.spell,
)
def test_the_solver_agrees_with_one_that_weighs_every_keep(monkeypatch, chosen):
    monkeypatch.setattr(plain, "greedy", lambda kinds: kinds)
    rules = house_rules(chosen)
    assert np.allclose(solved.wins(rules), plain.solve(rules, solved.SOLVED_LIMIT), rtol=0, atol=1e-6)


@needs.thorough
@pytest.mark.parametrize(
    "chosen",
    [
        House(sets="adding", runs="yes", minimum=350),
        House(minimum=500, opening=0, last="no", runs="yes", straight=0),
    ],
    ids=house.to_words,
)
def test_the_solver_agrees_with_one_that_shares_none_of_its_code(chosen):
    limit = solved.SOLVED_LIMIT
    by_score = [positions.position_of(score, limit) for score in range(0, limit, 50)]
    wins = solved.wins(house_rules(chosen))[np.ix_(by_score, by_score)]
    assert np.allclose(wins, from_scratch.solve(chosen, limit), rtol=0, atol=1e-6)


@pytest.mark.parametrize(("rules", "mean"), [(HOUSE, 590.66084), (OTHER_FAMILY, 572.55307)])
def test_best_mean_turn(rules, mean):
    assert finish(computer.turn_for_points(rules, least=0)).rolling(0, 6) == approx(mean, abs=5e-6)


def test_the_first_player_wins_another_familys_game():
    assert solver.first_player_wins(solver.solve(OTHER_FAMILY, 4000), 4000) == approx(0.553390, abs=7e-7)


@pytest.mark.parametrize(("rules", "chance"), [(BOXED, 0.555468), (HOUSE, 0.560533)])
def test_a_last_round_has_another_value_if_neither_player_may_take_a_poorer_keep(monkeypatch, rules, chance):
    def richest_only(rules):
        return throws.greedy((yield from throws.kinds_of_throw(rules)))

    monkeypatch.setattr(turn, "kinds_of_throw", richest_only)
    assert solver.first_player_wins(solver.solve(rules, 2000), 2000) == approx(chance, abs=7e-7)


@needs.thorough
def test_a_race_that_is_all_but_lost_still_settles():
    """Rounding once kept the correction of such a chance just above the tolerance, for ever."""
    wins = solver.solve(OTHER_FAMILY, 8000)
    assert 1 - 1e-5 < wins.max() < 1
