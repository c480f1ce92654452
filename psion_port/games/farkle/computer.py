"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from psion_port.games.farkle import choosing, coach, mean_turn
from psion_port.games.farkle.game import Action, Game, Move
from psion_port.games.farkle.rules import STEP
from psion_port.games.seats import Level

EASY_THRESHOLD = 300


def decide(game: Game, level: Level) -> Move:
    """Only PERFECT reads the solution."""
    if not game.thrown:
        return Move(Action.ROLL)
    if level == Level.PERFECT:
        return coach.advise(game).move
    richest = choosing.with_all_point_dice(game)
    if richest.wins_by_passing:
        return Move(Action.PASS, richest.kept_faces)
    if level == Level.GOOD:
        return choosing.ranked(game, _mean_points)[0][0]
    enough = richest.may_bank and richest.at_stake >= EASY_THRESHOLD
    return Move(Action.PASS if enough else Action.ROLL, richest.kept_faces)


def _mean_points(game: Game, action: Action) -> float:
    if action == Action.PASS:
        return game.at_stake
    means = (mean_turn.OPENED if game.may_bank else mean_turn.UNOPENED)[game.left - 1]
    stake = game.at_stake // STEP
    # Beyond the list, rolling is worth less than passing, and by how much does not matter.
    return means[stake] if stake < len(means) else 0
