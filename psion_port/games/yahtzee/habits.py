"""The kinds of mistake in Yahtzee, and the rules that tell which kind a mistake is."""

from psion_port.games.reason import Habit
from psion_port.games.yahtzee import coach, plans
from psion_port.games.yahtzee import rules_of_thumb as thumb
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.goals import STRAIGHTS
from psion_port.games.yahtzee.rules import CHANCE

FILLED_FACE = Habit(
    "filled-face",
    "Keeping a face whose box is filled",
    "Drop a pair whose box is filled, if you hold an open face.",
    thumb.drop_a_filled_pair,
)
STOPPING = Habit(
    "stopping",
    "Stopping with rolls left",
    "Roll on, unless you have a straight, full house or Yahtzee.",
    thumb.roll_on,
)
EARLY_CHANCE = Habit(
    "early-chance",
    "Spending Chance too early",
    "Early on, put a hand under 19 in Ones rather than Chance.",
    thumb.ones_before_chance,
)
CHASING = Habit(
    "chasing-straight",
    "Chasing a straight",
    "On roll 1, keep an open pair rather than three in a row.",
    thumb.pair_before_three_in_a_row,
)
PASSING_UP = Habit(
    "passing-straight",
    "Passing up a straight",
    "Keep four in a row while both straights are open.",
    thumb.keep_four_in_a_row,
)
BONUS = Habit(
    "bonus",
    "Giving away the bonus",
    "Until the bonus is safe, score four alike on the left.",
    thumb.four_alike_on_the_left,
)
WRONG_ZERO = Habit(
    "wrong-zero",
    "Taking the zero in the wrong box",
    "If you must take a 0, use Ones, Yahtzee or Four of a kind.",
    thumb.cheap_zero,
)
SPARE_DICE = Habit(
    "spare-dice",
    "Keeping too many dice",
    "With three alike in an open box, throw both the others.",
    thumb.throw_both_others,
)
GRABBING = Habit(
    "grabbing",
    "Grabbing the most points now",
    "Put three alike on the left, unless the dice total 25 or more.",
    thumb.three_alike_on_the_left,
)
OTHER = Habit(
    "other", "Other mistakes", "Collect your commonest open face, or the higher of two.", thumb.commonest_face
)
RACE = Habit(
    "race",
    "Playing for points, not the win",
    "In your last turn, play only for a score that can win.",
    thumb.play_to_win,
)
# The costliest for most players come first.
HABITS = (
    *(FILLED_FACE, BONUS, WRONG_ZERO, EARLY_CHANCE, PASSING_UP, CHASING),
    *(STOPPING, SPARE_DICE, GRABBING, RACE, OTHER),
)


def habit_of(game: Game, made: Move, better: Move) -> Habit:
    """Returns the kind of a mistake, given the coach's move."""
    means = dict(coach.rank_by_points(game))
    cost = means[better] - means[made]
    if cost <= 0:
        return RACE
    if made.box is not None and better.box is None:
        return STOPPING
    habit = _of_keep(game, made, better) if made.box is None else _of_box(game, made, better)
    if habit:
        return habit
    if plans.parts(game, better).bonus - plans.parts(game, made).bonus > cost / 2:
        return BONUS
    if made.box is not None and better.box is not None and game.gain(made.box) > game.gain(better.box):
        return GRABBING
    return OTHER


def _keeps_a_filled_face(game: Game, made: Move, better: Move) -> bool:
    """Says whether a move collects a face whose box is filled, and the better one rolls for another."""
    if better.box is not None or _is_straight_draw(game, made):
        return False
    faces = _filled_faces(game, made)
    fewer = any(better.keep.count(face) < made.keep.count(face) for face in faces)
    return fewer and (_is_straight_draw(game, better) or not _filled_faces(game, better))


def _filled_faces(game: Game, move: Move) -> list[int]:
    """Returns those of a keep's commonest faces whose boxes are filled."""
    most = max(map(move.keep.count, move.keep), default=0)
    return [
        face for face in set(move.keep) if move.keep.count(face) == most and game.boxes[face - 1] is not None
    ]


def _of_keep(game: Game, made: Move, better: Move) -> Habit | None:
    if _keeps_a_filled_face(game, made, better):
        return FILLED_FACE
    chases = _is_straight_draw(game, made)
    should = _is_straight_draw(game, better) or better.box in STRAIGHTS
    if chases and not should:
        return CHASING
    if should and (not chases or len(made.keep) < len(better.keep) or better.box is not None):
        return PASSING_UP
    if better.box is None and all(made.keep.count(face) >= better.keep.count(face) for face in better.keep):
        return CHASING if chases else SPARE_DICE
    return None


def _of_box(game: Game, made: Move, better: Move) -> Habit | None:
    if made.box == CHANCE:
        return EARLY_CHANCE
    if better.box in STRAIGHTS and game.gain(better.box):
        return PASSING_UP
    return WRONG_ZERO if made.box is not None and not game.gain(made.box) else None


def _is_straight_draw(game: Game, move: Move) -> bool:
    """Says whether a keep is unlike dice that could all be part of a straight whose box is open."""
    keep = move.keep
    if len(keep) < 2 or len(set(keep)) < len(keep) or all(game.boxes[box] is not None for box in STRAIGHTS):
        return False
    # Two high dice are kept for their sum.
    return keep != (5, 6) and (max(keep) - min(keep) < 5 or len(keep) == 4)
