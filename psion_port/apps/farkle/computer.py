"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from enum import IntEnum

from psion_port.apps.farkle import coach, rules
from psion_port.apps.farkle.game import Game
from psion_port.apps.farkle.rules import Kept

EASY_THRESHOLD = 300


class Level(IntEnum):
    EASY = 0
    GOOD = 1
    PERFECT = 2


def decide(game: Game, level: Level) -> tuple[Kept, str]:
    """The dice to set aside, then "roll" or "pass"."""
    if not game.thrown:
        return game.kept, "roll"
    if level == Level.PERFECT:
        return coach.advise(game)[:2]
    game = game._replace(kept=rules.point_dice(game.dice))
    enough = min(EASY_THRESHOLD, game.limit - game.player.score)
    return game.kept, "pass" if game.may_bank and game.at_stake >= enough else "roll"
