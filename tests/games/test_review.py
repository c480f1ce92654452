"""Reviews, the daily game and positions to study."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from itertools import product
from statistics import fmean

import pytest
from hypothesis import given, settings
from pytest import approx

from psion_port.games import Refused, drills, kinds
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.farkle import study as farkle_study
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.seats import seat
from psion_port.games.slices import finish
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee import study as yahtzee_study
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.kind import KIND
from psion_port.games.yahtzee.rules import BOXED, CHANCE, EMPTY, YAHTZEE, Card
from tests.games.playing import cup, faces, games, random_farkle, random_yahtzee, reviewed

DAY = date(2026, 2, 28)


def coached(game, throw):
    while not game.over:
        game = game.play(kind_of(game).rank(game)[0][0], throw)
    return game


@given(games(most_players=4))
@settings(max_examples=60)
def test_any_record_is_reviewed_from_its_start_to_its_result(game):
    seen = reviewed(Record.from_text(Record(game).to_text()).game)
    for place in range(len(game.players)):
        costs = [decision.cost for decision in seen.decisions if decision.seat == place]
        assert min(costs, default=0) >= 0
        assert seen.lost[place] == approx(sum(costs))
        if game.over:
            assert seen.result[place] == (
                game.scores[place] if game.kind == "yahtzee" else place == game.winner
            )
    if game.kind == "farkle":
        assert [sum(values) for values in seen.curve] == approx([1] * len(seen.curve))
        assert min(map(min, seen.curve)) >= 0
        assert sum(seen.given) == approx(sum(seen.lost))
    else:
        assert not any(seen.given)
    assert seen.estimate == (game.kind == "farkle" and len(game.players) > 2)


def test_the_curve_has_a_point_for_each_turn_and_the_end():
    table, race = random_yahtzee(1, 2, BOXED), random_farkle(1)
    curves = [reviewed(game).curve for game in (table, race)]
    assert list(map(len, curves)) == [2 * 13 + 1, len(race.sheet) + 1]
    assert (curves[0][0], curves[1][0]) == (
        approx([254.5877] * 2, abs=0.01),
        approx([0.5591, 0.4409], abs=1e-4),
    )


def test_luck_is_nothing_on_average():
    def luck(game):
        seen = reviewed(game)
        return seen.result[0] - seen.start[0] + seen.lost[0] - seen.given[0]

    hand = Game.start(cup("12346")).keep((True,) * 3 + (False,) * 2)
    race = farkle.Game.start(seat("AB"), 2000, farkle_rules.BOXED).roll(cup("222234"))
    for game in (hand, race):
        before = luck(game)
        thrown = (game.roll(lambda _, dice=dice: dice) for dice in product(range(1, 7), repeat=2))
        assert fmean(luck(after) for after in thrown) == approx(before, abs=1e-4)


def test_the_coachs_own_games_lose_nothing():
    throw = cup()
    for start in (
        Game.start(throw, seat("AB"), BOXED),
        farkle.Game.start(seat("AB"), 2000, farkle_rules.BOXED),
    ):
        seen = reviewed(coached(start, throw))
        assert seen.lost == (0, 0) and all(decision.move == decision.better for decision in seen.decisions)


def test_a_decision_holds_the_position_and_spells_its_moves():
    [wasted] = reviewed(Game.start(cup("44444")).score(CHANCE, cup())).decisions
    assert (wasted.before.hand.dice, str(wasted.move), str(wasted.better)) == ((4,) * 5, "m", "l")
    assert wasted.cost > 50
    race = farkle.Game.start(seat("AB"), 2000).roll(cup("111111")).roll(cup("223344"))
    [greedy] = reviewed(race).decisions
    assert (str(greedy.move), str(greedy.better), greedy.value) == ("keep 111111 roll", "keep 111111 pass", 1)
    assert greedy.cost == approx(1440 / 6**6 * 0.5591, abs=1e-4)


def test_a_bare_position_has_no_review():
    with pytest.raises(Refused, match="not recorded"):
        reviewed(replace(random_yahtzee(1), history=None))


def test_the_daily_dice_follow_the_formula_whatever_is_kept():
    def dice(turn, roll, count):
        texts = (f"psion-port 2026-02-28 {turn} {roll} {die}".encode() for die in range(count))
        return tuple(1 + int(sha256(text).hexdigest(), 16) % 6 for text in texts)

    def play(game, move):
        return game.play(move, daily.throw_after(DAY, game, move))

    start = daily.start(DAY)
    assert start.hand.dice == dice(1, 1, 5)
    rolled = play(start.mark(1), Move(keep=start.hand.dice[1:2])).hand.dice
    assert (rolled[0], *rolled[2:]) == dice(1, 2, 4)
    assert play(play(start, Move(CHANCE)), Move()).hand.dice == dice(2, 2, 5)
    repeating = replace(Game.start(cup("66666")), cards=(Card().with_box(YAHTZEE, 50),))
    assert play(repeating, Move(YAHTZEE)).hand.dice == dice(3, 1, 5)


def test_a_date_keeps_the_par_that_was_released():
    assert [finish(daily.par(day)) for day in (DAY, date(2026, 3, 1))] == [301, 222]


@pytest.mark.parametrize("kind", [kinds.named(name) for name in kinds.NAMES], ids=kinds.NAMES)
@pytest.mark.parametrize("rules", ["original", "boxed"])
@pytest.mark.parametrize("seed", range(4))
def test_a_dealt_position_punishes_the_obvious_move_and_can_be_saved(kind, rules, seed):
    dealt = finish(drills.deal(kind, kind.rule_sets[rules], seed))
    game = Record.from_text(Record(dealt.before).to_text()).game
    assert game.rules.name == rules and kind_of(game).judge(game, dealt.move) == dealt
    assert dealt.cost >= kind.costly


def test_typed_positions_get_ranked_moves():
    assert str(KIND.rank(yahtzee_study.position(BOXED, EMPTY, faces("34343"), 1))[0][0]) == "keep 333"
    last = farkle_study.position(farkle_rules.BOXED, 2000, [1800, 2100, 900], 300, faces("125"))
    assert (last.to_beat, kind_of(last).rank(last)[0]) == (2100, (("pass", (1, 5)), 1))


@pytest.mark.parametrize(
    ("boxes", "dice", "rolls", "reason"),
    [
        (EMPTY, "1234", 1, "five dice"),
        (EMPTY, "12347", 1, "each 1 to 6"),
        (EMPTY, "12345", 4, "1, 2 or 3"),
        (Card().with_box(2, 10).boxes, "12345", 1, "Threes cannot hold 10"),
        (Card().with_box(YAHTZEE, 100).boxes, "12345", 1, "Yahtzee cannot hold 100"),
        ((0,) * 12 + (5,), "12345", 1, "one box open"),
    ],
)
def test_an_impossible_card_is_refused(boxes, dice, rolls, reason):
    with pytest.raises(Refused, match=reason):
        yahtzee_study.position(BOXED, boxes, faces(dice), rolls)


@pytest.mark.parametrize(
    ("scores", "carried", "dice", "reason"),
    [
        ([0, 0], 0, "", "one to six dice"),
        ([0], 0, "111111", "two to nine"),
        ([0, 820], 0, "111111", "steps of 50"),
        ([0, 700], 0, "111111", "750 or more"),
        ([0, 0], 0, "11", "dice set aside"),
        ([0, 2000], 0, "111111", "game is over"),
        ([0, 0], 0, "223344", "farkle"),
    ],
)
def test_an_impossible_race_is_refused(scores, carried, dice, reason):
    with pytest.raises(Refused, match=reason):
        farkle_study.position(farkle_rules.ORIGINAL, 2000, scores, carried, faces(dice))
