from contextlib import suppress
from itertools import combinations, combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from psion_port.games import Refused, seats
from psion_port.games.farkle import rules
from psion_port.games.farkle.game import Game
from psion_port.machine.dice import DiceCup


def slow_points(dice):
    """Takes scoring dice off the table one group at a time. Returns the points and the dice left over."""
    rest, total = sorted(dice), 0
    if rest == [1, 2, 3, 4, 5, 6]:
        return 1500, []
    groups = [([1] * 3, 1000), *(([face] * 3, 100 * face) for face in range(2, 7)), ([1], 100), ([6], 50)]
    for group, value in groups:
        while rest.count(group[0]) >= len(group):
            total += value
            for die in group:
                rest.remove(die)
    return total, rest


@pytest.mark.parametrize(
    "example",
    [
        *("1 100", "6 50", "5 0", "111 1000", "222 200", "666 600", "123456 1500", "444423 400"),
        *("111123 1100", "666623 650", "223344 0", "552344 0", "111111 2000", "444444 800"),
    ],
)
def test_examples(example):
    dice, expected = example.split()
    assert rules.ORIGINAL.points(tuple(map(int, dice))) == int(expected)


@pytest.mark.parametrize(("count", "farkles"), list(enumerate([4, 16, 60, 204, 600, 1440], 1)))
def test_every_throw(count, farkles):
    throws = list(product(range(1, 7), repeat=count))
    assert sum(rules.ORIGINAL.points(dice) == 0 for dice in throws) == farkles
    for dice in throws:
        rest = [face for face, kept in zip(dice, rules.ORIGINAL.point_dice(dice), strict=True) if not kept]
        assert (rules.ORIGINAL.points(dice), sorted(rest)) == slow_points(dice)


def test_subtract_reaches_exactly_the_choices_in_which_every_die_scores():
    for count in range(1, 7):
        for dice in combinations_with_replacement(range(1, 7), count):
            subsets = {subset for size in range(1, count + 1) for subset in combinations(dice, size)}
            reached = {rules.faces_of(dice, kept) for kept in rules.ORIGINAL.legal_keeps(dice)}
            assert reached == {subset for subset in subsets if not slow_points(subset)[1]}


@given(st.integers(0, 999), st.integers(2, 9), st.lists(st.integers(0, 11), max_size=150))
def test_any_play_keeps_banked_points_safe(seed, count, moves):
    throw, game = DiceCup(seed).throw, Game.start(seats.seat(["A"] * count), 2000)
    for move in moves:
        before = game
        with suppress(Refused):
            game = game.pick(move) if move < 6 else game.bank() if move < 8 else game.roll(throw)
        for old, new in zip(before.scores, game.scores, strict=True):
            assert new in (old, old + before.at_stake)
            assert new == 0 or new >= 750
        assert not slow_points(rules.faces_of(game.dice, game.kept))[1]
        assert 1 <= game.left <= 6


def test_computers_and_equal_names_get_numbers():
    names = ["Bob", "computer", "BOB", "Computer", "COMPUTER 2", "Bartholomäus", "Bartholomäus"]
    assert [player[:2] for player in seats.seat(names)] == [
        *(("Bob", False), ("COMPUTER 1", True), ("BOB 2", False), ("COMPUTER 2", True)),
        *(("COMPUTER 3", True), ("Bartholomäus", False), ("Bartholomä 2", False)),
    ]


def test_a_numbered_name_still_fits():
    names = [f"Alexandria {number}" for number in (*range(2, 10), 2)]
    assert seats.seat(names)[-1].name == "Alexandri 10"
