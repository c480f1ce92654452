"""What a pass needs and what it banks, and the coach's and COMPUTER's advice about both."""

from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from psion_port.games import Refused
from psion_port.games.farkle import coach, computer, passing
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import BOXED, ORIGINAL, house_rules
from psion_port.games.history import Added, Called, Corrected, Removed, Skipped
from psion_port.games.seats import Level, Player, seat
from psion_port.games.slices import finish
from psion_port.machine.dice import DiceCup
from tests.games.playing import cup, faces, seeded_house


def thrown(dice, scores=(0, 0), limit=10000, **changes):
    return Game(seat("AB"), limit, scores, rules=house_rules(House(**changes))).roll(cup(dice))


@pytest.mark.parametrize(
    ("dice", "changes", "keep"),
    [
        ("111122", {}, "1111"),
        ("666622", {"pairs": 500}, "6666"),
        ("666622", {}, "226666"),
        ("152234", {}, "15"),
    ],
)
def test_pass_takes_the_richest_part_of_the_dice_set_aside(dice, changes, keep):
    assert passing.move(thrown(dice, **changes)) == ("pass", faces(keep))


def test_an_old_records_poorer_pass_is_still_judged():
    game = thrown("111122")
    poorer = next(move for move, _ in coach.rank(game) if move == ("pass", faces("111122")))
    assert KIND.judge(game, poorer).cost > 0.02


def test_the_coach_never_advises_a_pass_that_pass_would_not_make():
    # 1,500 would stop just short of the limit, and 2,000 gives the rival an easy last turn.
    for score in range(8000, 8500, 50):
        game = thrown("111122", (score, 9950))
        assert coach.advise(game).move != ("pass", faces("111122"))


def test_the_least_pass_follows_what_has_been_banked():
    rules = house_rules(House(minimum=300))
    assert [rules.least_pass(score) for score in (0, 50, 5000)] == [500, 300, 300]
    assert [rules.pass_needs(score) for score in (0, 50)] == [
        "A first pass needs 500",
        "Every pass needs 300",
    ]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("scores", [(1000, 0), (9900, 0)])
def test_computer_rolls_on_below_the_minimum_even_at_the_limit(level, scores):
    assert computer.decide(thrown("115234", scores, minimum=300, last="no"), level).action == "roll"


@pytest.mark.parametrize("rules", [ORIGINAL, BOXED], ids=lambda rules: rules.name)
@pytest.mark.parametrize("limit", [2000, 10000])
def test_a_lower_score_is_always_worse_even_after_a_penalty(rules, limit):
    def win(*scores):
        return coach.rank(Game(seat("AB"), limit, scores, rules=rules))[0].win

    scores = (-20000, -3000, -500, -50, 0, 50, 1500)
    assert all(0 < lower < higher for lower, higher in pairwise(win(score, 1000) for score in scores))
    assert all(1 > higher > lower for higher, lower in pairwise(win(1000, score) for score in scores))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("scores", [(-500, 0), (-3000, -1000), (100, -500)])
def test_a_player_in_debt_still_banks_a_rich_throw_and_rolls_a_poor_one(level, scores):
    assert computer.decide(thrown("111156", scores), level).action == "pass"
    assert computer.decide(thrown("123346", scores), level).action == "roll"


def test_a_score_below_0_makes_the_coach_an_estimate_and_never_overflows():
    game = thrown("123346", (-900_000, 9950))
    assert coach.advise(game).win is None and coach.advise(game).move.action == "roll"


def some_change(game, random):
    points = random.choice([-1500, -500, 0, 300, 800, 2500])
    corrections = [Corrected(random.randrange(len(game.sheet)), points)] * 2 if game.sheet else []
    seating = [Added(Player(f"P{len(game.players)}")), Removed(random.randrange(len(game.players)))]
    return random.choice([*[Called(points)] * 4, *corrections, *seating, Skipped()])


@pytest.mark.parametrize("seed", range(20))
def test_advice_is_legal_after_any_mix_of_penalties_corrections_latecomers_and_leavers(seed):
    random, throw, advised = Random(seed), DiceCup(seed).throw, 0
    rules = random.choice([ORIGINAL, BOXED, BOXED, house_rules(seeded_house(seed))])
    game = start = Game.start(seat("ABC"), 2000, rules).with_real_dice()
    while advised < 15:
        with suppress(Refused):
            game = game.changed(some_change(game, random))
        game = start if game.over else game
        if not (position := game.roll(throw)).thrown:
            continue
        advised += 1
        chances = coach.outlook(position, coach.rank(position)[0].win)
        assert min(chances) >= 0 and sum(chances) == pytest.approx(1)
        assert not any(chances[leaver] for leaver in game.leavers)
        assert finish(KIND.explain(position))
        for level in Level:
            position.play(computer.decide(position, level), throw)
