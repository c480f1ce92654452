"""The moves that give the best mean score."""

from typing import NamedTuple

from psion_port.apps.tables import TableError
from psion_port.apps.yahtzee.rules import Boxes
from psion_port.machine.dice import Dice


class Move(NamedTuple):
    box: int | None = None
    keep: Dice = ()


class Option(NamedTuple):
    move: Move
    expected: float


def expected_final(boxes: Boxes) -> float:
    raise TableError("The coach's table is missing")


def rank(boxes: Boxes, dice: Dice, rolls: int) -> list[Option]:
    raise TableError("The coach's table is missing")
