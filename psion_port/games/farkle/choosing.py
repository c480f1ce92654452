"""Ranks the moves that a throw allows, by whatever a player's turn is worked out for."""

from psion_port.games.farkle import passing
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import STEP
from psion_port.games.farkle.turn import Turn

# A chase of more points than this is as hopeless and is played alike, but would take longer to work out.
_LONGEST_PLAN = 30_000


def ranked(game: Game, turn: Turn) -> list[tuple[Move, float]]:
    """Returns every legal move with its worth, best first. Ties go to passing, then to keeping more dice.

    PASS banks the richest part of a keep, so a pass of more dice for fewer points is never ranked above that.
    It is still listed, because older records hold such passes.
    """
    keeps = [game.keep(kept) for kept in game.rules.legal_keeps(game.dice)] if game.thrown else [game]
    passes, rolls, poor_passes = [], [], []
    for after in keeps:
        stake, faces = after.at_stake // STEP, after.kept_faces
        if after.may_bank:
            richest = passing.richest(after).at_stake // STEP
            worth = min(turn.banking(stake), turn.banking(richest))
            if stake == richest:
                passes.append((Move(Verb.PASS, faces), worth))
            else:
                poor_passes.append((Move(Verb.PASS, faces), worth))
        rolls.append((Move(Verb.ROLL, faces), turn.rolling(stake, after.left)))
    return sorted(passes + rolls + poor_passes, key=lambda option: -option[1])


def target(game: Game) -> int | None:
    """Returns the score that the player to move plans to beat, during the last round."""
    if game.to_beat is None:
        return None
    return min(game.to_beat, game.score + (game.carried if game.thrown else 0) + _LONGEST_PLAN)
