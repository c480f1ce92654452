"""Each rule of thumb in `habits`, as a test of whether it chooses one legal move over another."""

from psion_port.games.yahtzee import coach, plans
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.goals import STRAIGHTS
from psion_port.games.yahtzee.rules import (
    CHANCE,
    FOUR_OF_A_KIND,
    LARGE_STRAIGHT,
    LEFT,
    THREE_OF_A_KIND,
    YAHTZEE,
)

_ONES = 0
_CHEAP_ZEROS = (_ONES, YAHTZEE, FOUR_OF_A_KIND)
# With fewer boxes filled than this, it is early in the game.
_EARLY = 7


def drop_a_filled_pair(game: Game, move: Move, other: Move) -> bool:
    holds_an_open_face = any(_is_open(game, face) for face in game.hand.dice)
    if not (_is_alike(other, 2) and holds_an_open_face) or _is_open(game, other.keep[0]):
        return False
    return move.box is None and move.keep.count(other.keep[0]) < 2


def roll_on(game: Game, move: Move, other: Move) -> bool:
    has_a_pattern = any(game.rules.points(box, game.hand.dice) for box in game.rules.fixed_points)
    return move.box is None and other.box is not None and not has_a_pattern


def ones_before_chance(game: Game, move: Move, other: Move) -> bool:
    return (move.box, other.box) == (_ONES, CHANCE) and game.filled < _EARLY and sum(game.hand.dice) < 19


def pair_before_three_in_a_row(game: Game, move: Move, other: Move) -> bool:
    has_four_in_a_row = game.rules.points(STRAIGHTS[0], game.hand.dice)
    is_an_open_pair = _is_alike(move, 2) and _is_open(game, move.keep[0])
    return game.hand.rolls == 1 and is_an_open_pair and _is_run(other, 3) and not has_four_in_a_row


def keep_four_in_a_row(game: Game, move: Move, other: Move) -> bool:
    both_are_open = all(game.boxes[box] is None for box in STRAIGHTS)
    # Whoever scores the small straight has kept the four, and has only stopped too soon.
    breaks_it = other.box not in STRAIGHTS and not _is_run(other, 4)
    return (
        both_are_open
        and _is_run(move, 4)
        and breaks_it
        and not game.rules.points(LARGE_STRAIGHT, game.hand.dice)
    )


def four_alike_on_the_left(game: Game, move: Move, other: Move) -> bool:
    return _scores_on_the_left(game, move, 4) and other.box is not None and plans.bonus_is_in_play(game)


def cheap_zero(game: Game, move: Move, other: Move) -> bool:
    if move.box not in _CHEAP_ZEROS or other.box in (None, *_CHEAP_ZEROS):
        return False
    return not any(game.gain(box) for box in (move.box, other.box) if box is not None)


def throw_both_others(game: Game, move: Move, other: Move) -> bool:
    if not (_is_alike(move, 3) and _is_open(game, move.keep[0])):
        return False
    return len(other.keep) == 4 and other.keep.count(move.keep[0]) == game.hand.dice.count(move.keep[0]) == 3


def three_alike_on_the_left(game: Game, move: Move, other: Move) -> bool:
    return (
        _scores_on_the_left(game, move, 3)
        and other.box in (THREE_OF_A_KIND, CHANCE)
        and sum(game.hand.dice) < 25
    )


def commonest_face(game: Game, move: Move, other: Move) -> bool:
    dice = game.hand.dice
    count, face = max(((dice.count(face), face) for face in dice if _is_open(game, face)), default=(0, 0))
    return count > 0 and move.keep == (face,) * count and len(set(other.keep)) == 1 and face not in other.keep


def play_to_win(game: Game, move: Move, other: Move) -> bool:
    wins = coach.win_chances(game) if game.boxes.count(None) == 1 else None
    return wins is not None and wins[other] == 0 < wins[move]


def _is_open(game: Game, face: int) -> bool:
    return game.boxes[face - 1] is None


def _is_alike(move: Move, count: int) -> bool:
    return len(move.keep) == count and len(set(move.keep)) == 1


def _is_run(move: Move, length: int) -> bool:
    return len(move.keep) == length and move.keep == tuple(range(move.keep[0], move.keep[0] + length))


def _scores_on_the_left(game: Game, move: Move, count: int) -> bool:
    return move.box is not None and move.box in LEFT and game.hand.dice.count(move.box + 1) == count
