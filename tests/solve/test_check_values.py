"""The solvers and the shipped solutions reach the known figures."""

import pytest
from pytest import approx

from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import computer
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.farkle.game import Game as Farkle
from psion_port.games.seats import seat
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import BOXED, ORIGINAL
from psion_port.solve.farkle import solver as farkle
from psion_port.solve.yahtzee import solver as yahtzee
from tests.solve import solved

FIRST_PLAYER_WINS = {
    farkle_rules.ORIGINAL: (0.559095, 0.545576, 0.539097, 0.534931, 0.531923),
    farkle_rules.BOXED: (0.555464, 0.542589, 0.538885, 0.536028, 0.531836, 0.528851),
    farkle_rules.HOUSE: (0.560528, 0.546631, 0.542603, 0.539481, 0.534891, 0.531617),
}


@pytest.mark.parametrize(
    ("rules", "mean"), [(ORIGINAL, 248.7122), (ORIGINAL._replace(repeats=False), 245.8708), (BOXED, 254.5877)]
)
def test_yahtzee_mean(rules, mean):
    assert solved.to_come(rules)[0, 0, 0] == approx(mean, abs=5e-5)


def test_yahtzee_reachable_states():
    assert yahtzee.reachable_states(ORIGINAL) == 536_448


@pytest.mark.parametrize(
    ("dice", "keep", "mean"),
    [((3, 3, 3, 4, 4), (3, 3, 3), 259.6460), ((1, 1, 2, 3, 4), (1, 2, 3, 4), 251.1314)],
)
def test_boxed_yahtzee_first_rolls(dice, keep, mean):
    assert coach.rank(Game(Hand(dice), rules=BOXED))[0] == (Move(keep=keep), approx(mean, abs=1 / 128))


@pytest.mark.parametrize(
    ("rules", "mean"), [(farkle_rules.ORIGINAL, 470.23416), (farkle_rules.BOXED, 542.06324)]
)
def test_farkle_best_mean_turn(rules, mean):
    assert finish(computer.turn_for_points(rules, least=0)).rolling(0, 6) == approx(mean, abs=5e-6)


@solved.each_farkle
def test_farkle_first_player(rules):
    assert farkle.first_player_wins(solved.wins(rules), 2000) == approx(FIRST_PLAYER_WINS[rules][0], abs=7e-7)
    shipped = [farkle_coach.advise(Farkle.start(seat("AB"), limit, rules)).win for limit in rules.limits]
    assert shipped == approx(FIRST_PLAYER_WINS[rules], abs=3.1e-5)
