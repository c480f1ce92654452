"""Deals positions in which the obvious move is wrong."""

from random import Random

from psion_port.games.game import G, M, R
from psion_port.games.kind import Decision, GameKind
from psion_port.games.reason import Habit
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.machine.dice import DiceCup

# A deal passes over up to this many moves first, so that not all come from the start of a game.
_MOST_SKIPPED = 20
# Besides those of Easy and Good, the moves this near the top of the ranking are likely to tempt.
_LIKELY_RANKS = 3
_EASING = 0.8


def deal(kind: GameKind[G, M, R], rules: R, seed: int) -> Slices[Decision[G, M]]:
    """Returns a position from a game between Good players, with the obvious move there as the move made."""
    throw = DiceCup(seed).throw
    to_skip = int(Random(seed).random() * _MOST_SKIPPED)
    # Left to chance, most deals would be of one sort.
    stopping = seed % 2 == 1
    while True:
        game = kind.drill_game(rules, throw)
        while not game.over:
            obvious = yield from kind.tempting_move(game, stopping)
            to_skip -= 1
            if obvious is not None and to_skip < 0:
                yield from kind.think(game)
                decision = kind.judge(game, obvious)
                if decision.cost >= kind.costly:
                    return decision
            move = yield from kind.computer_move(game, Level.GOOD)
            game = kind.play(game, move, throw)
            yield


def deal_for(kind: GameKind[G, M, R], rules: R, seed: int, habit: Habit) -> Slices[Decision[G, M]]:
    """Returns a position with a likely move as the move made, which is a costly mistake of one kind."""
    throw = DiceCup(seed).throw
    to_skip = int(Random(seed).random() * _MOST_SKIPPED)
    # Under some house rules a habit can hardly cost anything, so less will do as the search goes on.
    least_gravity = 1.0
    while True:
        game = kind.drill_game(rules, throw, habit)
        while not game.over:
            move = yield from kind.computer_move(game, Level.GOOD)
            to_skip -= 1
            if to_skip < 0 and kind.is_choice(game):
                yield from kind.think(game)
                easy = yield from kind.computer_move(game, Level.EASY)
                for likely in (easy, move, *(each for each, _ in kind.rank(game)[1:_LIKELY_RANKS])):
                    decision = kind.judge(game, likely)
                    if decision.gravity >= least_gravity and (yield from kind.habit_of(decision)) == habit:
                        return decision
                    yield
            game = kind.play(game, move, throw)
            yield
        least_gravity *= _EASING
