"""Ranks the moves that a throw allows, by whatever a player's turn is worked out for."""

from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP, dice_left
from psion_port.games.farkle.turn import Turn

# A chase of more points than this is as hopeless and is played alike, but would take longer to work out.
_LONGEST_PLAN = 30_000


def ranked(game: Game, turn: Turn) -> list[tuple[Move, float]]:
    """Returns every legal move with its worth, best first. Ties go to passing, then to keeping more dice.

    PASS banks the richest part of a keep, so a pass of more dice for fewer points is never ranked above that.
    It is still listed, because older records hold such passes.
    """
    if not game.thrown:
        return [(Move(Verb.ROLL), turn.rolling(game.at_stake // STEP, game.left))]
    rules, least = game.rules, game.least_pass
    passes, rolls, poor_passes = [], [], []
    for faces in rules.choices(game.dice):
        points, most = (game.carried + rules.points(kept) for kept in (faces, rules.richest(faces)))
        rolls.append(
            (Move(Verb.ROLL, faces), turn.rolling(points // STEP, dice_left(len(game.dice), len(faces))))
        )
        if points < least:
            continue
        worth = turn.banking(points // STEP)
        if points == most:
            passes.append((Move(Verb.PASS, faces), worth))
        else:
            poor_passes.append((Move(Verb.PASS, faces), min(worth, turn.banking(most // STEP))))
    return sorted(passes + rolls + poor_passes, key=lambda option: -option[1])


def target(game: Game) -> int | None:
    """Returns the score that the player to move plans to beat, during the last round."""
    if game.to_beat is None:
        return None
    return min(game.to_beat, game.score + (game.carried if game.thrown else 0) + _LONGEST_PLAN)
