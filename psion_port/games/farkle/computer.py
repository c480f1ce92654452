"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from enum import IntEnum

from psion_port.games.farkle import choosing, coach, mean_turn, rules
from psion_port.games.farkle.choosing import PASS, ROLL
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.rules import Kept

EASY_THRESHOLD = 300


class Level(IntEnum):
    EASY = 0
    GOOD = 1
    PERFECT = 2


def decide(game: Game, level: Level) -> tuple[Kept, str]:
    """The dice to set aside, then "roll" or "pass". Only PERFECT reads the table."""
    if not game.thrown:
        return game.kept, ROLL
    if level == Level.EASY:
        return threshold_move(game, EASY_THRESHOLD)
    if level == Level.GOOD:
        return choosing.best_move(game, _mean_points)
    advice = coach.advise(game)
    return advice.kept, advice.move


def threshold_move(game: Game, threshold: int) -> tuple[Kept, str]:
    """Keeps every point die, and passes with this many points or a win."""
    game = choosing.with_all_point_dice(game)
    enough = game.may_bank and game.at_stake >= threshold
    return game.kept, PASS if enough or choosing.wins_by_passing(game) else ROLL


def _mean_points(game: Game, move: str) -> float:
    if move == PASS:
        return game.at_stake
    means = (mean_turn.OPENED if game.may_bank else mean_turn.UNOPENED)[game.left - 1]
    stake = game.at_stake // rules.STEP
    # Beyond the list, rolling is worth less than passing, and by how much does not matter.
    return means[stake] if stake < len(means) else 0
