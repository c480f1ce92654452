"""Each rule of thumb, checked against the solution wherever it applies in some seeded games."""

from functools import cache

import pytest

from psion_port.games.farkle import habits as farkle
from psion_port.games.farkle import study
from psion_port.games.farkle.game import Move as FarkleMove
from psion_port.games.farkle.game import Verb
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.slices import finish
from psion_port.games.yahtzee import habits as yahtzee
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.games.yahtzee.rules import FOUR_OF_A_KIND, SMALL_STRAIGHT, THREE_OF_A_KIND, Card
from tests.games.playing import faces
from tests.games.positions import positions

# A rule holds in a position if following it costs under a tenth of what makes a drill.
LEAST_SHARE = 0.85
FIVES = 4


@cache
def ranked(kind, rules):
    return [(game, dict(kind.rank(game))) for game, _ in positions(kind, rules, 30)]


def cost_of_obeying(habit, game, values):
    """Returns how far the best move that a rule chooses is behind the best that it rejects, if it applies."""
    pairs = [(move, other) for move in values for other in values if habit.prefers(game, move, other)]
    if not pairs:
        return None
    chosen, rejected = zip(*pairs, strict=True)
    return max(map(values.get, rejected)) - max(map(values.get, chosen))


@pytest.mark.parametrize(
    ("kind", "name"), [(kind, name) for kind in (YAHTZEE, FARKLE) for name in kind.rule_sets]
)
def test_each_rule_of_thumb_is_right_nearly_wherever_it_applies(kind, name):
    shares = {}
    # The rule for Yahtzee's race is what the endgame's own tests check.
    for habit in set(kind.habits) - {yahtzee.RACE}:
        costs = [cost_of_obeying(habit, *each) for each in ranked(kind, kind.rule_sets[name])]
        held = [cost < kind.costly / 10 for cost in costs if cost is not None]
        shares[habit.id] = sum(held) / len(held), len(held)
    assert not {habit: share for habit, share in shares.items() if share[0] < LEAST_SHARE or share[1] < 8}


@pytest.mark.parametrize(
    ("dice", "rolls", "card", "made", "habit"),
    [
        ("23455", 1, Card(), Move(SMALL_STRAIGHT), None),
        ("23455", 1, Card(), Move(keep=(5, 5)), yahtzee.PASSING_UP),
        ("23355", 1, Card(), Move(FIVES), yahtzee.STOPPING),
        ("55552", 3, Card().with_box(FIVES, 15), Move(1), None),
        ("55552", 3, Card(), Move(FOUR_OF_A_KIND), yahtzee.BONUS),
        ("55521", 3, Card(), Move(THREE_OF_A_KIND), yahtzee.GRABBING),
        ("55521", 3, Card(), Move(FIVES), None),
    ],
)
def test_a_yahtzee_mistake_gets_only_a_rule_that_would_have_avoided_it(dice, rolls, card, made, habit):
    reason = finish(YAHTZEE.explain(Game(Hand(faces(dice), rolls=rolls), (card,)), made))
    assert reason.rule_of_thumb == (habit.rule_of_thumb if habit else "")


@pytest.mark.parametrize(("dice", "carried", "habit"), [("1234", 100, None), ("12346", 100, farkle.PASSING)])
def test_passing_too_soon_gets_its_rule_only_with_four_dice_or_more(dice, carried, habit):
    game = study.position(FARKLE.rule_sets["boxed"], 10000, [1000, 1000], carried, faces(dice))
    made = FarkleMove(Verb.PASS, (1,))
    assert FARKLE.judge(game, made).is_mistake
    assert finish(FARKLE.explain(game, made)).rule_of_thumb == (habit.rule_of_thumb if habit else "")
