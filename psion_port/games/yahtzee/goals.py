"""What a keep is playing for, and how often that comes off."""

from collections import defaultdict
from typing import NamedTuple

from psion_port.games.yahtzee.game import Game
from psion_port.games.yahtzee.plans import Outcome, aims
from psion_port.games.yahtzee.rules import (
    BOX_NAMES,
    CHANCE,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    LARGE_STRAIGHT,
    LEFT,
    SMALL_STRAIGHT,
    THREE_OF_A_KIND,
    YAHTZEE,
)
from psion_port.machine.dice import Dice

# Three of each face just earn the bonus.
PAR = 3
NUMBERS = ("no", "one", "two", "three", "four", "five")
_NEXT_DIE = {3: "a third", 4: "a fourth", 5: "a fifth"}
_PATTERNS = {
    THREE_OF_A_KIND: "three of a kind",
    FOUR_OF_A_KIND: "four of a kind",
    SMALL_STRAIGHT: "a small straight",
    LARGE_STRAIGHT: "a large straight",
    FULL_HOUSE: "a full house",
    YAHTZEE: "a Yahtzee",
}
_STRAIGHTS = {SMALL_STRAIGHT, LARGE_STRAIGHT}
_SUMS = {THREE_OF_A_KIND, FOUR_OF_A_KIND, CHANCE}
# A box that the kept dice are sure of is the goal only when it is this many times likelier than any other.
_FALLBACK_ODDS = 3


class Goal(NamedTuple):
    # What follows the kept dice in a sentence, as "get" and "a third" do.
    verb: str
    what: str
    chance: float
    # The box that it is wanted for, or one of the two straights.
    box: int


def goal_of(game: Game, keep: Dice, endings: list[Outcome]) -> Goal:
    """Returns the likeliest thing that the turn scores and that the kept dice do not make already."""
    hits: dict[int, float] = defaultdict(float)
    fallbacks: dict[int, float] = defaultdict(float)
    for chance, dice, box, points, extra in endings:
        if extra:
            # A joker is wanted for its extra points, wherever it goes.
            hits[YAHTZEE] += chance
        elif box in LEFT:
            collected = box + 1 in keep or not keep
            hits[box] += chance * (collected and dice.count(box + 1) >= _wanted(keep, box + 1))
        elif points and not (box == CHANCE or (keep and game.rules.points(box, keep))):
            hits[box] += chance
        elif box in _SUMS and points:
            fallbacks[box] += chance
    straights = [box for box in _STRAIGHTS if hits.get(box)]
    goals = [(hits[box], _goal(box, hits[box], keep, endings)) for box in hits if hits[box]]
    if len(straights) > 1:
        either = sum(hits[box] for box in straights)
        goals.append((either, Goal("make", "a straight", either, SMALL_STRAIGHT)))
    ends_in = aims(endings)
    goals += [(chance / _FALLBACK_ODDS, _ending_in(box, ends_in)) for box, chance in fallbacks.items()]
    if not goals:
        return _ending_in(max(ends_in, key=ends_in.__getitem__), ends_in)
    return max(goals)[1]


def _wanted(keep: Dice, face: int) -> int:
    return max(PAR, keep.count(face) + 1)


def _goal(box: int, scored: float, keep: Dice, endings: list[Outcome]) -> Goal:
    if box not in LEFT:
        return Goal("make", _PATTERNS[box], scored, box)
    face = box + 1
    wanted = _wanted(keep, face)
    chance = sum(outcome.chance for outcome in endings if outcome.dice.count(face) >= wanted)
    if keep == (face,) * (wanted - 1):
        return Goal("get", _NEXT_DIE[wanted], chance, box)
    return Goal("lead to", f"{NUMBERS[wanted]} {face}s", chance, box)


def _ending_in(box: int, ends_in: dict[int, float]) -> Goal:
    return Goal("end in", BOX_NAMES[box], ends_in[box], box)
