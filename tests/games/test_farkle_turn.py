"""A Farkle turn's short cuts, against a plain working that weighs every keep at every stake."""

from math import inf, sqrt
from random import Random

import pytest
from pytest import approx

from psion_port.games.farkle.house import VALUES, House
from psion_port.games.farkle.rules import DICE, house_rules
from psion_port.games.farkle.throws import kinds_of_throw
from psion_port.games.farkle.turn import Turn
from psion_port.games.slices import finish

HORIZON = 260


def plain_rolling(kinds, farkle, banking):
    rolling = {}

    def best(stake, left):
        return max(banking(stake), rolling.get((stake, left), -inf))

    for stake in reversed(range(HORIZON)):
        for kind in kinds:
            worth = max((best(stake + steps, left) for left, steps in kind.choices), default=farkle)
            rolling[stake, kind.dice] = rolling.get((stake, kind.dice), 0) + kind.chance * worth
    return rolling


@pytest.mark.parametrize("seed", range(12))
def test_the_short_cuts_change_no_worth_whatever_banking_is_worth(seed):
    random = Random(seed)
    rules = house_rules(House(*map(random.choice, VALUES.values())))
    opening = random.choice([0, 10, 20])
    # At each of these stakes banking drops, as it does where it would start a last round.
    drops = random.sample(range(1, HORIZON), seed % 3)
    # A late rise makes few dice worth rolling at high stakes, as a chase does.
    rise = random.choice([15, 120, inf])

    def banking(stake):
        worth = sqrt(stake) + 30 * (stake >= rise) - 3 * sum(stake >= drop for drop in drops)
        return worth if stake >= opening else -inf

    kinds = finish(kinds_of_throw(rules))
    turn, plain = Turn(kinds, -1.0, banking, HORIZON), plain_rolling(kinds, -1.0, banking)
    assert len(plain) == HORIZON * DICE
    assert {place: turn.rolling(*place) for place in plain} == approx(plain, abs=1e-9)
