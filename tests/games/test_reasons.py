"""The parts of a move's worth, and the sentences that say why a move is best."""

from collections import Counter
from dataclasses import replace

import pytest
from pytest import approx

from psion_port.games.farkle import coach as farkle_coach
from psion_port.games.farkle import study as farkle_study
from psion_port.games.farkle.house import House
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.farkle.rules import HOUSE, house_rules
from psion_port.games.reason import percent
from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, goals, plans
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.games.yahtzee.rules import (
    BOX_KEYS,
    BOXED,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    ORIGINAL,
    THREE_OF_A_KIND,
    Card,
)
from tests.games.playing import cup, faces
from tests.games.test_endgame import card, last_turn_28_behind, table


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


def why(kind, game, made=None):
    return finish(kind.explain(game, made)).sentence


def with_open(*boxes):
    return Card(tuple(None if box in boxes else 0 for box in range(13)))


@pytest.mark.parametrize(
    ("dice", "rolls", "filled", "words"),
    [
        ("12256", 1, Card(), "The chance of a third 2 in two rolls is 67%."),
        ("13346", 1, Card(), "The chance of a third 3 in two rolls is 67%."),
        ("13466", 1, Card(), "The chance of a third 6 in two rolls is 67%."),
        ("12366", 2, with_open(THREE_OF_A_KIND), "The chance of a third 6 on the last roll is 42%."),
        ("23666", 2, with_open(FULL_HOUSE), "Keep 2-6-6-6 and try for a full house."),
    ],
)
def test_a_chance_is_that_of_the_dice_whatever_the_card(dice, rolls, filled, words):
    assert words in why(YAHTZEE, Game(Hand(faces(dice), rolls=rolls), (filled,)))


def test_advice_that_gives_up_a_sure_score_says_so():
    game = Game(Hand(faces("12345")), (Card().with_box(LARGE_STRAIGHT, 40),), rules=BOXED)
    assert coach.rank(game)[0].move.box is None and "sure 30" in why(YAHTZEE, game)


@pytest.mark.parametrize("rules", [ORIGINAL, BOXED])
def test_five_alike_has_a_reason_against_every_move(rules):
    game = Game(Hand((4,) * 5), (Card().with_box(11, 50).with_box(3, 12),), rules=rules)
    assert all(why(YAHTZEE, game, move).startswith("Take ") for move, _ in coach.rank(game))


def test_the_endgames_reason_is_the_chance_of_winning():
    sentence = why(YAHTZEE, last_turn_28_behind())
    assert sentence.startswith("You are 28 behind, so throw all five")
    assert sentence.endswith("Keeping the four 5s scores more on average, but wins less often.")


def test_a_jokers_extra_points_are_what_four_alike_play_for():
    assert "another Yahtzee" in why(YAHTZEE, table(BOXED, [card("m", 0, 50), card("", 40)], "55551"))


@pytest.mark.parametrize(
    ("rules", "scores", "carried", "dice", "words"),
    [
        (HOUSE, [0, 0], 0, "111552", "Bank the 1,100. Rolling one die would lose it all 67% of the time."),
        (HOUSE, [0, 0], 300, "556", "You must roll anyway, so keep the two 5s. Rolling one die earns six"),
        (HOUSE, [0, 0, 0], 0, "152234", "Keep just the 1 and roll five dice."),
        (HOUSE, [950, 2850], 200, "235", "would still leave you 1,650 behind"),
        (house_rules(House(minimum=350)), [900, 900], 100, "12346", "You cannot bank until you have 350"),
    ],
)
def test_farkles_reasons(rules, scores, carried, dice, words):
    assert words in why(FARKLE, farkle_study.position(rules, 10000, scores, carried, faces(dice)))


def test_three_alike_and_one_other_are_no_sure_full_house():
    game = Game(Hand(faces("22666"), rolls=2), (with_open(FULL_HOUSE),))
    assert goals.safe_boxes(game, faces("2666")) == []
    assert why(YAHTZEE, game, Move(keep=faces("2666"))).endswith("would risk those points for too little.")


def test_the_risk_beside_a_pass_is_that_of_the_throw_which_it_turns_down():
    game = farkle_study.position(house_rules(House(pairs=500)), 10000, [0, 0], 0, faces("666622"))
    assert "Rolling all six dice seldom fails" in why(FARKLE, game)
    assert farkle_coach.advise(game).risk == approx(1080 / 6**6)


def test_a_leavers_score_is_no_part_of_farkles_race():
    game = farkle_study.position(HOUSE, 10000, [950, 2850, 9900], 200, faces("235"))
    assert "leave you 1,650 behind" in why(FARKLE, replace(game, leavers=frozenset({2})))


def test_a_move_in_a_game_that_is_already_decided_is_no_mistake():
    game = table(BOXED, [card("m", 0), card("", 200)], "55551")
    assert why(YAHTZEE, game, Move(keep=(1,))).startswith(
        "The game is lost either way, so that was no mistake."
    )


def test_a_fresh_throw_is_for_no_one_box_while_others_are_open():
    game = Game(Hand(faces("13455"), rolls=2), (with_open(1, 5),))
    assert why(YAHTZEE, game).startswith("Throw all five and hope for Twos or Sixes.")


def test_only_the_impossible_is_0_and_only_the_certain_is_100_percent():
    assert [percent(chance) for chance in (0, 0.004, 0.996, 1)] == ["0%", "under 1%", "over 99%", "100%"]
