"""The Yahtzee coach and COMPUTER, against a slow, plain evaluation that shares only the rules."""

from collections import Counter
from contextlib import suppress
from functools import cache, partial
from itertools import combinations, islice, product
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from psion_port.games import Refused, solution
from psion_port.games.seats import Level, seat
from psion_port.games.yahtzee import coach, layout, states, turn
from psion_port.games.yahtzee.computer import decide
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import (
    BOXES,
    CHANCE,
    DICE,
    LARGE_STRAIGHT,
    LEFT,
    ORIGINAL,
    ROLLS,
    SMALL_STRAIGHT,
    YAHTZEE,
    Card,
)
from psion_port.machine.dice import FACES, DiceCup
from psion_port.solve.simulate import yahtzee_score
from tests.solve import solved
from tests.solve.solved import each_yahtzee

# Half a unit of the solution, and a little for the solver's own rounding.
ROUNDING = 0.5 / layout.UNITS_PER_POINT + 1e-4
ROLLED = [Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)) for count in range(6)]
YAHTZEE_HAND = (4, 4, 4, 4, 4)


def rank(rules, card, dice, rolls):
    return coach.rank(Game(Hand(dice, rolls=rolls), (card,), rules=rules))


def random_card(seed):
    """Seeds take each number of filled boxes in turn. Subtotals lean towards a race for the bonus."""
    random, card = Random(seed), Card()
    for box in random.sample(BOXES, seed % len(BOXES)):
        if box in LEFT:
            card = card.with_box(box, (box + 1) * random.choice([0, 1, 2, 3, 3, 3, 4, 4, 5]))
        else:
            card = card.with_box(box, random.choice([0, ORIGINAL.fixed_points.get(box, 20)]))
    return card


def all_filled_but(box, yahtzee=0):
    return Card((0,) * len(BOXES)).with_box(YAHTZEE, yahtzee).with_box(box, None)


def slow_moves(rules, card, final):
    """The worth of each legal move for a sorted hand, given that of each next card."""
    final = cache(final)

    @cache
    def scorings(hand):
        worths = {}
        for box in BOXES:
            with suppress(Refused):
                worths[Move(box)] = final(rules.scored(card, box, hand))
        return worths

    @cache
    def best(hand, rolls):
        return max(moves(hand, rolls).values())

    @cache
    def rolling(keep, rolls):
        outcomes = ROLLED[DICE - len(keep)]
        return fmean([best(tuple(sorted(keep + dice)), rolls + 1) for dice in outcomes], outcomes.values())

    def moves(hand, rolls):
        keeps = {keep for size in range(DICE if rolls < ROLLS else 0) for keep in combinations(hand, size)}
        return scorings(hand) | {Move(keep=keep): rolling(keep, rolls) for keep in keeps}

    return moves


def slow_turn(rules, card, final):
    moves, hands = slow_moves(rules, card, final), ROLLED[DICE]
    return fmean([max(moves(hand, 1).values()) for hand in hands], hands.values())


def solved_final(rules):
    return lambda card: rules.total(card) + float(solved.to_come(rules)[states.state_of(rules, card.boxes)])


@each_yahtzee
@pytest.mark.parametrize("seed", range(26))
def test_the_solvers_values_satisfy_their_equation(rules, seed):
    card, final = random_card(seed), solved_final(rules)
    assert final(card) == approx(slow_turn(rules, card, final), abs=5e-5)


@each_yahtzee
def test_the_shipped_solution_is_the_solvers_for_every_state(rules):
    shipped = solution.load("yahtzee", rules)
    for left, right in product(range(states.LEFT_MASKS), states.RIGHT_MASKS):
        exact = solved.to_come(rules)[left, right].tolist()
        for subtotal in states.reachable_subtotals(left, rules.bonus_needs):
            to_come = layout.points_to_come(shipped, rules, states.State(left, right, subtotal))
            assert abs(to_come - exact[subtotal]) < ROUNDING


@each_yahtzee
@pytest.mark.parametrize("seed", range(200, 226))
def test_rank_values_every_legal_move_best_first(rules, seed):
    card, cup = random_card(seed), DiceCup(seed)
    exact = slow_moves(rules, card, solved_final(rules))
    for dice, rolls in product([YAHTZEE_HAND, *(cup.throw(DICE) for _ in range(5))], (1, 2, 3)):
        options = rank(rules, card, dice, rolls)
        assert dict(options) == approx(exact(tuple(sorted(dice)), rolls), abs=ROUNDING)
        assert len(dict(options)) == len(options)
        assert options == sorted(options, key=lambda option: -option.expected)


