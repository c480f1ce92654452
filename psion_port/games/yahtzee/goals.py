"""What a keep is playing for, and the chance of getting that with the dice alone."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, keeps, plans
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import (
    CHANCE,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    LEFT,
    ORIGINAL,
    RIGHT,
    ROLLS,
    SMALL_STRAIGHT,
    THREE_OF_A_KIND,
    YAHTZEE,
)
from psion_port.machine.dice import Dice

# Three of each face just earn the bonus.
PAR = 3
STRAIGHTS = (SMALL_STRAIGHT, LARGE_STRAIGHT)
SUMS = (THREE_OF_A_KIND, FOUR_OF_A_KIND, CHANCE)


class Goal(NamedTuple):
    """A goal is a box, and the dice to hope for: so many of one face, or else the box's own pattern."""

    box: int
    face: int = 0
    alike: int = 0


def goal_of(game: Game, keep: Dice) -> Goal | None:
    """Returns the likeliest use of the kept dice when the turn is played on well, if they have any."""
    for_the_win = finish(coach.turn_for_the_win(game))
    uses: dict[int, float] = defaultdict(float)
    for chance, dice, box, points, extra in plans.outcomes(game, Move(keep=keep)):
        # A joker is wanted for being five alike, and not for the box that it fills.
        wanted = YAHTZEE if extra or (box in RIGHT and game.rules.is_joker(game.boxes, dice)) else box
        if points + extra and _suits(keep, wanted) and (box not in LEFT or extra or _adds(keep, dice, box)):
            # In the endgame an ending counts as far as it wins, and the small part ranks hopeless ones.
            uses[wanted] += chance * (for_the_win.worth(box, points, extra) + 1e-9 if for_the_win else 1)
    # Chance is where most tries end when they miss, so it counts for less.
    if CHANCE in uses:
        uses[CHANCE] /= 2
    if len(keep) == 4 and YAHTZEE in uses and game.boxes[YAHTZEE] != 0:
        return Goal(YAHTZEE)
    # What the kept dice make already is the goal only if there is nothing more to try for.
    unmade = [box for box in uses if box in (*LEFT, CHANCE) or not (keep and game.rules.points(box, keep))]
    if len(set(keep)) > 1 and uses and max(uses, key=uses.__getitem__) in SUMS:
        unmade = []
    return _goal(max(unmade or uses, key=uses.__getitem__), keep) if uses else None


def chance_of(goal: Goal, keep: Dice, rolls: int) -> float:
    """Returns the chance of the goal's dice after a keep, for a player who wants nothing else."""
    return _chances(goal)[ROLLS - rolls - 1][keeps.all_keeps().number[keep]]


def safe_boxes(game: Game, keep: Dice) -> list[int]:
    """Returns the open boxes that some kept dice are sure to fill well, the best first."""
    left = [box for box in LEFT if keep.count(box + 1) >= PAR]
    right = [box for box in reversed(RIGHT) if box != CHANCE and is_met(Goal(box), keep)]
    return [box for box in left + right if game.boxes[box] is None]


def is_met(goal: Goal, dice: Dice) -> bool:
    if goal.face:
        return dice.count(goal.face) >= goal.alike
    return bool(dice) and ORIGINAL.points(goal.box, dice) > 0


def _suits(keep: Dice, box: int) -> bool:
    """Says whether a player would keep these dice for the sake of this box."""
    faces = set(keep)
    if not keep:
        return True
    if box in LEFT:
        return keep.count(box + 1) == max(map(keep.count, faces)) and len(faces) <= 2
    if box in STRAIGHTS:
        return len(faces) == len(keep) or len(faces) > 2
    if box in (FULL_HOUSE, YAHTZEE):
        return len(faces) == 1 or (box == FULL_HOUSE and len(faces) == 2 < len(keep))
    return min(keep) >= 4 or (box != CHANCE and (len(faces) == 1 or len(keep) - len(faces) >= 2))


def _adds(keep: Dice, dice: Dice, box: int) -> bool:
    """Says whether a hand has more of a left box's face than was kept."""
    return dice.count(box + 1) > keep.count(box + 1)


def _goal(box: int, keep: Dice) -> Goal:
    if box in LEFT:
        return Goal(box, box + 1, max(PAR, keep.count(box + 1) + 1))
    if box in (THREE_OF_A_KIND, FOUR_OF_A_KIND) and len(set(keep)) == 1 < len(keep):
        return Goal(box, keep[0], 3 if box == THREE_OF_A_KIND else 4)
    return Goal(box)


@cache
def _chances(goal: Goal) -> tuple[list[float], list[float]]:
    """Returns each keep's chance of the goal with one roll left, and with two."""
    every = keeps.all_keeps()
    last_roll = keeps.means([float(is_met(goal, hand)) for hand in every.dice[: every.hands]])
    return last_roll, keeps.means(keeps.best_within(last_roll))
