"""What a hand scores in each box."""

from functools import lru_cache

from psion_port.machine.dice import FACES, Dice

# The points in each box, or None while it is unused.
Boxes = tuple[int | None, ...]

DICE = 5
ROLLS = 3

BOX_KEYS = "abcdefghijklm"
BOX_NAMES = (
    *("Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"),
    *("Three of a kind", "Four of a kind", "Small straight", "Large straight"),
    *("Full house", "Yahtzee", "Chance"),
)
BOXES = range(13)
LEFT = range(6)
RIGHT = range(6, 13)
THREE_OF_A_KIND, FOUR_OF_A_KIND, SMALL_STRAIGHT, LARGE_STRAIGHT, FULL_HOUSE, YAHTZEE, CHANCE = RIGHT
EMPTY: Boxes = (None,) * len(BOXES)

FIXED_POINTS = {SMALL_STRAIGHT: 30, LARGE_STRAIGHT: 40, FULL_HOUSE: 25, YAHTZEE: 50}
YAHTZEE_POINTS = FIXED_POINTS[YAHTZEE]
BONUS = 35
BONUS_NEEDS = 63


@lru_cache(maxsize=256)
def points(box: int, dice: Dice) -> int:
    if box in LEFT:
        return (box + 1) * dice.count(box + 1)
    return FIXED_POINTS.get(box, sum(dice)) if _makes_pattern(box, dice) else 0


def is_open(boxes: Boxes, box: int, dice: Dice) -> bool:
    """Whether this hand may go in the box: it is unused, or this is a repeat Yahtzee."""
    return boxes[box] is None or (box == YAHTZEE and bool(boxes[box]) and points(box, dice) > 0)


def hints(boxes: Boxes, dice: Dice) -> list[int]:
    left = [box for box in LEFT if dice.count(box + 1) >= 3]
    right = [box for box in RIGHT if box != CHANCE and points(box, dice)]
    return [box for box in left + right if boxes[box] is None]


def subtotal(boxes: Boxes, column: range) -> int:
    return sum(boxes[box] or 0 for box in column)


def bonus(boxes: Boxes) -> int:
    return BONUS if subtotal(boxes, LEFT) >= BONUS_NEEDS else 0


def total(boxes: Boxes) -> int:
    return subtotal(boxes, BOXES) + bonus(boxes)


def deviation(boxes: Boxes) -> int:
    """How far the filled left boxes are from three of each face, which just earns the bonus."""
    return subtotal(boxes, LEFT) - sum(3 * (box + 1) for box in LEFT if boxes[box] is not None)


def _makes_pattern(box: int, dice: Dice) -> bool:
    counts = sorted(dice.count(face) for face in set(dice))
    run = max(map(len, "".join("#" if face in dice else " " for face in FACES).split()))
    return {
        THREE_OF_A_KIND: counts[-1] >= 3,
        FOUR_OF_A_KIND: counts[-1] >= 4,
        SMALL_STRAIGHT: run >= 4,
        LARGE_STRAIGHT: run == 5,
        FULL_HOUSE: counts == [2, 3],
        YAHTZEE: counts == [5],
        CHANCE: True,
    }[box]
