"""The Farkle coach and its solutions, against a slow, plain evaluation that shares only the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random

import numpy as np
import pytest
from pytest import approx

from psion_port.games import solution
from psion_port.games.farkle import coach, layout, positions
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import BOXED, DICE, ORIGINAL, STEP, dice_left, faces_of
from psion_port.games.farkle.turn import Turn
from psion_port.games.seats import seat
from psion_port.machine.dice import FACES, DiceCup
from tests.solve import solved
from tests.solve.solved import SOLVED_LIMIT, each_farkle

# A rounding of half a unit of log odds moves a chance by a quarter of that at most.
ROUNDING = 0.5 / layout.UNITS_PER_LOG_ODDS / 4 + 1e-9
# The slow evaluation always banks this far past the limit, which is further than the solver looks.
FAR = 9000


def race(limit, *scores, rules=ORIGINAL, closer=None):
    return Game(seat("P" * len(scores)), limit, scores, rules=rules, closer=closer)


def after_throw(game, carried, dice):
    return replace(game, dice=dice, kept=game.rules.point_dice(dice), carried=carried)


def random_scores(rules, seed, limit):
    """Seeds take the four mixes of opened and unopened players in turn."""
    mine, theirs = Random(seed).choices(range(rules.opening, limit, STEP), k=2)
    return mine * (seed % 2), theirs * (seed // 2 % 2)


@cache
def all_throws(rules, count):
    """Lists the throws with every legal keep, as its points and the dice left."""
    throws = Counter()
    for dice, ways in Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)).items():
        keeps = [faces_of(dice, kept) for kept in rules.legal_keeps(dice)]
        throws[frozenset((rules.points(keep), dice_left(count, len(keep))) for keep in keeps)] += ways
    return throws


def mean_of_throw(rules, count, worth, farkle):
    throws = all_throws(rules, count).items()
    return (
        sum(ways * max((worth(*keep) for keep in keeps), default=farkle) for keeps, ways in throws) / 6**count
    )


@cache
def reaches(rules, need, count=DICE):
    """The best chance of this many points in one turn."""
    if need <= 0:
        return 1
    return mean_of_throw(rules, count, lambda points, left: reaches(rules, need - points, left), 0)


def overtakes(rules, need):
    # Filling the cache from the bottom keeps the recursion shallow.
    return [reaches(rules, points) for points in range(0, need + STEP, STEP)][-1] if rules.last_round else 0


class SlowTurn:
    """`wins` gives the chance of the player to move from their score, the other's and the limit."""

    def __init__(self, rules, wins, mine, theirs, limit):
        self._rules, self._wins, self._mine, self._theirs, self._limit = rules, wins, mine, theirs, limit
        self._always_banked = limit - mine + FAR * rules.last_round
        self.rolling, self.best, self._ending_on = map(cache, (self._rolling, self._best, self._ending))
        for stake in reversed(range(0, self._always_banked, STEP)):
            self.rolling(stake, DICE)

    def passing(self, stake):
        return self._ending_on(self._mine + stake) if self._mine or stake >= self._rules.opening else -1

    def _ending(self, score):
        if score >= self._limit:
            return 1 - overtakes(self._rules, score - self._theirs + STEP)
        return 1 - self._wins(self._theirs, score, self._limit)

    def _best(self, stake, left):
        return max(self.passing(stake), self.rolling(stake, left) if stake < self._always_banked else 0)

    def _rolling(self, stake, count):
        farkle = self._ending_on(self._mine)
        return mean_of_throw(self._rules, count, lambda points, left: self.best(stake + points, left), farkle)


def shipped_wins(rules):
    def wins(mine, theirs, limit):
        odds = layout.odds(solution.load("farkle", rules), positions.position_of(mine, limit))
        return 1 - 1 / (1 + odds[positions.position_of(theirs, limit)])

    return wins


def solved_wins(rules):
    return lambda mine, theirs, limit: float(
        solved.wins(rules)[positions.position_of(mine, limit), positions.position_of(theirs, limit)]
    )


@each_farkle
@pytest.mark.parametrize("seed", range(20))
def test_the_shipped_solution_and_the_coach_satisfy_the_equation(rules, seed):
    limit = rules.limits[seed % len(rules.limits)]
    mine, theirs = random_scores(rules, seed, limit)
    slow = SlowTurn(rules, shipped_wins(rules), mine, theirs, limit).rolling(0, DICE)
    assert shipped_wins(rules)(mine, theirs, limit) == approx(slow, abs=2 * ROUNDING)
    win = coach.advise(race(limit, mine, theirs, rules=rules)).win
    assert win == approx(slow, abs=ROUNDING if rules.last_round else 1e-7)


@each_farkle
def test_the_shipped_solution_is_the_solvers(rules):
    pairs = [(*pair, SOLVED_LIMIT) for pair in product(range(0, SOLVED_LIMIT, STEP), repeat=2)]
    exact, shipped = ([wins(*pair) for pair in pairs] for wins in (solved_wins(rules), shipped_wins(rules)))
    assert np.allclose(shipped, exact, rtol=0, atol=ROUNDING)


