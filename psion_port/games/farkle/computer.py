"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from functools import lru_cache
from math import inf

from psion_port.games.farkle import choosing, coach
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP, Rules
from psion_port.games.farkle.throws import Kind, kinds_of_throw
from psion_port.games.farkle.turn import Turn
from psion_port.games.seats import Level
from psion_port.games.slices import Slices, finish

EASY_THRESHOLD = 300
# In steps. Well below this stake, even six dice lose more than they gain.
_MEAN_HORIZON = 400


def decide(game: Game, level: Level) -> Move:
    """Only PERFECT reads the solution."""
    return finish(think(game, level))


def think(game: Game, level: Level) -> Slices[Move]:
    """`decide`, in short slices. It may be dropped at any point."""
    if not game.thrown:
        return Move(Verb.ROLL)
    if level == Level.PERFECT:
        yield from coach.think(game)
        return coach.rank(game)[0].move
    richest, least = game.keep(game.rules.point_dice(game.dice)), _least_pass(game)
    if richest.wins_by_passing:
        return Move(Verb.PASS, richest.kept_faces)
    if level == Level.EASY:
        enough = richest.at_stake >= max(least, EASY_THRESHOLD)
        return Move(Verb.PASS if enough else Verb.ROLL, richest.kept_faces)
    turn = yield from turn_for_points(game.rules, least)
    yield from turn.work_down_to(game.carried // STEP)
    return choosing.ranked(game, turn)[0][0]


def turn_for_points(rules: Rules, least: int) -> Slices[Turn]:
    """A turn that is played for the best mean bank, and that banks no less than `least` points."""
    return _turn_for_points((yield from kinds_of_throw(rules)), least)


@lru_cache(4)
def _turn_for_points(kinds: tuple[Kind, ...], least: int) -> Turn:
    def banking(stake: int) -> float:
        return stake * STEP if stake * STEP >= least else -inf

    return Turn(kinds, 0.0, banking, max(_MEAN_HORIZON, least // STEP))


def _least_pass(game: Game) -> int:
    """In the last round, a pass that does not take the lead is of no use."""
    target = choosing.target(game)
    if target is not None:
        return target - game.score + STEP
    return 0 if game.score else game.rules.opening
