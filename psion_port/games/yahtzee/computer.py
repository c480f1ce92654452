"""How COMPUTER plays. It is given only the game, so it never sees a throw before it is made."""

from functools import partial

from psion_port.games.seats import Level
from psion_port.games.slices import Slices, finish, remembered
from psion_port.games.yahtzee import coach, turn
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import (
    CHANCE,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    LEFT,
    ROLLS,
    YAHTZEE,
    Boxes,
    Card,
    Rules,
)

# What Good hopes to get from a box that it saves for later: dice of a left box's face, and points for Chance.
_HOPED_DICE = 2
_HOPED_CHANCE = 22


def decide(game: Game, level: Level) -> Move:
    """Only PERFECT reads the solution."""
    return finish(think(game, level))


def think(game: Game, level: Level) -> Slices[Move]:
    """`decide`, in short slices. It may be dropped at any point."""
    if level == Level.EASY:
        return _by_rule_of_thumb(game)
    if level == Level.GOOD:
        return (yield from _turn_by_hopes(game.rules, game.boxes)).ranked(game.hand)[0][0]
    yield from coach.think(game)
    moves = [option.move for option in coach.rank(game)]
    rivals = game.scores[: game.current] + game.scores[game.current + 1 :]
    if rivals and sum(card.boxes.count(None) for card in game.cards) == 1:
        chances = dict((yield from _last_turn(game.rules, game.card, max(rivals))).ranked(game.hand))
        # Of moves with the same chance, the first has the best mean.
        return max(moves, key=chances.__getitem__)
    return moves[0]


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
    """Good plays one turn exactly, for the points that it gets less those that it hoped for from that box."""

    def worth(box: int, points: int, extra: int) -> float:
        hoped = _HOPED_DICE * (box + 1) if box in LEFT else _HOPED_CHANCE if box == CHANCE else 0
        return points + extra - hoped

    return (yield from turn.work_out(rules, boxes, worth, (yield from turn.hand_points(rules))))


@remembered(2)
def _last_turn(rules: Rules, card: Card, to_reach: int) -> Slices[turn.Turn]:
    """The chance of winning, or of sharing the win, by each move of the game's very last turn."""

    def chance(card: Card, after_a_repeat: float, box: int, points: int, extra: int) -> float:
        if card.boxes[box] is not None:
            return after_a_repeat
        return float(rules.total(card.with_box(box, points)) + extra >= to_reach)

    # A repeat Yahtzee makes it the last turn again, so each card that repeats may lead to is solved first.
    cards, in_box = [card], card.boxes[YAHTZEE]
    while rules.repeats and in_box and rules.total(cards[-1]) < to_reach:
        in_box += rules.yahtzee
        cards.append(card.with_box(YAHTZEE, in_box))
    points, after_a_repeat = (yield from turn.hand_points(rules)), 1.0
    for each in reversed(cards):
        last = yield from turn.work_out(rules, each.boxes, partial(chance, each, after_a_repeat), points)
        yield
        after_a_repeat = last.before_rolling()
    return last
