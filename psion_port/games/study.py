"""Positions to study: those typed in from a real table, and those dealt because the obvious move is wrong."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random

from psion_port.games import Refused, review
from psion_port.games.farkle import computer as farkle_computer
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.review import Decision, Game, Move
from psion_port.games.seats import Level, Player, seat, seat_name
from psion_port.games.slices import Slices
from psion_port.games.yahtzee import computer as yahtzee_computer
from psion_port.games.yahtzee import game as yahtzee
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.machine.dice import FACES, Dice, DiceCup, Throw

_DEALT_LIMIT = 4000
# A deal passes over up to this many moves first, so that not all come from the start of a game.
_MOST_SKIPPED = 20
# On a fuller card than this, habit misleads nobody.
_MOST_FILLED = 7


def yahtzee_position(
    rules: yahtzee_rules.Rules, boxes: yahtzee_rules.Boxes, dice: Dice, rolls: int
) -> yahtzee.Game:
    """Refuses what no game could reach, with the reason."""
    _require_dice(dice, len(dice) == yahtzee_rules.DICE, "A hand is five dice")
    if not 1 <= rolls <= yahtzee_rules.ROLLS:
        raise Refused("The roll is 1, 2 or 3")
    for box, points in enumerate(boxes):
        if points is not None and not _can_hold(rules, box, points):
            raise Refused(f"{yahtzee_rules.BOX_NAMES[box]} cannot hold {points}")
    if None not in boxes:
        raise Refused("Leave at least one box open")
    return yahtzee.Game(yahtzee.Hand(dice, rolls=rolls), (yahtzee_rules.Card(boxes),), rules=rules)


def farkle_position(
    rules: farkle_rules.Rules, limit: int, scores: Sequence[int], carried: int, dice: Dice
) -> farkle.Game:
    """Scores are in order of play, the thrower's first. `carried` is from the turn's earlier throws."""
    _require_dice(dice, 1 <= len(dice) <= farkle_rules.DICE, "A throw is one to six dice")
    if len(scores) not in farkle_rules.PLAYER_COUNTS:
        raise Refused("Farkle is for two to nine players")
    if any(points < 0 or points % farkle_rules.STEP for points in (*scores, carried)):
        raise Refused(f"Points come in steps of {farkle_rules.STEP}")
    if any(0 < score < rules.opening for score in scores):
        raise Refused(f"A score is 0, or {rules.opening} or more")
    if carried < farkle_rules.STEP * (farkle_rules.DICE - len(dice)):
        raise Refused("Add the points of the dice set aside")
    closer = next((place for place, score in enumerate(scores) if score >= limit), None)
    if closer == 0 or (closer and not rules.last_round):
        raise Refused(f"The game is over for a score of {limit:,}")
    if not rules.points(dice):
        raise Refused("That is a farkle: nothing to choose")
    kept = rules.point_dice(dice)
    return farkle.Game(_players(len(scores)), limit, tuple(scores), 0, dice, kept, carried, (), rules, closer)


def deal(rules: yahtzee_rules.Rules | farkle_rules.Rules, seed: int) -> Slices[Decision]:
    """A position from a game between Good players, with the obvious move there as the move made."""
    throw, to_skip = DiceCup(seed).throw, int(Random(seed).random() * _MOST_SKIPPED)
    # Left to chance, most deals would be of one sort.
    stopping = seed % 2 == 1
    while True:
        if isinstance(rules, yahtzee_rules.Rules):
            game: Game = yahtzee.Game.start(throw, rules=rules)
        else:
            game = farkle.Game.start(_players(2), _DEALT_LIMIT, rules)
        while not game.over:
            obvious = yield from _obvious(game, stopping)
            to_skip -= 1
            if obvious and to_skip < 0:
                yield from review.think(game)
                decision = review.judge(game, obvious)
                if decision.cost >= review.COSTLY[game.kind]:
                    return decision
            game = yield from _played_by_good(game, throw)
            yield


def _obvious(game: Game, stopping: bool) -> Slices[Move | None]:
    """The move that tempts, if it is of the sort wanted: one that ends the turn, or one that rolls on."""
    if isinstance(game, farkle.Game):
        move = farkle_computer.decide(game, Level.EASY)
        return move if (move.action == farkle.Verb.PASS) == stopping else None
    if stopping:
        richest = yahtzee_computer.decide(game, Level.EASY)
        return richest if richest.box is not None and game.gain(richest.box) else None
    if game.filled > _MOST_FILLED:
        return None
    # Habit keeps what would be right on an empty card.
    habit = yield from yahtzee_computer.think(yahtzee.Game(game.hand, rules=game.rules), Level.PERFECT)
    return habit if habit.box is None else None


def _played_by_good(game: Game, throw: Throw) -> Slices[Game]:
    if isinstance(game, farkle.Game):
        return game.play((yield from farkle_computer.think(game, Level.GOOD)), throw)
    return game.play((yield from yahtzee_computer.think(game, Level.GOOD)), throw)


def _can_hold(rules: yahtzee_rules.Rules, box: int, points: int) -> bool:
    if box == yahtzee_rules.YAHTZEE and rules.repeats:
        return points >= 0 and points % rules.yahtzee == 0
    hands = combinations_with_replacement(FACES, yahtzee_rules.DICE)
    return any(rules.points(box, hand) == points for hand in hands)


def _require_dice(dice: Dice, right_count: bool, expected: str) -> None:
    if not right_count or not all(face in FACES for face in dice):
        raise Refused(f"{expected}, each 1 to 6")


def _players(count: int) -> tuple[Player, ...]:
    return seat([seat_name("", place) for place in range(count)])
