"""Yahtzee's rule sets: what a hand scores in each box, and which boxes may take it."""

from typing import NamedTuple

from psion_port.games import Refused
from psion_port.machine.dice import Dice

# The points in each box, or None while it is unused.
Boxes = tuple[int | None, ...]

DICE = 5
ROLLS = 3
PLAYER_COUNTS = range(1, 7)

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


class Card(NamedTuple):
    boxes: Boxes = EMPTY
    # What five alike has earned outside the boxes.
    extra: int = 0

    @property
    def full(self) -> bool:
        return None not in self.boxes

    def with_box(self, box: int, points: int | None) -> "Card":
        return Card((*self.boxes[:box], points, *self.boxes[box + 1 :]), self.extra)


class Rules(NamedTuple):
    name: str
    small_straight: int = 30
    large_straight: int = 40
    full_house: int = 25
    yahtzee: int = 50
    bonus_points: int = 35
    bonus_needs: int = 63
    # A Yahtzee box with points in it takes five alike again, which uses up no box.
    repeats: bool = False
    # Once the Yahtzee box is filled, five alike is a joker that must go where `gain` says.
    jokers: bool = False
    # What a joker earns besides, if the Yahtzee box has points in it.
    extra_points: int = 0

    @property
    def signature(self) -> str:
        """Returns the text whose checksum names these rules' solution. It must never change."""
        return (
            f"Rules(name={self.name!r}, small_straight={self.small_straight}, "
            f"large_straight={self.large_straight}, full_house={self.full_house}, yahtzee={self.yahtzee}, "
            f"bonus_points={self.bonus_points}, bonus_needs={self.bonus_needs}, repeats={self.repeats}, "
            f"jokers={self.jokers}, extra_points={self.extra_points})"
        )

    @property
    def fixed_points(self) -> dict[int, int]:
        """Returns the boxes whose points do not depend on the faces."""
        return {
            SMALL_STRAIGHT: self.small_straight,
            LARGE_STRAIGHT: self.large_straight,
            FULL_HOUSE: self.full_house,
            YAHTZEE: self.yahtzee,
        }

    def points(self, box: int, dice: Dice, joker: bool = False) -> int:
        if box in LEFT:
            return (box + 1) * dice.count(box + 1)
        return self.fixed_points.get(box, sum(dice)) if joker or _makes_pattern(box, dice) else 0

    def is_repeat(self, boxes: Boxes, dice: Dice) -> bool:
        return self.repeats and bool(boxes[YAHTZEE]) and _makes_pattern(YAHTZEE, dice)

    def is_joker(self, boxes: Boxes, dice: Dice) -> bool:
        return self.jokers and boxes[YAHTZEE] is not None and _makes_pattern(YAHTZEE, dice)

    def extra(self, boxes: Boxes, dice: Dice) -> int:
        """Returns what this hand earns outside the boxes, wherever it goes."""
        return self.extra_points if boxes[YAHTZEE] and self.is_joker(boxes, dice) else 0

    def open_boxes(self, boxes: Boxes, dice: Dice) -> list[int]:
        """Returns the boxes that may take this hand."""
        unused = [box for box in BOXES if boxes[box] is None]
        if self.is_repeat(boxes, dice):
            return sorted([*unused, YAHTZEE])
        if not self.is_joker(boxes, dice):
            return unused
        own = dice[0] - 1
        return [own] if own in unused else [box for box in unused if box in RIGHT] or unused

    def gain(self, boxes: Boxes, box: int, dice: Dice) -> int:
        """Returns what scoring the hand in this box would add. It refuses a box that may not take it."""
        allowed = self.open_boxes(boxes, dice)
        if box in allowed:
            return self.points(box, dice, self.is_joker(boxes, dice))
        if self.is_joker(boxes, dice) and (boxes[box] is None or box == YAHTZEE):
            if len(allowed) == 1:
                raise Refused(f"This Yahtzee must go in {BOX_NAMES[allowed[0]]}")
            raise Refused(
                f"This Yahtzee must go in an open {'left' if allowed[0] in LEFT else 'right'} category"
            )
        if self.repeats and box == YAHTZEE and boxes[box]:
            raise Refused("Only another Yahtzee can go there")
        raise Refused(f"{BOX_NAMES[box]} is already used")

    def scored(self, card: Card, box: int, dice: Dice) -> Card:
        points = (card.boxes[box] or 0) + self.gain(card.boxes, box, dice)
        return Card(card.boxes, card.extra + self.extra(card.boxes, dice)).with_box(box, points)

    def unscored(self, card: Card, box: int, dice: Dice) -> Card:
        """Returns the card as it was before `scored`."""
        earlier = (card.boxes[box] or 0) - self.yahtzee if box == YAHTZEE else 0
        boxes = card.with_box(box, earlier if earlier > 0 else None).boxes
        return Card(boxes, card.extra - self.extra(boxes, dice))

    def hints(self, boxes: Boxes, dice: Dice) -> list[int]:
        """Returns the unused boxes that suit the hand. Chance suits any, so it is never one."""
        unused = [box for box in self.open_boxes(boxes, dice) if boxes[box] is None and box != CHANCE]
        left = [box for box in unused if box in LEFT and dice.count(box + 1) >= 3]
        return left + [box for box in unused if box in RIGHT and self.gain(boxes, box, dice)]

    def bonus(self, boxes: Boxes) -> int:
        return self.bonus_points if subtotal(boxes, LEFT) >= self.bonus_needs else 0

    def total(self, card: Card) -> int:
        return subtotal(card.boxes, BOXES) + self.bonus(card.boxes) + card.extra

    def turns(self, boxes: Boxes) -> int:
        """Returns how many turns this card takes to fill, with a turn for each repeat Yahtzee so far."""
        return len(BOXES) + max((boxes[YAHTZEE] or 0) // self.yahtzee - 1, 0)


ORIGINAL = Rules("original", repeats=True)
BOXED = Rules("boxed", jokers=True, extra_points=100)
RULE_SETS = {rules.name: rules for rules in (ORIGINAL, BOXED)}


def subtotal(boxes: Boxes, column: range) -> int:
    return sum(filter(None, boxes[column.start : column.stop]))


def deviation(boxes: Boxes) -> int:
    """Returns how far the filled left boxes are from three of each face, which just earns the bonus."""
    return subtotal(boxes, LEFT) - sum(3 * (box + 1) for box in LEFT if boxes[box] is not None)


def _makes_pattern(box: int, dice: Dice) -> bool:
    faces = set(dice)
    if box in (SMALL_STRAIGHT, LARGE_STRAIGHT):
        length = 4 if box == SMALL_STRAIGHT else 5
        return any(faces.issuperset(range(lowest, lowest + length)) for lowest in faces)
    alike = max(map(dice.count, faces))
    if box == FULL_HOUSE:
        return alike == 3 and len(faces) == 2
    return alike >= {THREE_OF_A_KIND: 3, FOUR_OF_A_KIND: 4, YAHTZEE: 5, CHANCE: 1}[box]
