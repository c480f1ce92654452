"""The parts of a move's worth, and the sentences that say why a move is best."""

from collections import Counter

import pytest
from pytest import approx

from psion_port.games.reason import percent
from psion_port.games.yahtzee import coach, plans
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import BOX_KEYS, Card
from tests.games.playing import cup, faces


@pytest.mark.parametrize(
    ("dice", "rolls", "keep", "parts", "aims"),
    [
        ("66621", 1, "666", (25.463, 20.252, 212.435), {"f": 0.6559, "g": 0.1736, "k": 0.0772, "l": 0.0934}),
        ("23455", 2, "2345", (33.333, 14.584, 198.326), {"i": 0.6667, "j": 0.3333}),
    ],
)
def test_the_check_values(dice, rolls, keep, parts, aims):
    game, move = Game(Hand(faces(dice), rolls=rolls)), Move(keep=faces(keep))
    assert coach.rank(game)[0].move == move
    # The solution is rounded to 1/64 of a point.
    assert plans.parts(game, move) == approx(parts, abs=1 / 64)
    found = plans.aims(plans.outcomes(game, move))
    assert {BOX_KEYS[box]: chance for box, chance in found.items()} == approx(aims, abs=5e-5)


def test_the_aims_are_where_the_coach_really_ends():
    game, move, throw = Game(Hand(faces("13456")), (Card().with_box(9, 40),)), Move(keep=(5,)), cup(seed=2)
    ends = Counter()
    for _ in range(2000):
        after = game.play(move, throw)
        while (best := coach.rank(after)[0].move).box is None:
            after = after.play(best, throw)
        ends[best.box] += 1 / 2000
    for box, chance in plans.aims(plans.outcomes(game, move)).items():
        assert ends[box] == approx(chance, abs=0.03)


def test_only_the_impossible_is_0_and_only_the_certain_is_100_percent():
    assert [percent(chance) for chance in (0, 0.004, 0.996, 1)] == ["0%", "under 1%", "over 99%", "100%"]
