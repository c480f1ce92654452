"""Picks the keep and the move that are worth most, by whatever measure a player has."""

from collections.abc import Callable

from psion_port.games.farkle import rules
from psion_port.games.farkle.game import Game
from psion_port.games.farkle.rules import Kept

ROLL, PASS = "roll", "pass"


def wins_by_passing(game: Game) -> bool:
    return game.may_bank and game.player.score + game.at_stake >= game.limit


def with_all_point_dice(game: Game) -> Game:
    return game._replace(kept=rules.point_dice(game.dice))


def best_move(game: Game, worth: Callable[[Game, str], float]) -> tuple[Kept, str]:
    """A pass that wins is always taken. Ties go to passing, then to keeping more dice."""
    richest = with_all_point_dice(game)
    if wins_by_passing(richest):
        return richest.kept, PASS
    moves = [(richest, PASS)] if richest.may_bank else []
    moves += [(game._replace(kept=kept), ROLL) for kept in rules.legal_keeps(game.dice)]
    after, move = max(moves, key=lambda option: worth(*option))
    return after.kept, move