@each_yahtzee
def test_scoring_is_worth_exactly_the_next_cards_expectation(rules):
    card = Card((3, 6, 9, None, 15, 18, None, 0, None, 40, None, 50, None))
    for move, expected in rank(rules, card, YAHTZEE_HAND, ROLLS):
        assert expected == coach.expected_final(rules, rules.scored(card, move.box, YAHTZEE_HAND))


def test_ties_go_to_scoring_and_then_to_keeping_more():
    options = rank(ORIGINAL, all_filled_but(SMALL_STRAIGHT), (1, 2, 3, 4, 6), 1)
    assert [option.move for option in options[:2]] == [Move(SMALL_STRAIGHT), Move(keep=(1, 2, 3, 4))]
    assert options[0].expected == options[1].expected


@pytest.mark.parametrize(("in_box", "offered"), [(0, False), (50, True), (150, True)])
def test_a_repeat_yahtzee_is_advised_when_the_game_allows_it(in_box, offered):
    options = rank(ORIGINAL, all_filled_but(CHANCE, in_box), YAHTZEE_HAND, ROLLS)
    assert [option.move.box for option in options] == [YAHTZEE] * offered + [CHANCE]


def test_a_full_card_expects_its_total_and_has_no_moves():
    card = Card((3, 6, 9, 12, 15, 18, 20, 0, 30, 40, 25, 100, 22))
    assert coach.expected_final(ORIGINAL, card) == ORIGINAL.total(card)
    assert rank(ORIGINAL, card, YAHTZEE_HAND, 1) == []


@pytest.mark.parametrize("slices", [0, 1, 3, 99])
def test_thinking_may_be_dropped_and_leaves_no_work_for_the_answer(monkeypatch, slices):
    game = Game(Hand((1, 2, 2, 5, 6)))
    answer = coach.rank(game)
    solution.load.cache_clear()
    list(islice(coach.think(game), slices))
    list(coach.think(game))
    monkeypatch.delattr(turn, "means")
    assert coach.rank(game) == answer


@each_yahtzee
@pytest.mark.parametrize(("level", "mean"), [(Level.EASY, 170), (Level.GOOD, 220), (Level.PERFECT, 250)])
def test_each_level_plays_whole_games_near_its_mean(rules, level, mean):
    assert fmean(yahtzee_score(rules, level, seed) for seed in range(40)) == approx(mean, abs=20)


@each_yahtzee
@pytest.mark.parametrize(
    ("box", "behind"), [(CHANCE, 12), (CHANCE, 28), (CHANCE, 70), (LARGE_STRAIGHT, 45), (3, 4)]
)
def test_perfect_plays_the_very_last_turn_for_the_best_chance_of_winning(rules, box, behind):
    card = all_filled_but(box, 50)
    rival = card.with_box(box, behind)

    def chance(card):
        lead = rules.total(card) - rules.total(rival)
        if card.full or lead > 0:
            return float(lead > 0) if lead else 0.5
        return slow_turn(rules, card, chance)

    exact, cup = slow_moves(rules, card, chance), DiceCup(behind)
    for dice, rolls in product([YAHTZEE_HAND, *(cup.throw(DICE) for _ in range(15))], (1, 2, 3)):
        move = decide(Game(Hand(dice, rolls=rolls), (rival, card), None, seat("AB"), rules, 1), Level.PERFECT)
        chances = exact(tuple(sorted(dice)), rolls)
        assert chances[move] == approx(max(chances.values()), abs=1e-10)


def test_perfect_plays_for_the_mean_before_the_last_turn_and_when_the_result_is_sure():
    card = all_filled_but(CHANCE)
    game = partial(Game, Hand((6, 6, 5, 5, 2), rolls=2), players=seat("AB"))
    assert decide(game((card, card.with_box(CHANCE, 30))), Level.PERFECT) == Move(keep=(6, 6))
    for rival in (card.with_box(0, 5), card.with_box(CHANCE, 5), card.with_box(CHANCE, 31)):
        assert decide(game((card, rival)), Level.PERFECT) == Move(keep=(5, 5, 6, 6))
