"""What a keep is playing for, and the chance of getting that with the dice alone."""

from collections import defaultdict
from functools import cache
from math import inf
from typing import NamedTuple

from psion_port.games.slices import finish
from psion_port.games.yahtzee import coach, keeps, plans
from psion_port.games.yahtzee.game import Game, Move
from psion_port.games.yahtzee.rules import (
    CHANCE,
    DICE,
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
# The lowest face that is kept for the sake of a total.
_HIGH = 4
STRAIGHTS = (SMALL_STRAIGHT, LARGE_STRAIGHT)
SUMS = (THREE_OF_A_KIND, FOUR_OF_A_KIND, CHANCE)
# A box that the kept dice are sure of is their goal only if there is next to nothing else to try for.
_FALLBACK = 0.01


class Goal(NamedTuple):
    """A goal is a box, and the dice to hope for: so many of one face, or else the box's own pattern."""

    box: int
    face: int = 0
    alike: int = 0
    # One die that is kept for a left box may be the start of a straight too.
    or_straight: bool = False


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
    if not uses:
        return None
    box = max(uses, key=lambda box: uses[box] * _weight(game, keep, box))
    if len(keep) == 1 and box != CHANCE and keep[0] - 1 in uses:
        own, straights = keep[0] - 1, sum(uses.get(straight, 0) for straight in STRAIGHTS)
        # A lone 1 or 6 fits too few straights to be worth calling the start of one.
        return Goal(own, keep[0], PAR, or_straight=keep[0] not in (1, 6) and straights > uses[own] / 4)
    if box in LEFT:
        return Goal(box, box + 1, max(PAR, keep.count(box + 1) + 1))
    if box in (THREE_OF_A_KIND, FOUR_OF_A_KIND) and len(set(keep)) == 1 < len(keep):
        return Goal(box, keep[0], 3 if box == THREE_OF_A_KIND else 4)
    return Goal(box)


def chance_of(goal: Goal, keep: Dice, rolls: int) -> float:
    """Returns the chance of the goal's dice after a keep, for a player who wants nothing else."""
    return _chances(goal)[ROLLS - rolls - 1][keeps.all_keeps().number[keep]]


def safe_boxes(game: Game, keep: Dice) -> list[int]:
    """Returns the open boxes that some kept dice are sure to fill well, the best first."""
    left = [box for box in LEFT if keep.count(box + 1) >= PAR]
    right = [box for box in reversed(RIGHT) if box != CHANCE and is_met(Goal(box), keep)]
    high = [CHANCE] if len(keep) >= PAR and min(keep) >= _HIGH else []
    return [box for box in left + right + high if game.boxes[box] is None]


def is_met(goal: Goal, dice: Dice) -> bool:
    if goal.face:
        return dice.count(goal.face) >= goal.alike
    return sure_points(goal.box, dice) > 0


def sure_points(box: int, keep: Dice) -> int:
    """Returns what some dice score in a box, whatever the others turn out to be."""
    # The rules expect five dice, and would take three alike and one other for a full house.
    return ORIGINAL.points(box, keep) if len(keep) >= (DICE if box == FULL_HOUSE else 1) else 0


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
    return min(keep) >= _HIGH or (box != CHANCE and (len(faces) == 1 or len(keep) - len(faces) >= 2))


def _adds(keep: Dice, dice: Dice, box: int) -> bool:
    """Says whether a hand has more of a left box's face than was kept."""
    return dice.count(box + 1) > keep.count(box + 1)


def _weight(game: Game, keep: Dice, box: int) -> float:
    """Returns how far a box counts as the aim of a keep, and not just as where it lands after a miss."""
    all_alike = len(set(keep)) == 1
    if box == YAHTZEE and len(keep) == DICE - 1 and game.boxes[box] != 0:
        return inf
    if box == FULL_HOUSE and len(keep) == DICE - 1 and keep.count(keep[0]) == 2:
        return inf
    if box == CHANCE:
        return _FALLBACK if all_alike and len(keep) >= PAR else 0.4
    if box in STRAIGHTS and len(keep) > 1 and not is_met(Goal(box), keep):
        return 3
    is_made = box in RIGHT and is_met(Goal(box), keep)
    return _FALLBACK if is_made and (all_alike or box not in SUMS) else 1


@cache
def _chances(goal: Goal) -> tuple[list[float], list[float]]:
    """Returns each keep's chance of the goal with one roll left, and with two."""
    every = keeps.all_keeps()
    last_roll = keeps.means([float(is_met(goal, hand)) for hand in every.dice[: every.hands]])
    return last_roll, keeps.means(keeps.best_within(last_roll))
