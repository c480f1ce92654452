"""COMPUTER's three levels."""

from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psion_port.games.farkle import mean_turn, rules
from psion_port.games.farkle.computer import decide
from psion_port.games.farkle.game import Game, Move
from psion_port.games.farkle.rules import ORIGINAL
from psion_port.games.seats import Level, seat
from psion_port.machine.dice import FACES, Dice, DiceCup
from psion_port.solve.farkle import mean as farkle_mean
from psion_port.solve.farkle import output as farkle_table

each_level = pytest.mark.parametrize("level", Level)


def after_throw(score: int, carried: int, dice: Dice, limit: int = 10_000) -> Game:
    return Game(seat("AB"), limit, (score, 0), dice=dice, kept=ORIGINAL.point_dice(dice), carried=carried)


@st.composite
def games_under_way(draw: st.DrawFn) -> Game:
    limit = draw(st.sampled_from(rules.LIMITS))
    points = st.integers(0, limit // rules.STEP - 1).map(lambda steps: steps * rules.STEP)
    scores = draw(st.lists(st.just(0) | points, min_size=2, max_size=max(rules.PLAYER_COUNTS)))
    dice = draw(st.lists(st.sampled_from(FACES), min_size=1, max_size=6).map(tuple).filter(ORIGINAL.points))
    players = seat("P" * len(scores))
    carried = draw(points) * draw(st.integers(0, 2))
    return Game(
        players, limit, tuple(scores), draw(st.integers(0, 20)), dice, ORIGINAL.point_dice(dice), carried
    )


@each_level
@given(game=games_under_way())
@settings(deadline=None)
def test_a_level_plays_legally_whatever_is_set_aside_now(level: Level, game: Game) -> None:
    keeps = ORIGINAL.legal_keeps(game.dice)
    [(move, faces)] = {decide(game.keep(now), level) for now in keeps}
    kept = game.places_of(faces)
    assert kept in keeps
    assert move == "roll" or (move == "pass" and game.keep(kept).may_bank)
    if game.may_bank and game.bank().winner is not None:
        assert move == "pass" and game.keep(kept).bank().winner == game.current


@each_level
def test_a_turn_starts_with_a_roll(level: Level) -> None:
    banked = after_throw(0, 0, (1, 1, 1, 2, 3, 4)).bank()
    assert decide(banked, level) == Move()


@each_level
@pytest.mark.parametrize("players", [2, 3, 9])
def test_whole_games_end(level: Level, players: int) -> None:
    game, throw = Game.start(seat("P" * players), 2000), DiceCup(players).throw
    while not game.over:
        game = game.play(decide(game, level), throw)
    assert [score >= 2000 for score in game.scores] == [seat == game.winner for seat in range(players)]


@pytest.mark.parametrize(
    ("score", "carried", "move"), [(800, 100, "roll"), (800, 150, "pass"), (0, 550, "roll"), (0, 600, "pass")]
)
def test_easy_keeps_every_point_die_and_passes_at_its_threshold(score: int, carried: int, move: str) -> None:
    assert decide(after_throw(score, carried, (1, 2, 6)), Level.EASY) == (move, (1, 6))


def test_good_plays_the_best_mean_turn() -> None:
    alike: dict[tuple[int, Dice], Dice] = {}

    def stand_in(dice: Dice) -> Dice:
        """One throw for all those with the same point dice."""
        scoring = tuple(sorted(rules.faces_of(dice, ORIGINAL.point_dice(dice))))
        return alike.setdefault((len(dice), scoring), dice)

    throws = [Counter(map(stand_in, product(FACES, repeat=count))) for count in range(rules.DICE + 1)]

    @cache
    def mean(carried: int, count: int) -> float:
        # Turns this rich are so rare that stopping them moves the mean by less than the tolerance.
        if carried >= 5000:
            return carried
        total = 0.0
        for dice, ways in throws[count].items():
            if ORIGINAL.points(dice):
                game = after_throw(800, carried, dice)
                move, faces = decide(game, Level.GOOD)
                kept = game.places_of(faces)
                game = game.keep(kept)
                total += ways * (game.at_stake if move == "pass" else mean(game.at_stake, game.left))
        return total / throws[count].total()

    assert mean(0, rules.DICE) == pytest.approx(470.23416, abs=0.05)


def test_goods_numbers_are_the_solvers() -> None:
    made = farkle_table.mean_turn_module(farkle_mean.solve(), farkle_mean.solve(ORIGINAL.opening))
    assert Path(mean_turn.__file__).read_text() == made
