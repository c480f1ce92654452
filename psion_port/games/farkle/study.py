"""Farkle positions to study: those typed in from a real table, and the moves that tempt in a drill."""

from collections.abc import Sequence

from psion_port.games import Refused
from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, PLAYER_COUNTS, STEP, Rules
from psion_port.games.seats import Level, unnamed_players
from psion_port.games.slices import Slices
from psion_port.machine.dice import FACES, Dice


def position(rules: Rules, limit: int, scores: Sequence[int], carried: int, dice: Dice) -> Game:
    """Returns a typed position. It refuses one that no game could reach, with the reason.

    The scores are in order of play, the thrower's first. `carried` is from the turn's earlier throws.
    """
    if not 1 <= len(dice) <= DICE or not all(face in FACES for face in dice):
        raise Refused("A throw is one to six dice, each 1 to 6")
    if len(scores) not in PLAYER_COUNTS:
        raise Refused("Farkle is for two to nine players")
    if any(points < 0 or points % STEP for points in (*scores, carried)):
        raise Refused(f"Points come in steps of {STEP}")
    if any(0 < score < rules.least_pass(0) for score in scores):
        raise Refused(f"A score is 0, or {rules.least_pass(0)} or more")
    if carried < STEP * (DICE - len(dice)):
        raise Refused("Add the points of the dice set aside")
    closer = next((place for place, score in enumerate(scores) if score >= limit), None)
    if closer == 0 or (closer and not rules.last_round):
        raise Refused(f"The game is over for a score of {limit:,}")
    if not rules.points(dice):
        raise Refused("That is a farkle: nothing to choose")
    players, kept = unnamed_players(len(scores)), rules.point_dice(dice)
    return Game(
        players, limit, tuple(scores), dice=dice, kept=kept, carried=carried, rules=rules, closer=closer
    )


def tempting_move(game: Game, stopping: bool) -> Slices[Move | None]:
    move = yield from computer.think(game, Level.EASY)
    return move if (move.action == Verb.PASS) == stopping else None
