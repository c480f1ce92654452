"""Each rule of thumb, checked against the solution wherever it applies in some seeded games."""

from collections import Counter
from functools import cache

import pytest

from psion_port.games.farkle import habits as farkle
from psion_port.games.farkle.game import Verb
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.yahtzee import habits as yahtzee
from psion_port.games.yahtzee import states
from psion_port.games.yahtzee.game import Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.games.yahtzee.rules import (
    CHANCE,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    SMALL_STRAIGHT,
    THREE_OF_A_KIND,
)
from psion_port.games.yahtzee.rules import YAHTZEE as YAHTZEE_BOX
from tests.games.positions import positions

# A rule holds in a position if following it costs under a tenth of what makes a drill.
LEAST_SHARE = 0.85
ONES = 0
STRAIGHTS = (SMALL_STRAIGHT, LARGE_STRAIGHT)

# Each of these returns the moves that a rule prefers and those that it warns of, or None where it is silent.
# ruff: noqa: RET503


def is_open(game, box):
    return game.boxes[box] is None


def groups(game, size):
    return sorted(face for face, count in Counter(game.hand.dice).items() if count == size)


def runs(moves, length):
    return [
        m for m in moves if len(m.keep) == length and m.keep == tuple(range(m.keep[0], m.keep[0] + length))
    ]


def makes(game, *boxes):
    return any(box in game.open_boxes and game.gain(box) for box in boxes)


def filled_face(game, moves):
    pairs = [Move(keep=(face,) * 2) for face in groups(game, 2) if not is_open(game, face - 1)]
    if game.hand.rolls < 3 and any(is_open(game, face - 1) for face in game.hand.dice):
        return [move for move in moves if move not in pairs], pairs


def stopping(game, moves):
    if game.hand.rolls < 3 and not makes(game, *STRAIGHTS, FULL_HOUSE, YAHTZEE_BOX):
        return [move for move in moves if move.box is None], [move for move in moves if move.box is not None]


def early_chance(game, moves):
    if game.hand.rolls == 3 and game.filled < 7 and sum(game.hand.dice) < 19:
        return [Move(ONES)], [Move(CHANCE)]


def chasing(game, moves):
    if game.hand.rolls == 1 and not runs(moves, 4):
        return [Move(keep=(face,) * 2) for face in groups(game, 2) if is_open(game, face - 1)], runs(moves, 3)


def passing_up(game, moves):
    if all(is_open(game, box) for box in STRAIGHTS) and not makes(game, LARGE_STRAIGHT):
        return runs(moves, 4), moves


def bonus(game, moves):
    state = states.state_of(game.rules, game.boxes)
    in_play = state.subtotal in states.distinct_subtotals(state.left, game.rules.bonus_needs)[1:]
    if game.hand.rolls == 3 and in_play:
        return [Move(face - 1) for face in groups(game, 4)], moves


def wrong_zero(game, moves):
    zeroes = [move for move in moves if game.hand.rolls == 3 and not game.gain(move.box)]
    dear = [move for move in zeroes if move.box in (*STRAIGHTS, 3, 4, 5)]
    return [move for move in zeroes if move.box in (ONES, YAHTZEE_BOX)], dear


def spare_dice(game, moves):
    for face in groups(game, 3):
        if is_open(game, face - 1):
            return [Move(keep=(face,) * 3)], [
                m for m in moves if len(m.keep) == 4 and m.keep.count(face) == 3
            ]


def grabbing(game, moves):
    if game.hand.rolls == 3 and sum(game.hand.dice) < 25:
        return [Move(face - 1) for face in groups(game, 3)], [Move(THREE_OF_A_KIND)]


def commonest_face(game, moves):
    dice = game.hand.dice
    keeps = [(face,) * dice.count(face) for face in set(dice) if is_open(game, face - 1)]
    keeps = [Move(keep=keep) for keep in sorted(keeps, key=lambda keep: (len(keep), keep))]
    return keeps[-1:], keeps[:-1]


def passing_soon(game, moves):
    kept = game.keep(game.rules.point_dice(game.dice))
    if kept.left >= 4 and kept.at_stake < 600 and game.score + kept.at_stake < game.limit:
        return [m for m in moves if m.action == Verb.ROLL], [m for m in moves if m.action == Verb.PASS]


def rolling_long(game, moves):
    if game.left <= 2 and game.at_stake >= 400 and not game.last_round:
        everything = [move for move in moves if move.keep == game.kept_faces]
        return [m for m in everything if m.action == Verb.PASS], [
            m for m in everything if m.action == Verb.ROLL
        ]


def too_many(game, moves):
    if len(game.dice) == 6 and len(game.kept_faces) == 2:
        rolls = [move for move in moves if move.action == Verb.ROLL]
        one = max(
            (move for move in rolls if len(move.keep) == 1), key=lambda move: game.rules.points(move.keep)
        )
        return [one], [move for move in rolls if len(move.keep) == 2]


def too_few(game, moves):
    like = moves if game.left == 6 else [move for move in moves if move.action == Verb.PASS]
    return [m for m in like if m.keep == game.kept_faces], [m for m in like if m.keep != game.kept_faces]


def far_behind(game, moves):
    if max(game.scores) - game.score >= 1500 and game.left == 3 and game.at_stake <= 500:
        return [m for m in moves if m.action == Verb.ROLL], [m for m in moves if m.action == Verb.PASS]


RULES = {
    YAHTZEE: {
        yahtzee.FILLED_FACE: filled_face,
        yahtzee.STOPPING: stopping,
        yahtzee.EARLY_CHANCE: early_chance,
        yahtzee.CHASING: chasing,
        yahtzee.PASSING_UP: passing_up,
        yahtzee.BONUS: bonus,
        yahtzee.WRONG_ZERO: wrong_zero,
        yahtzee.SPARE_DICE: spare_dice,
        yahtzee.GRABBING: grabbing,
        yahtzee.OTHER: commonest_face,
    },
    FARKLE: {
        farkle.PASSING: passing_soon,
        farkle.ROLLING: rolling_long,
        farkle.TOO_MANY: too_many,
        farkle.TOO_FEW: too_few,
        farkle.RACE: far_behind,
    },
}


@cache
def ranked(kind, rules):
    return [(game, dict(kind.rank(game))) for game, _ in positions(kind, rules, 30)]


def test_every_habit_has_a_rule_that_is_checked():
    # The rule for Yahtzee's race is what the endgame's own tests check.
    assert set(YAHTZEE.habits) - set(RULES[YAHTZEE]) == {yahtzee.RACE}
    assert set(FARKLE.habits) == set(RULES[FARKLE])


@pytest.mark.parametrize(("kind", "name"), [(kind, name) for kind in RULES for name in kind.rule_sets])
def test_each_rule_of_thumb_is_right_nearly_wherever_it_applies(kind, name):
    shares = {}
    for habit, rule in RULES[kind].items():
        held = []
        for game, values in ranked(kind, kind.rule_sets[name]):
            sides = [
                [values[m] for m in side if m in values] for side in rule(game, list(values)) or ([], [])
            ]
            if all(sides):
                held.append(max(sides[1]) - max(sides[0]) < kind.costly / 10)
        shares[habit.id] = sum(held) / len(held), len(held)
    assert not {habit: share for habit, share in shares.items() if share[0] < LEAST_SHARE or share[1] < 8}
