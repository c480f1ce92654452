"""Works out what each move of one turn is worth, given what each hand is worth once it is scored."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations, islice
from math import inf
from typing import NamedTuple

from psion_port.games.slices import Slices, remembered
from psion_port.games.yahtzee.game import Hand, Move
from psion_port.games.yahtzee.keeps import all_keeps, best_within, means
from psion_port.games.yahtzee.rules import BOXES, DICE, ROLLS, Boxes, Rules
from psion_port.machine.dice import FACES, Dice

# Scaled by this, every mean of whole numbers in a turn is whole too, so equally good moves tie exactly.
WHOLE = float(len(FACES) ** (DICE * (ROLLS - 1)))
_BOXES_PER_SLICE = 4
FIVE_ALIKE = [(face,) * DICE for face in FACES]

# What it is worth to add some points to a box, and some extra points besides.
Worth = Callable[[int, int, int], float]
# What each hand scores, box after box.
HandPoints = tuple[int, ...]


class Turn(NamedTuple):
    rules: Rules
    boxes: Boxes
    worth: Worth
    points: HandPoints
    # By rolls left less one, and then by keep: the scaled mean worth of rolling the other dice.
    keeping: list[list[float]]

    def ranked(self, hand: Hand) -> list[tuple[Move, float]]:
        """Returns every legal move, best first. Ties go to scoring, then to keeping more dice."""
        dice = tuple(sorted(hand.dice))
        worths = {Move(box): worth for box, worth in _scorings(self.rules, self.boxes, self.worth, dice)}
        if hand.rolls < ROLLS:
            keeping, number = self.keeping[ROLLS - hand.rolls - 1], all_keeps().number
            for size in reversed(range(DICE)):
                worths |= {
                    Move(keep=keep): keeping[number[keep]] / WHOLE for keep in combinations(dice, size)
                }
        return sorted(worths.items(), key=lambda option: -option[1])


@remembered(2)
def hand_points(rules: Rules) -> Slices[HandPoints]:
    keeps, points = all_keeps(), list[int]()
    for box in BOXES:
        if box % _BOXES_PER_SLICE == 0:
            yield
        points += [rules.points(box, hand) for hand in keeps.dice[: keeps.hands]]
    return tuple(points)


def work_out(rules: Rules, boxes: Boxes, worth: Worth, scores: HandPoints) -> Slices[Turn]:
    hands = _hands_by_points(scores)
    yield
    best = _best_boxes(rules, boxes, worth, hands)
    yield
    keeping = [means(best)]
    while len(keeping) < ROLLS - 1:
        keeping.append(means(best_within(keeping[-1])))
    return Turn(rules, boxes, worth, scores, keeping)


def _scorings(rules: Rules, boxes: Boxes, worth: Worth, dice: Dice) -> Iterator[tuple[int, float]]:
    """Yields each box that may take the dice, with what that is worth."""
    joker, extra = rules.is_joker(boxes, dice), rules.extra(boxes, dice)
    for box in rules.open_boxes(boxes, dice):
        yield box, worth(box, rules.points(box, dice, joker), extra)


def _best_boxes(rules: Rules, boxes: Boxes, worth: Worth, hands: list[dict[int, list[int]]]) -> list[float]:
    """Returns, for each hand, the scaled worth of its best box."""
    best = [-inf] * all_keeps().hands
    for box in BOXES:
        if boxes[box] is None:
            for points, alike in hands[box].items():
                scaled = worth(box, points, 0) * WHOLE
                for hand in alike:
                    if scaled > best[hand]:
                        best[hand] = scaled
    # Only five alike has rules of its own for where it may go.
    for dice in FIVE_ALIKE:
        if rules.is_joker(boxes, dice) or rules.is_repeat(boxes, dice):
            worths = dict(_scorings(rules, boxes, worth, dice))
            best[all_keeps().number[dice]] = max(worths.values()) * WHOLE
    return best


@lru_cache(2)
def _hands_by_points(scores: HandPoints) -> list[dict[int, list[int]]]:
    """Returns, for each box, the hands that score each number of points."""
    points, hands = iter(scores), all_keeps().hands
    boxes: list[dict[int, list[int]]] = [defaultdict(list) for _ in BOXES]
    for box in boxes:
        for hand, scored in enumerate(islice(points, hands)):
            box[scored].append(hand)
    return boxes
