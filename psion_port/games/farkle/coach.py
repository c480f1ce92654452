"""The move that gives the best chance of winning: exact for two players, an approximation for more."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from psion_port.games import solution
from psion_port.games.farkle import choosing, positions, rules
from psion_port.games.farkle.game import Action, Game, Move
from psion_port.games.farkle.layout import NAME, odds, throws
from psion_port.games.farkle.turn import Turn

STAKES_PER_SLICE = 32

_cached_turn = lru_cache(4)(Turn)


class Advice(NamedTuple):
    move: Move
    # The chance of a farkle on the next throw, after that move's keep.
    risk: float
    # For the player to move. None with more than two players.
    win: float | None


def advise(game: Game) -> Advice:
    """For a game that is not over. It does not matter which point dice are set aside now."""
    turn = _turn(game)

    def chance(after: Game, action: Action) -> float:
        if after.wins_by_passing:
            return 1.0
        stake = after.at_stake // rules.STEP
        return turn.banking(stake) if action == Action.PASS else turn.rolling(stake, after.left)

    move, win = choosing.ranked(game, chance)[0]
    left = rules.dice_left(len(game.dice), len(move.keep)) if game.thrown else rules.DICE
    risk = throws(solution.load(NAME, game.rules))[left - 1].risk
    return Advice(move, risk, win if len(game.players) == 2 else None)


def think(game: Game) -> Iterator[None]:
    """Does the heavy work of `advise` in short slices. It may be dropped at any point."""
    table = solution.load(NAME, game.rules)
    throws(table)
    yield
    for rival in _seats(game)[1]:
        odds(table, rival)
        yield
    turn = _turn(game)
    yield
    lowest = game.carried // rules.STEP if game.thrown else 0
    for done, _ in enumerate(turn.work_down_to(lowest), 1):
        if done % STAKES_PER_SLICE == 0:
            yield


def _turn(game: Game) -> Turn:
    return _cached_turn(solution.load(NAME, game.rules), *_seats(game))


def _seats(game: Game) -> tuple[int, tuple[int, ...]]:
    """The position of the player to move, and those of the rivals."""
    seats = [positions.position_of(score, game.limit) for score in game.scores]
    return seats.pop(game.current), tuple(sorted(seats))
