"""The Farkle coach and its table, against a slow, plain evaluation that shares only the rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import islice, product
from random import Random

import numpy as np
import pytest
from pytest import approx

from psion_port.games import solution
from psion_port.games.farkle import coach, positions, rules
from psion_port.games.farkle import layout as table
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.rules import ORIGINAL
from psion_port.games.farkle.turn import Turn
from psion_port.games.game import Kept
from psion_port.games.seats import seat
from psion_port.machine.dice import FACES, Dice, DiceCup
from psion_port.solve.arrays import Floats

# A rounding of half a unit of log odds moves a chance by a quarter of that at most.
ROUNDING = 0.5 / table.UNITS_PER_LOG_ODDS / 4 + 1e-9

# The chance that the player to move wins, from their score, the other's and the limit.
Wins = Callable[[int, int, int], float]


def race(limit: int, *scores: int) -> Game:
    return Game(seat("P" * len(scores)), limit, scores)


def after_throw(game: Game, carried: int, dice: Dice) -> Game:
    return replace(game, dice=dice, kept=ORIGINAL.point_dice(dice), carried=carried)


def random_scores(seed: int, limit: int) -> tuple[int, int]:
    """Seeds take the four mixes of opened and unopened players in turn."""
    mine, theirs = Random(seed).choices(range(ORIGINAL.opening, limit, rules.STEP), k=2)
    return mine * (seed % 2), theirs * (seed // 2 % 2)


def outcome(dice: Dice, kept: Kept) -> tuple[int, int]:
    return ORIGINAL.points(rules.faces_of(dice, kept)), rules.dice_left(len(dice), sum(kept))


@cache
def all_throws(count: int) -> Counter[frozenset[tuple[int, int]]]:
    """With every legal keep, where the solver and the coach leave out the hopeless ones."""
    throws: Counter[frozenset[tuple[int, int]]] = Counter()
    for dice, ways in Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count)).items():
        throws[frozenset(outcome(dice, kept) for kept in ORIGINAL.legal_keeps(dice))] += ways
    return throws


class SlowTurn:
    def __init__(self, wins: Wins, mine: int, theirs: int, limit: int) -> None:
        self._mine, self._limit = mine, limit
        self._ending_on = cache(lambda score: 1 - wins(theirs, score, limit))
        self.rolling = cache(self._rolling)
        self.best = cache(self._best)
        # Filling the cache from the top keeps the recursion shallow.
        for stake in reversed(range(0, limit - mine, rules.STEP)):
            self.rolling(stake, rules.DICE)

    def passing(self, stake: int) -> float:
        if not self._mine and stake < ORIGINAL.opening:
            return -1
        return 1 if self._mine + stake >= self._limit else self._ending_on(self._mine + stake)

    def _best(self, stake: int, left: int) -> float:
        return 1 if self._mine + stake >= self._limit else max(self.passing(stake), self.rolling(stake, left))

    def _rolling(self, stake: int, count: int) -> float:
        farkle, total = self._ending_on(self._mine), 0.0
        for keeps, ways in all_throws(count).items():
            total += ways * max((self.best(stake + points, left) for points, left in keeps), default=farkle)
        return total / float(len(FACES) ** count)


def shipped_wins(mine: int, theirs: int, limit: int) -> float:
    odds = table.odds(solution.load(table.NAME, ORIGINAL), positions.position_of(mine, limit))
    return 1 - 1 / (1 + odds[positions.position_of(theirs, limit)])


def solved_wins(wins: Floats) -> Wins:
    return lambda mine, theirs, limit: float(
        wins[positions.position_of(mine, limit), positions.position_of(theirs, limit)]
    )


@pytest.mark.parametrize("limit", rules.LIMITS)
@pytest.mark.parametrize("seed", range(8))
def test_the_shipped_table_and_the_coach_satisfy_the_equation(limit: int, seed: int) -> None:
    mine, theirs = random_scores(seed + limit, limit)
    slow = SlowTurn(shipped_wins, mine, theirs, limit).rolling(0, rules.DICE)
    assert shipped_wins(mine, theirs, limit) == approx(slow, abs=2 * ROUNDING)
    assert coach.advise(race(limit, mine, theirs)).win == approx(slow, abs=1e-7)


def test_the_shipped_table_has_the_first_players_chance_to_10000() -> None:
    assert shipped_wins(0, 0, 10_000) == approx(0.531923, abs=ROUNDING + 5e-7)


def test_the_shipped_table_holds_the_solution(farkle_wins: Floats) -> None:
    scores = range(0, 4000, rules.STEP)
    solved = [solved_wins(farkle_wins)(*pair, 4000) for pair in product(scores, scores)]
    shipped = [shipped_wins(*pair, 4000) for pair in product(scores, scores)]
    assert np.allclose(shipped, solved, rtol=0, atol=ROUNDING)


@pytest.mark.parametrize("limit", [2000, 4000])
@pytest.mark.parametrize("seed", range(12))
def test_advice_is_as_good_as_the_exact_best_move(farkle_wins: Floats, limit: int, seed: int) -> None:
    mine, theirs = random_scores(seed, limit)
    wins = solved_wins(farkle_wins)
    exact, random, cup = SlowTurn(wins, mine, theirs, limit), Random(seed), DiceCup(seed)
    assert wins(mine, theirs, limit) == approx(exact.rolling(0, rules.DICE), abs=1e-11)
    throws = (cup.throw(random.randint(1, rules.DICE)) for _ in range(60))
    for dice in filter(ORIGINAL.points, throws):
        carried = random.randrange(0, random.choice([500, limit]), rules.STEP)
        advice = coach.advise(after_throw(race(limit, mine, theirs), carried, dice))
        outcomes = {kept: outcome(dice, kept) for kept in ORIGINAL.legal_keeps(dice)}
        best = max(exact.best(carried + points, left) for points, left in outcomes.values())
        points, left = ORIGINAL.points(advice.move.keep), rules.dice_left(len(dice), len(advice.move.keep))
        stake = carried + points
        advised = exact.passing(stake) if advice.move.action == "pass" else exact.rolling(stake, left)
        assert advice.win == approx(best, abs=ROUNDING)
        assert advised == approx(best, abs=2 * ROUNDING)
        assert advice.risk == approx(all_throws(left)[frozenset()] / len(FACES) ** left)


def test_before_the_first_throw_of_a_turn() -> None:
    farkled = race(2000, 800, 1500).roll(lambda _: (2, 2, 3, 3, 4, 4))
    advice = coach.advise(farkled)
    assert (advice.move.keep, advice.move.action) == ((), "roll")
    assert advice.risk == approx(1440 / 6**6)
    assert advice.win == approx(shipped_wins(1500, 800, 2000), abs=2 * ROUNDING)


def test_a_stake_far_beyond_the_limit_is_a_sure_win() -> None:
    game = after_throw(race(2000, 0, 1950), 50_000, (1, 6, 2))
    assert list(coach.think(game))
    advice = coach.advise(game)
    assert (advice.move.keep, advice.move.action, advice.win) == ((1, 6), "pass", 1)


def test_a_hopeless_race_is_still_played_to_win() -> None:
    advice = coach.advise(after_throw(race(10_000, 750, 9950), 3000, (1, 2, 3)))
    assert advice.move.action == "roll"
    assert advice.win is not None and 0 < advice.win < 0.001


def test_more_rivals_get_advice_but_no_chance() -> None:
    game = after_throw(race(4000, 1000, 0, 2000), 0, (1, 1, 1, 2, 3, 4))
    assert (coach.advise(game).move.action, coach.advise(game).win) == ("pass", None)


@pytest.mark.parametrize("slices", [0, 1, 3, 5, 99])
def test_thinking_may_be_dropped_or_overtaken(slices: int) -> None:
    game = after_throw(race(10_000, 0, 3000), 0, (1, 1, 2, 3, 4, 6))
    answer = coach.advise(game)
    solution.load.cache_clear()
    thinking = coach.think(game)
    list(islice(thinking, slices))
    assert coach.advise(game) == answer
    list(thinking)
    assert coach.advise(game) == answer


@pytest.mark.parametrize("dice", [(), (1, 1, 2, 3, 4, 6)])
def test_thinking_leaves_no_work_for_the_answer(monkeypatch: pytest.MonkeyPatch, dice: Dice) -> None:
    game = after_throw(race(10_000, 900, 3000, 0), 500, dice)
    solution.load.cache_clear()
    list(coach.think(game))
    monkeypatch.delattr(Turn, "_work_out")
    coach.advise(game)
