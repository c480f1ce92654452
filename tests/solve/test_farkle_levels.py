"""COMPUTER's three levels at Farkle."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psion_port.games.farkle.computer import decide
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import (
    DICE,
    LIMITS,
    ORIGINAL,
    PLAYER_COUNTS,
    RULE_SETS,
    STEP,
    faces_of,
)
from psion_port.games.seats import Level, seat
from psion_port.machine.dice import FACES, DiceCup
from tests import needs
from tests.solve.solved import each_farkle

each_level = pytest.mark.parametrize("level", Level)


def after_throw(score, carried, dice):
    return Game(seat("AB"), 10_000, (score, 0), dice=dice, kept=ORIGINAL.point_dice(dice), carried=carried)


@st.composite
def games_under_way(draw):
    rules, limit = draw(st.sampled_from(list(RULE_SETS.values()))), draw(st.sampled_from(LIMITS))
    points = st.integers(0, limit // STEP - 1).map(lambda steps: steps * STEP)
    scores = draw(st.lists(st.just(0) | points, min_size=2, max_size=max(PLAYER_COUNTS)))
    closer = draw(st.none() | st.integers(1, len(scores) - 1)) if rules.last_round else None
    if closer:
        scores[closer] += limit
    dice = draw(st.lists(st.sampled_from(FACES), min_size=1, max_size=6).map(tuple).filter(rules.points))
    carried = draw(points) * draw(st.integers(0, 2))
    players = seat("P" * len(scores))
    return Game(players, limit, tuple(scores), 0, dice, rules.point_dice(dice), carried, (), rules, closer)


@each_level
@given(game=games_under_way())
@settings(max_examples=150)
def test_a_level_plays_legally_whatever_is_set_aside_now(level, game):
    [move] = {decide(game.keep(kept), level) for kept in game.rules.legal_keeps(game.dice)}
    after = game.play(move, DiceCup(0).throw)
    assert game.wins_by_passing == (game.may_bank and game.bank().winners == (0,))
    if game.wins_by_passing:
        assert after.winners == (0,)
    if game.last_round and move.action == Verb.PASS:
        assert after.leader == 0


@each_level
def test_a_turn_starts_with_a_roll(level):
    assert decide(after_throw(0, 0, (1, 1, 1, 2, 3, 4)).bank(), level) == Move(Verb.ROLL)


@each_level
@each_farkle
@pytest.mark.parametrize("players", [2, 3, 9])
def test_whole_games_end_with_the_best_score_the_winner(level, rules, players):
    game, throw = Game.start(seat("P" * players), 2000, rules), DiceCup(players).throw
    while not game.over:
        game = game.play(decide(game, level), throw)
    assert game.scores[game.winner] == max(game.scores) >= 2000
    assert rules.last_round or sorted(game.scores)[-2] < 2000


@pytest.mark.parametrize(
    ("score", "carried", "action"),
    [(800, 100, "roll"), (800, 150, "pass"), (0, 550, "roll"), (0, 600, "pass")],
)
def test_easy_keeps_every_point_die_and_passes_at_its_threshold(score, carried, action):
    assert decide(after_throw(score, carried, (1, 2, 6)), Level.EASY) == (action, (1, 6))


@needs.thorough
def test_good_plays_the_best_mean_turn():
    alike = {}

    def stand_in(dice):
        """Returns the one throw that stands for all those with the same point dice."""
        return alike.setdefault((len(dice), tuple(sorted(faces_of(dice, ORIGINAL.point_dice(dice))))), dice)

    throws = [Counter(map(stand_in, product(FACES, repeat=count))) for count in range(DICE + 1)]

    @cache
    def mean(carried, count):
        # Turns this rich are so rare that stopping them moves the mean by less than the tolerance.
        if carried >= 5000:
            return carried
        total = 0.0
        for dice, ways in throws[count].items():
            if ORIGINAL.points(dice):
                game = after_throw(800, carried, dice)
                action, keep = decide(game, Level.GOOD)
                game = game.keep(game.places_of(keep))
                total += ways * (game.at_stake if action == Verb.PASS else mean(game.at_stake, game.left))
        return total / throws[count].total()

    assert mean(0, DICE) == pytest.approx(470.23416, abs=0.05)
