"""The move that gives the best chance of winning: exact for two players, an approximation for more."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from psion_port.games import solution as tables
from psion_port.games.farkle import choosing, positions, rules
from psion_port.games.farkle.choosing import PASS, ROLL
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.layout import NAME, odds, throws
from psion_port.games.farkle.rules import Kept
from psion_port.games.farkle.turn import Turn

STAKES_PER_SLICE = 32

_cached_turn = lru_cache(4)(Turn)


class Advice(NamedTuple):
    # Which dice of this throw to set aside. Empty before the turn's first throw.
    kept: Kept
    move: str
    # The chance of a farkle on the next throw, after that keep.
    risk: float
    # For the player to move. None with more than two players.
    win: float | None


def advise(game: Game) -> Advice:
    """For a game with no winner. It does not matter which point dice are set aside now."""
    turn = _turn(game)

    def chance(after: Game, move: str) -> float:
        if choosing.wins_by_passing(after):
            return 1.0
        stake = after.at_stake // rules.STEP
        return turn.banking(stake) if move == PASS else turn.rolling(stake, after.left)

    kept, move = choosing.best_move(game, chance) if game.thrown else ((), ROLL)
    advised = game._replace(kept=kept)
    risk = throws(tables.load(NAME))[advised.left - 1].risk
    return Advice(kept, move, risk, chance(advised, move) if len(game.players) == 2 else None)


def think(game: Game) -> Iterator[None]:
    """Does the heavy work of `advise` in short slices. It may be dropped at any point."""
    table = tables.load(NAME)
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
    return _cached_turn(tables.load(NAME), *_seats(game))


def _seats(game: Game) -> tuple[int, tuple[int, ...]]:
    """The position of the player to move, and those of the rivals."""
    seats = [positions.position_of(player.score, game.limit) for player in game.players]
    return seats.pop(game.current), tuple(sorted(seats))
