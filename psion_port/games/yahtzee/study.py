"""Yahtzee positions to study: those typed in from a real table, and the moves that tempt in a drill."""

from itertools import combinations_with_replacement

from psion_port.games import Refused
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import computer
from psion_port.games.yahtzee.game import Game, Hand, Move
from psion_port.games.yahtzee.rules import BOX_NAMES, DICE, ROLLS, YAHTZEE, Boxes, Card, Rules
from psion_port.machine.dice import FACES, Dice

# On a fuller card than this, the usual keep misleads nobody.
_MOST_FILLED = 7


def position(rules: Rules, boxes: Boxes, dice: Dice, rolls: int) -> Game:
    """Returns a typed position. It refuses one that no game could reach, with the reason."""
    if len(dice) != DICE or not all(face in FACES for face in dice):
        raise Refused("A hand is five dice, each 1 to 6")
    if not 1 <= rolls <= ROLLS:
        raise Refused("The roll is 1, 2 or 3")
    for box, points in enumerate(boxes):
        if points is not None and not _can_hold(rules, box, points):
            raise Refused(f"{BOX_NAMES[box]} cannot hold {points}")
    if None not in boxes:
        raise Refused("Leave at least one box open")
    return Game(Hand(dice, rolls=rolls), (Card(boxes),), rules=rules)


def tempting_move(game: Game, stopping: bool) -> Slices[Move | None]:
    if stopping:
        richest = computer.decide(game, Level.EASY)
        return richest if richest.box is not None and game.gain(richest.box) else None
    if game.filled > _MOST_FILLED:
        return None
    # The usual keep is the one that would be right on an empty card.
    usual = yield from computer.think(Game(game.hand, rules=game.rules), Level.PERFECT)
    return usual if usual.box is None else None


def _can_hold(rules: Rules, box: int, points: int) -> bool:
    if box == YAHTZEE and rules.repeats:
        return points >= 0 and points % rules.yahtzee == 0
    return any(rules.points(box, hand) == points for hand in combinations_with_replacement(FACES, DICE))
