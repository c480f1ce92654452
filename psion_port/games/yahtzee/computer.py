"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from psion_port.games.seats import Level
from psion_port.games.slices import Slices, finish, remembered
from psion_port.games.yahtzee import coach, turn
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import CHANCE, FULL_HOUSE, LARGE_STRAIGHT, LEFT, ROLLS, Boxes, Rules

# What Good hopes to get from a box that it saves for later: dice of a left box's face, and points for Chance.
_HOPED_DICE = 2
_HOPED_CHANCE = 22


def decide(game: Game, level: Level) -> Move:
    """Returns COMPUTER's move. Only PERFECT reads the solution."""
    return finish(think(game, level))


def think(game: Game, level: Level) -> Slices[Move]:
    """Does the work of `decide` in short slices. It may be dropped at any point."""
    if level == Level.EASY:
        return _by_rule_of_thumb(game)
    if level == Level.GOOD:
        return (yield from _turn_by_hopes(game.rules, game.boxes)).ranked(game.hand)[0][0]
    yield from coach.think(game)
    return coach.rank(game)[0].move


def _by_rule_of_thumb(game: Game) -> Move:
    """Collects the commonest face, unless a large straight or full house pays most. Then takes the most."""
    dice, richest = game.hand.dice, max(game.open_boxes, key=game.gain)
    made = richest in (LARGE_STRAIGHT, FULL_HOUSE) and game.gain(richest)
    if made or game.hand.rolls == ROLLS or len(set(dice)) == 1:
        return Move(richest)
    face = max(dice, key=lambda face: (dice.count(face), face))
    return Move(keep=(face,) * dice.count(face))


@remembered(2)
def _turn_by_hopes(rules: Rules, boxes: Boxes) -> Slices[turn.Turn]:
    """Works out Good's turn, which is played for a box's points less those that were hoped for from it."""

    def worth(box: int, points: int, extra: int) -> float:
        hoped = _HOPED_DICE * (box + 1) if box in LEFT else _HOPED_CHANCE if box == CHANCE else 0
        return points + extra - hoped

    return (yield from turn.work_out(rules, boxes, worth, (yield from turn.hand_points(rules))))
