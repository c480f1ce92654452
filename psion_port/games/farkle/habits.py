"""The kinds of mistake in Farkle, and the rules that tell which kind a mistake is."""

from psion_port.games.farkle import computer
from psion_port.games.farkle.game import Game, Move, Verb
from psion_port.games.farkle.rules import DICE, faces_of
from psion_port.games.reason import Habit
from psion_port.games.seats import Level
from psion_port.games.slices import Slices


def _risk_little_on_many(game: Game, move: Move, other: Move) -> bool:
    kept = game.keep(game.places_of(other.keep))
    is_small = kept.at_stake < 600 and game.score + kept.at_stake < game.limit
    return _rolls_instead(move, other) and kept.left >= 4 and is_small


def _bank_on_few(game: Game, move: Move, other: Move) -> bool:
    kept = game.keep(game.places_of(other.keep))
    return _rolls_instead(other, move) and kept.left <= 2 and kept.at_stake >= 400 and not game.last_round


def _keep_one_of_two(game: Game, move: Move, other: Move) -> bool:
    scoring = faces_of(game.dice, game.rules.point_dice(game.dice))
    if len(game.dice) < DICE or len(scoring) != 2 or Verb.PASS in (move.action, other.action):
        return False
    better_one = (max(scoring, key=lambda face: game.rules.points((face,))),)
    return move.keep == better_one != other.keep


def _keep_them_all(game: Game, move: Move, other: Move) -> bool:
    scoring = sum(game.rules.point_dice(game.dice))
    applies = scoring == len(game.dice) or move.action == other.action == Verb.PASS
    return applies and len(other.keep) < len(move.keep) == scoring


def _chase_on_three(game: Game, move: Move, other: Move) -> bool:
    kept = game.keep(game.places_of(other.keep))
    is_far_behind = max(game.scores) - game.score >= 1500
    return _rolls_instead(move, other) and is_far_behind and kept.left == 3 and kept.at_stake <= 500


def _rolls_instead(move: Move, other: Move) -> bool:
    return move.action == Verb.ROLL and other.action == Verb.PASS


PASSING = Habit(
    "passing-soon",
    "Passing too soon",
    "With four or more dice to roll, risk anything under 600.",
    _risk_little_on_many,
)
ROLLING = Habit(
    "rolling-long", "Rolling on too long", "With one or two dice to roll, bank 400 or more.", _bank_on_few
)
TOO_MANY = Habit(
    "too-many",
    "Keeping too many dice",
    "If only two of six dice score, keep just the better one.",
    _keep_one_of_two,
)
TOO_FEW = Habit(
    "too-few",
    "Keeping too few dice",
    "Keep every point die when you pass, or when all of them score.",
    _keep_them_all,
)
RACE = Habit(
    "race", "Ignoring the race", "When 1,500 or more behind, risk up to 500 on three dice.", _chase_on_three
)
HABITS = (PASSING, ROLLING, TOO_MANY, TOO_FEW, RACE)


def habit_of(game: Game, made: Move, better: Move) -> Slices[Habit]:
    """Returns the kind of a mistake, given the coach's move."""
    if made.action != better.action:
        # Good plays for points, whatever the rivals' scores.
        if made == (yield from computer.think(game, Level.GOOD)):
            return RACE
        return PASSING if made.action == Verb.PASS else ROLLING
    # Of two keeps with as many dice, the richer counts as more.
    kept, wanted = ((len(move.keep), game.rules.points(move.keep)) for move in (made, better))
    return TOO_MANY if kept > wanted else TOO_FEW
