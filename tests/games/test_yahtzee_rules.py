from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from psion_port.games import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.machine.dice import DiceCup

HANDS = list(product(range(1, 7), repeat=5))


def points(letter, hand):
    return ORIGINAL.points(rules.BOX_KEYS.index(letter), tuple(map(int, hand)))


@pytest.mark.parametrize(
    "example",
    [
        *("e 55512 15", "g 55542 21", "h 66663 27", "i 12346 30", "j 23456 40", "k 33355 25", "l 44444 50"),
        *("m 13466 20", "i 12334 30", "i 13456 30", "i 12356 0", "j 13456 0", "k 44444 0", "g 44444 20"),
    ],
)
def test_examples(example):
    letter, hand, expected = example.split()
    assert points(letter, hand) == int(expected)


def test_every_hand_against_the_rules_worked_out_another_way():
    for hand in HANDS:
        shape, faces = sorted(Counter(hand).values()), set(hand)
        expected = [sum(die for die in hand if die == face) for face in range(1, 7)] + [
            sum(hand) * (shape in ([1, 1, 3], [2, 3], [1, 4], [5])),
            sum(hand) * (shape in ([1, 4], [5])),
            30 * any(run <= faces for run in ({1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6})),
            40 * (faces in ({1, 2, 3, 4, 5}, {2, 3, 4, 5, 6})),
            25 * (len(faces) == 2 and hand.count(hand[0]) in (2, 3)),
            50 * (len(faces) == 1),
            sum(hand),
        ]
        assert [ORIGINAL.points(box, hand) for box in rules.BOXES] == expected


def test_how_many_hands_make_each_pattern():
    counts = [sum(ORIGINAL.points(box, hand) > 0 for hand in HANDS) for box in rules.RIGHT]
    assert counts == [1656, 156, 1200, 240, 300, 6, 7776]


@pytest.mark.parametrize(("ones", "bonus"), [(2, 0), (3, 35)])
def test_the_bonus_needs_63(ones, bonus):
    boxes = (ones, 6, 9, 12, 15, 18, *[None] * 7)
    assert (ORIGINAL.bonus(boxes), ORIGINAL.total(rules.Card(boxes))) == (bonus, 60 + ones + bonus)


@given(st.integers(0, 999), st.lists(st.integers(0, 18), max_size=80))
def test_any_play_keeps_the_rules_and_any_scoring_can_be_undone(seed, moves):
    throw = DiceCup(seed).throw
    game = Game.start(throw)
    for move in moves:
        before = game
        try:
            game = (
                game.score(move, throw)
                if move < 13
                else game.mark(move - 13)
                if move < 18
                else game.roll(throw)
            )
        except Refused:
            continue
        assert game.hand.rolls in (1, 2, 3)
        assert game.total >= before.total
        if move == 18:
            assert game.hand.kept == before.hand.kept
        if move < 13 and not game.over:
            assert game.undo() == replace(before, undoable=None)
