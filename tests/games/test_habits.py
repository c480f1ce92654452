"""Habits: bots that are perfect but for one of them, their drills, and their rules of thumb."""

from collections import Counter
from statistics import fmean, stdev

import pytest

from psion_port.games import drills
from psion_port.games.farkle import computer as farkle_computer
from psion_port.games.farkle import habits as farkle
from psion_port.games.farkle.game import Move as FarkleMove
from psion_port.games.farkle.game import Verb
from psion_port.games.farkle.kind import KIND as FARKLE
from psion_port.games.habits import Mistake, mistakes, weaknesses
from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import finish
from psion_port.games.yahtzee import habits as yahtzee
from psion_port.games.yahtzee import plans
from psion_port.games.yahtzee.game import Move
from psion_port.games.yahtzee.kind import KIND as YAHTZEE
from psion_port.games.yahtzee.rules import CHANCE, LARGE_STRAIGHT, SMALL_STRAIGHT
from tests.bench import yardstick
from tests.games.playing import cup

GAMES = 10


def played(kind, bot, seed):
    """Returns a game in which the first seat plays the bot's move where it has one, and else the best."""
    throw = cup(seed=seed)
    game = kind.start(unnamed_players(kind.player_counts[0]), kind.rule_sets["original"], 4000, throw)
    while not game.over:
        moves = [move for move, _ in kind.rank(game)]
        planted = bot(game, moves) if game.current == 0 and kind.is_choice(game) else None
        game = kind.play(game, planted or moves[0], throw)
    return game


def first(moves):
    return next(iter(moves), None)


def run_of(keep):
    return len(keep) >= 3 and keep == tuple(range(keep[0], keep[0] + len(keep)))


def keeps_filled_faces(game, moves):
    dice = game.hand.dice
    face = max(dice, key=dice.count)
    keep = Move(keep=(face,) * dice.count(face))
    return keep if len(keep.keep) > 1 and game.boxes[face - 1] is not None and keep in moves else None


def stops_on_the_second_roll(game, moves):
    return first(move for move in moves if move.box is not None) if game.hand.rolls == 2 else None


def spends_chance(game, moves):
    return Move(CHANCE) if game.hand.rolls == 3 and Move(CHANCE) in moves else None


def chases_straights(game, moves):
    wanted = game.boxes[LARGE_STRAIGHT] is None and moves[0].box is None
    return first(move for move in moves if wanted and run_of(move.keep))


def never_draws_to_a_straight(game, moves):
    return first(move for move in moves if len(move.keep) < 3 or len(set(move.keep)) < len(move.keep))


def forgets_the_bonus(game, moves):
    def without_bonus(move):
        parts = plans.parts(game, move)
        return parts.turn + parts.rest

    return max(moves, key=without_bonus) if game.hand.rolls == 3 else None


def zeroes_the_straights_first(game, moves):
    if moves[0].box is None or game.gain(moves[0].box) > 2:
        return None
    straights = [Move(LARGE_STRAIGHT), Move(SMALL_STRAIGHT)]
    return first(move for move in straights if move in moves and not game.gain(move.box))


def keeps_a_spare_die(game, moves):
    best = moves[0].keep
    spare = (
        move for move in moves if len(move.keep) == len(best) + 1 and not Counter(best) - Counter(move.keep)
    )
    return first(spare) if len(set(best)) == 1 < len(best) else None


def passes_at_once(game, moves):
    return first(move for move in moves if move.action == Verb.PASS)


def rolls_below_a_thousand(game, moves):
    return first(move for move in moves if move.action == Verb.ROLL and game.at_stake < 1000)


def keeps_every_point_die(game, moves):
    return FarkleMove(Verb.ROLL, game.kept_faces) if moves[0].action == Verb.ROLL else None


def keeps_as_few_as_it_may(game, moves):
    return min((move for move in moves if move.action == moves[0].action), key=lambda move: len(move.keep))


def plays_for_points(game, moves):
    good = farkle_computer.decide(game, Level.GOOD)
    return good if good.action != moves[0].action else None


