"""The solvers reach the known figures."""

from pytest import approx

from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.solve.arrays import Floats
from psion_port.solve.farkle import mean as farkle_mean
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import solver as yahtzee


def test_yahtzee_without_repeats_has_the_published_mean() -> None:
    assert yahtzee.solve(ORIGINAL._replace(repeats=False))[0, 0, 0] == approx(245.8708, abs=5e-5)


def test_yahtzee_mean(yahtzee_to_come: Floats) -> None:
    assert yahtzee_to_come[0, 0, 0] == approx(248.7122, abs=5e-5)


def test_yahtzee_reachable_states() -> None:
    assert yahtzee.reachable_states(ORIGINAL) == 536_448


def test_farkle_best_mean_turn() -> None:
    assert farkle_mean.solve()[0, -1] == approx(470.23416, abs=5e-6)


def test_farkle_first_player_to_2000(farkle_wins: Floats) -> None:
    assert farkle.first_player_wins(farkle_wins, 2000) == approx(0.559095, abs=5e-7)
