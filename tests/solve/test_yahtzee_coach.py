"""The Yahtzee coach and its table, against a slow, plain evaluation that shares only the rules."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from random import Random
from statistics import fmean

import pytest
from pytest import approx

from psion_port.games import solution
from psion_port.games.refusal import Refused
from psion_port.games.yahtzee import coach, rules, states
from psion_port.games.yahtzee import layout as table
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import ORIGINAL, Boxes, Card
from psion_port.machine.dice import FACES, Dice, DiceCup
from psion_port.solve.arrays import Floats
from psion_port.solve.simulate import play_yahtzee

# Half a unit of the table, and a little for the solver's own rounding.
ROUNDING = 0.5 / table.UNITS_PER_POINT + 1e-4
ROLLED = [Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)) for count in range(6)]
YAHTZEE_HAND = (4, 4, 4, 4, 4)


def expected_final(boxes):
    return coach.expected_final(ORIGINAL, Card(boxes))


def rank(boxes, dice, rolls):
    return coach.rank(Game(Hand(dice, rolls=rolls), (Card(boxes),)))


def random_card(seed: int) -> Boxes:
    """Seeds take each number of filled boxes in turn. Subtotals lean towards a race for the bonus."""
    random = Random(seed)
    boxes: list[int | None] = list(rules.EMPTY)
    for box in random.sample(rules.BOXES, seed % len(rules.BOXES)):
        if box in rules.LEFT:
            boxes[box] = (box + 1) * random.choice([0, 1, 2, 3, 3, 3, 4, 4, 5])
        else:
            boxes[box] = random.choice([0, ORIGINAL.fixed_points.get(box, 20)])
    return tuple(boxes)


def all_filled_but(box: int, yahtzee: int = 0) -> Boxes:
    return tuple(None if each == box else yahtzee * (each == rules.YAHTZEE) for each in rules.BOXES)


def slow_moves(boxes: Boxes, final: Callable[[Boxes], float]) -> Callable[[Dice, int], dict[Move, float]]:
    """The mean final score of each legal move for a sorted hand, given that of each next card."""
    final = cache(final)

    @cache
    def scorings(hand: Dice) -> dict[Move, float]:
        worths = {}
        for box in rules.BOXES:
            with suppress(Refused):
                worths[Move(box)] = final(ORIGINAL.scored(Card(boxes), box, hand).boxes)
        return worths

    @cache
    def best(hand: Dice, rolls: int) -> float:
        return max(moves(hand, rolls).values())

    @cache
    def rolling(keep: Dice, rolls: int) -> float:
        outcomes = ROLLED[rules.DICE - len(keep)]
        return fmean([best(tuple(sorted(keep + dice)), rolls + 1) for dice in outcomes], outcomes.values())

    def moves(hand: Dice, rolls: int) -> dict[Move, float]:
        sizes = range(rules.DICE if rolls < rules.ROLLS else 0)
        keeps = {keep for size in sizes for keep in combinations(hand, size)}
        return scorings(hand) | {Move(keep=keep): rolling(keep, rolls) for keep in keeps}

    return moves


def solved_final(to_come: Floats) -> Callable[[Boxes], float]:
    return lambda boxes: ORIGINAL.total(Card(boxes)) + float(to_come[states.state_of(ORIGINAL, boxes)])


def slow_turn(boxes: Boxes, final: Callable[[Boxes], float]) -> float:
    moves, hands = slow_moves(boxes, final), ROLLED[rules.DICE]
    return fmean([max(moves(hand, 1).values()) for hand in hands], hands.values())


@pytest.mark.parametrize("seed", range(39))
def test_the_shipped_table_satisfies_its_equation(seed: int) -> None:
    boxes = random_card(seed)
    assert expected_final(boxes) == approx(slow_turn(boxes, expected_final), abs=2 * ROUNDING)


@pytest.mark.parametrize("seed", range(100, 113))
def test_the_solution_satisfies_its_equation(yahtzee_to_come: Floats, seed: int) -> None:
    boxes, final = random_card(seed), solved_final(yahtzee_to_come)
    assert final(boxes) == approx(slow_turn(boxes, final), abs=5e-5)


def test_the_shipped_table_holds_the_solution_for_every_state(yahtzee_to_come: Floats) -> None:
    shipped = solution.load("yahtzee", ORIGINAL)
    for left, right in product(range(states.LEFT_MASKS), states.RIGHT_MASKS):
        solved = yahtzee_to_come[left, right].tolist()
        for subtotal in states.reachable_subtotals(left, 63):
            units = table.points_to_come(shipped, ORIGINAL, states.State(left, right, subtotal))
            assert abs(units - solved[subtotal]) < ROUNDING


@pytest.mark.parametrize("seed", range(200, 226))
def test_rank_values_every_legal_move_best_first(yahtzee_to_come: Floats, seed: int) -> None:
    boxes, cup = random_card(seed), DiceCup(seed)
    exact = slow_moves(boxes, solved_final(yahtzee_to_come))
    for dice, rolls in product([YAHTZEE_HAND, *(cup.throw(rules.DICE) for _ in range(5))], (1, 2, 3)):
        options = rank(boxes, dice, rolls)
        assert dict(options) == approx(exact(tuple(sorted(dice)), rolls), abs=ROUNDING)
        assert len(dict(options)) == len(options)
        assert options == sorted(options, key=lambda option: -option.expected)


def test_scoring_is_worth_exactly_the_next_cards_expectation() -> None:
    game = Game(Hand(YAHTZEE_HAND), (Card((3, 6, 9, None, 15, 18, None, 0, None, 40, None, 50, None)),))
    for move, expected in rank(game.boxes, YAHTZEE_HAND, rules.ROLLS):
        assert move.box is not None
        assert expected == expected_final(game.score(move.box, DiceCup(0).throw).boxes)


def test_ties_go_to_scoring_and_then_to_keeping_more() -> None:
    options = rank(all_filled_but(rules.SMALL_STRAIGHT), (1, 2, 3, 4, 6), 1)
    assert [option.move for option in options[:2]] == [Move(rules.SMALL_STRAIGHT), Move(keep=(1, 2, 3, 4))]
    assert options[0].expected == options[1].expected


@pytest.mark.parametrize(("in_box", "offered"), [(0, False), (50, True), (150, True)])
def test_a_repeat_yahtzee_is_advised_when_the_game_allows_it(in_box: int, offered: bool) -> None:
    options = rank(all_filled_but(rules.CHANCE, in_box), YAHTZEE_HAND, rules.ROLLS)
    assert [option.move.box for option in options] == [rules.YAHTZEE] * offered + [rules.CHANCE]


def test_a_full_card_expects_its_total_and_has_no_moves() -> None:
    boxes = (3, 6, 9, 12, 15, 18, 20, 0, 30, 40, 25, 100, 22)
    assert expected_final(boxes) == ORIGINAL.total(Card(boxes))
    assert rank(boxes, YAHTZEE_HAND, 1) == []


def test_the_game_accepts_the_coachs_moves_and_they_score_well() -> None:
    assert fmean(play_yahtzee(DiceCup(seed).throw) for seed in range(30)) > 220