@pytest.mark.parametrize(
    ("kind", "bot", "habit"),
    [
        (YAHTZEE, keeps_filled_faces, yahtzee.FILLED_FACE),
        (YAHTZEE, stops_on_the_second_roll, yahtzee.STOPPING),
        (YAHTZEE, spends_chance, yahtzee.EARLY_CHANCE),
        (YAHTZEE, chases_straights, yahtzee.CHASING),
        (YAHTZEE, never_draws_to_a_straight, yahtzee.PASSING_UP),
        (YAHTZEE, forgets_the_bonus, yahtzee.BONUS),
        (YAHTZEE, zeroes_the_straights_first, yahtzee.WRONG_ZERO),
        (YAHTZEE, keeps_a_spare_die, yahtzee.SPARE_DICE),
        (FARKLE, passes_at_once, farkle.PASSING),
        (FARKLE, rolls_below_a_thousand, farkle.ROLLING),
        (FARKLE, keeps_every_point_die, farkle.TOO_MANY),
        (FARKLE, keeps_as_few_as_it_may, farkle.TOO_FEW),
        (FARKLE, plays_for_points, farkle.RACE),
    ],
)
def test_a_bot_is_told_of_its_planted_habit_first(kind, bot, habit):
    found = weaknesses(
        [finish(mistakes(kind, played(kind, bot, seed), 0)) for seed in range(GAMES)], kind.costly
    )
    assert found[0].habit == habit
    assert found[0].cost > 0.6 * sum(weakness.cost for weakness in found)


@pytest.mark.parametrize("kind", [YAHTZEE, FARKLE])
def test_perfect_play_has_no_habits(kind):
    assert finish(mistakes(kind, played(kind, lambda *_: None, 0), 0)) == []


@pytest.mark.parametrize("level", [Level.EASY, Level.GOOD])
def test_little_is_left_to_other_slips(level):
    def bot(game, _):
        return finish(YAHTZEE.computer_move(game, level))

    found = weaknesses(
        [finish(mistakes(YAHTZEE, played(YAHTZEE, bot, seed), 0)) for seed in range(GAMES)], YAHTZEE.costly
    )
    costs = {weakness.habit: weakness.cost for weakness in found}
    assert costs.get(yahtzee.OTHER, 0) < 0.1 * sum(costs.values())


@pytest.mark.parametrize(
    ("costs", "trend"),
    [
        ([9, 9, 9, 1, 1, 1], "shrinking"),
        ([0, 0, 0, 1, 0, 0], "growing"),
        ([5, 4, 6, 5, 5, 4], "steady"),
        ([9, 9, 1, 1, 1], ""),
    ],
)
def test_a_trend_compares_the_newer_games_with_the_older(costs, trend):
    (weakness,) = weaknesses(
        [[Mistake(0, yahtzee.BONUS, cost, 1)] if cost else [] for cost in costs], YAHTZEE.costly
    )
    assert weakness == (yahtzee.BONUS, sum(costs) / len(costs), trend, False)


@pytest.mark.parametrize(
    ("kind", "habit"), [(kind, habit) for kind in (YAHTZEE, FARKLE) for habit in kind.habits]
)
def test_every_habit_can_be_dealt(kind, habit):
    decision = finish(drills.deal_for(kind, kind.rule_sets["boxed"], 5, habit))
    assert finish(kind.habit_of(decision)) == habit
    assert decision.gravity > 0.1


@pytest.mark.parametrize(("kind", "rules"), [(YAHTZEE, "boxed"), (FARKLE, "original")])
def test_the_yardstick_is_near_what_the_levels_lose(kind, rules):
    rules = kind.rule_sets[rules]
    losses = kind.yardstick(kind.start(unnamed_players(2), rules, 2000, cup()))
    assert list(losses) == [Level.EASY, Level.GOOD]
    for level, loss in losses.items():
        measured = [yardstick.lost(kind, rules, 2000, level, seed) for seed in range(25)]
        assert abs(fmean(measured) - loss) < 3 * stdev(measured) / 5


def test_farkle_has_a_yardstick_for_every_rule_set_and_limit():
    for rules in FARKLE.rule_sets.values():
        for limit in FARKLE.limits(rules):
            assert FARKLE.yardstick(FARKLE.start(unnamed_players(2), rules, limit, cup()))
