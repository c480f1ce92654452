"""Ranks the keeps and actions that a throw allows, by whatever measure a player has."""

from collections.abc import Callable

from psion_port.games.farkle.game import Action, Game, Move

# Given the game with its dice set aside, and what is done then.
Worth = Callable[[Game, Action], float]


def with_all_point_dice(game: Game) -> Game:
    return game.keep(game.rules.point_dice(game.dice))


def ranked(game: Game, worth: Worth) -> list[tuple[Move, float]]:
    """Every legal move, best first. Ties go to passing, then to keeping more dice."""
    keeps = [game.keep(kept) for kept in game.rules.legal_keeps(game.dice)] if game.thrown else [game]
    moves = [(after, Action.PASS) for after in keeps if after.may_bank]
    moves += [(after, Action.ROLL) for after in keeps]
    worths = [(Move(action, after.kept_faces), worth(after, action)) for after, action in moves]
    return sorted(worths, key=lambda option: -option[1])
