"""A game of Yahtzee as a value. Each move makes a new one."""

from __future__ import annotations

from typing import NamedTuple

from psion_port.games.refusal import Refused
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.rules import Boxes
from psion_port.machine.dice import Dice, Throw

NONE_HELD = (False,) * rules.DICE
# The save file counts Yahtzees in one byte.
MOST_YAHTZEES = 254


class Hand(NamedTuple):
    dice: Dice
    held: tuple[bool, ...] = NONE_HELD
    rolls: int = 1

    @property
    def kept(self) -> Dice:
        return tuple(sorted(face for face, held in zip(self.dice, self.held, strict=True) if held))


class Scoring(NamedTuple):
    box: int
    hand: Hand


class Game(NamedTuple):
    hand: Hand
    boxes: Boxes = rules.EMPTY
    undoable: Scoring | None = None

    @classmethod
    def start(cls, throw: Throw) -> Game:
        return cls(Hand(throw(rules.DICE)))

    @property
    def filled(self) -> int:
        return len(self.boxes) - self.boxes.count(None)

    @property
    def over(self) -> bool:
        return None not in self.boxes

    def mark(self, die: int) -> Game:
        self._require_play()
        held = tuple(held != (place == die) for place, held in enumerate(self.hand.held))
        return self._replace(hand=self.hand._replace(held=held))

    def roll(self, throw: Throw) -> Game:
        self._require_play()
        dice, held, rolls = self.hand
        if rolls == rules.ROLLS:
            raise Refused("No rolls left: choose a box, A to M")
        if all(held):
            raise Refused("All dice are kept: free one, or choose a box")
        thrown = iter(throw(held.count(False)))
        dice = tuple(face if keep else next(thrown) for face, keep in zip(dice, held, strict=True))
        return self._replace(hand=Hand(dice, held, rolls + 1))

    def gain(self, box: int) -> int:
        """What scoring the hand in this box would add to it."""
        self._require_play()
        if rules.is_open(self.boxes, box, self.hand.dice):
            if self.boxes[box] == MOST_YAHTZEES * rules.YAHTZEE_POINTS:
                raise Refused("The Yahtzee box can hold no more")
            return rules.points(box, self.hand.dice)
        if box == rules.YAHTZEE and self.boxes[box]:
            raise Refused("Only another Yahtzee can go there")
        raise Refused(f"{rules.BOX_NAMES[box]} is already used")

    def score(self, box: int, throw: Throw) -> Game:
        boxes = self._with_box(box, (self.boxes[box] or 0) + self.gain(box))
        if None not in boxes:
            return Game(self.hand, boxes)
        return Game(Hand(throw(rules.DICE)), boxes, Scoring(box, self.hand))

    def undo(self) -> Game:
        if self.undoable is None:
            raise Refused("Nothing to undo")
        box, hand = self.undoable
        earlier = (self.boxes[box] or 0) - rules.points(box, hand.dice)
        return Game(hand, self._with_box(box, earlier or None))

    def _with_box(self, box: int, points: int | None) -> Boxes:
        return (*self.boxes[:box], points, *self.boxes[box + 1 :])

    def _require_play(self) -> None:
        if self.over:
            raise Refused("The game is over")