@each_farkle
@pytest.mark.parametrize("seed", range(12))
def test_every_legal_move_is_ranked_at_its_exact_chance(rules, seed):
    mine, theirs = random_scores(rules, seed, SOLVED_LIMIT)
    wins, random, cup = solved_wins(rules), Random(seed), DiceCup(seed)
    exact = SlowTurn(rules, wins, mine, theirs, SOLVED_LIMIT)
    assert wins(mine, theirs, SOLVED_LIMIT) == approx(exact.rolling(0, DICE), abs=1e-6)
    throws = (cup.throw(random.randint(1, DICE)) for _ in range(60))
    for dice in filter(rules.points, throws):
        carried = random.randrange(0, random.choice([500, SOLVED_LIMIT, 8000]), STEP)
        game, chances = after_throw(race(SOLVED_LIMIT, mine, theirs, rules=rules), carried, dice), {}
        for after in map(game.keep, rules.legal_keeps(dice)):
            chances[Move(Verb.ROLL, after.kept_faces)] = exact.rolling(after.at_stake, after.left)
            if after.may_bank:
                chances[Move(Verb.PASS, after.kept_faces)] = exact.passing(after.at_stake)
        assert dict(coach.rank(game)) == approx(chances, abs=ROUNDING)
        move, risk, win = coach.advise(game)
        assert win == approx(max(chances.values()), abs=ROUNDING)
        left = dice_left(len(dice), len(move.keep))
        assert risk == approx(all_throws(rules, left)[frozenset()] / len(FACES) ** left)


@pytest.mark.parametrize(("mine", "theirs"), [(0, 2000), (1950, 2000), (700, 6500)])
def test_the_last_turn_is_played_to_overtake(mine, theirs):
    game = race(2000, mine, theirs, rules=BOXED, closer=1)
    assert coach.advise(game).win == approx(overtakes(BOXED, theirs - mine + STEP), rel=1e-9)
    assert coach.advise(after_throw(game, theirs - mine - 50, (5, 2))).move.action == Verb.ROLL
    assert coach.advise(after_throw(game, theirs - mine, (5, 2)))[::2] == (Move(Verb.PASS, (5,)), 1)


def test_a_poorer_keep_can_be_best_because_it_stays_short_of_the_limit():
    game = after_throw(race(2000, 1000, 1900, rules=BOXED), 900, (1, 5, 2))
    assert coach.advise(game).move == Move(Verb.PASS, (5,))


def test_before_the_first_throw_of_a_turn():
    advice = coach.advise(race(2000, 800, 1500).roll(lambda _: (2, 2, 3, 3, 4, 4)))
    assert (advice.move, advice.risk) == (Move(), approx(1440 / 6**6))
    assert advice.win == approx(shipped_wins(ORIGINAL)(1500, 800, 2000), abs=2 * ROUNDING)


@each_farkle
def test_a_stake_far_beyond_the_limit_is_a_sure_win_and_a_hopeless_chase(rules):
    game = after_throw(race(2000, 0, 1950, rules=rules), 9_000_000, (1, 1, 2))
    assert len(list(coach.think(game))) < 10
    assert coach.advise(game)[::2] == (Move(Verb.PASS, (1, 1)), 1)
    if rules.last_round:
        chase = game.bank().roll(lambda _: (1, 2, 3, 3, 4, 4))
        assert len(list(coach.think(chase))) < 100
        assert coach.advise(chase)[::2] == (Move(Verb.ROLL, (1,)), approx(0, abs=1e-7))


def test_a_hopeless_race_is_still_played_to_win():
    advice = coach.advise(after_throw(race(10_000, 750, 9950), 3000, (1, 2, 3)))
    assert advice.move.action == Verb.ROLL and 0 < advice.win < 0.001


def test_more_rivals_get_advice_but_no_chance():
    advice = coach.advise(after_throw(race(4000, 1000, 0, 2000), 0, (1, 1, 1, 2, 3, 4)))
    assert (advice.move.action, advice.win) == (Verb.PASS, None)


def test_in_the_last_round_only_those_still_to_play_are_feared():
    def move(*scores, closer):
        return coach.advise(
            after_throw(race(2000, *scores, rules=BOXED, closer=closer), 300, (1,))
        ).move.action

    assert move(1900, 2000, 1950, closer=1) == Verb.PASS
    assert move(1900, 1950, 2000, closer=2) == Verb.ROLL


@pytest.mark.parametrize("slices", [0, 1, 3, 5, 99])
def test_thinking_may_be_dropped_or_overtaken(slices):
    game = after_throw(race(10_000, 0, 3000), 0, (1, 1, 2, 3, 4, 6))
    answer = coach.advise(game)
    solution.load.cache_clear()
    thinking = coach.think(game)
    list(islice(thinking, slices))
    assert coach.advise(game) == answer
    list(thinking)
    assert coach.advise(game) == answer


@each_farkle
@pytest.mark.parametrize("dice", [(), (1, 1, 2, 3, 4, 6)])
def test_thinking_leaves_no_work_for_the_answer(monkeypatch, rules, dice):
    game = after_throw(race(10_000, 900, 3000, 0, rules=rules), 500, dice)
    answer = coach.advise(game)
    solution.load.cache_clear()
    list(coach.think(game))
    monkeypatch.delattr(Turn, "_work_out")
    assert coach.advise(game) == answer
