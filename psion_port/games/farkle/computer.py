"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from collections import defaultdict
from functools import lru_cache
from math import inf

from psion_port.games.farkle import choosing, coach, passing
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP, Rules
from psion_port.games.farkle.throws import ThrowKind, kinds_of_throw
from psion_port.games.farkle.turn import Turn
from psion_port.games.seats import Level
from psion_port.games.slices import Slices, finish

EASY_THRESHOLD = 300


def decide(game: Game, level: Level) -> Move:
    """Returns COMPUTER's move. Only PERFECT reads the solution."""
    return finish(think(game, level))


def think(game: Game, level: Level) -> Slices[Move]:
    """Does the work of `decide` in short slices. It may be dropped at any point."""
    if not game.thrown:
        return Move(Verb.ROLL)
    if level == Level.PERFECT:
        yield from coach.think(game)
        return coach.rank(game)[0].move
    every_die, least = game.keep(game.rules.point_dice(game.dice)), _least_pass(game)
    richest = passing.richest(every_die)
    if richest.wins_by_passing:
        return Move(Verb.PASS, richest.kept_faces)
    if level == Level.EASY:
        if richest.at_stake >= max(least, EASY_THRESHOLD):
            return Move(Verb.PASS, richest.kept_faces)
        return Move(Verb.ROLL, every_die.kept_faces)
    turn = yield from turn_for_points(game.rules, least)
    yield from turn.work_down_to(game.carried // STEP)
    return choosing.ranked(game, turn)[0][0]


def turn_for_points(rules: Rules, least: int) -> Slices[Turn]:
    """Returns a turn that is played for the best mean bank, and that banks no less than `least` points."""
    return _turn_for_points((yield from kinds_of_throw(rules)), least)


@lru_cache(4)
def _turn_for_points(kinds: tuple[ThrowKind, ...], least: int) -> Turn:
    def banking(stake: int) -> float:
        return stake * STEP if stake * STEP >= least else -inf

    return Turn(kinds, 0.0, banking, max(_last_paying_stake(kinds) + 1, least // STEP))


def _last_paying_stake(kinds: tuple[ThrowKind, ...]) -> int:
    """Returns the stake, in steps, above which any throw loses more on average than it gains."""
    gains, risks = defaultdict[int, float](float), {}
    for kind in kinds:
        if kind.choices:
            gains[kind.dice] += kind.chance * max(choice.steps for choice in kind.choices)
        else:
            risks[kind.dice] = kind.chance
    return int(max(gains[dice] / risk for dice, risk in risks.items()))


def _least_pass(game: Game) -> int:
    """Returns the fewest points worth a pass. In the last round, those are what takes the lead."""
    least, target = game.least_pass, choosing.target(game)
    return least if target is None else max(least, target - game.score + STEP)
