"""How boxes, hands and the review's running costs are squeezed into yahtzee.ini."""

from collections.abc import Callable
from itertools import combinations_with_replacement

from psion_port.apps.yahtzee import costs
from psion_port.apps.yahtzee.costs import RunningCosts, SavedMistake
from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.yahtzee import rules
from psion_port.games.yahtzee.game import NONE_HELD, Hand, Move
from psion_port.games.yahtzee.rules import ORIGINAL
from psion_port.machine.dice import FACES, Dice

# The file counts Yahtzees in one byte.
MOST_YAHTZEES = 254

_SORTED_HANDS = list(combinations_with_replacement(FACES, rules.DICE))
_ORDER_SLOTS = len(rules.BOXES) - 1 + costs.LOGGED_YAHTZEES
# A move's number is a mask of the sorted dice to keep, or else this and its box.
_FIRST_BOX_MOVE = 1 << rules.DICE
_MOVES = _FIRST_BOX_MOVE + len(rules.BOXES)

ReadMoves = Callable[[BitReader], tuple[int, ...]]


def _holdings(box: int) -> list[int | None]:
    """Returns all that a box can hold. It is stored as its place in this list."""
    sums = range(rules.DICE, FACES[-1] * rules.DICE + 1)
    if box in rules.LEFT:
        return [None, *(count * (box + 1) for count in range(rules.DICE + 1))]
    if box == rules.YAHTZEE:
        return [None, *(count * ORIGINAL.yahtzee for count in range(MOST_YAHTZEES + 1))]
    if box in ORIGINAL.fixed_points:
        return [None, 0, ORIGINAL.fixed_points[box]]
    return [None, *sums] if box == rules.CHANCE else [None, 0, *sums]


_HOLDINGS = [_holdings(box) for box in rules.BOXES]
BEST_TOTAL = ORIGINAL.total(rules.Card(tuple(holdings[-1] for holdings in _HOLDINGS)))


def write_boxes(writer: BitWriter, boxes: rules.Boxes) -> None:
    for holdings, points in zip(_HOLDINGS, boxes, strict=True):
        writer.number((len(holdings) - 1).bit_length(), holdings.index(points))


def read_boxes(reader: BitReader) -> rules.Boxes:
    return tuple(reader.choice((len(holdings) - 1).bit_length(), holdings) for holdings in _HOLDINGS)


def write_hand(writer: BitWriter, hand: Hand | None) -> None:
    dice, held, rolls = hand or Hand((0,) * rules.DICE, NONE_HELD, 0)
    writer.number(3, *dice)
    writer.number(1, *held)
    writer.number(2, rolls)


def read_hand(reader: BitReader) -> Hand | None:
    hand = Hand(reader.numbers(3, rules.DICE), reader.flags(rules.DICE), reader.number(2))
    require(not hand.rolls or all(face in FACES for face in hand.dice))
    return hand if hand.rolls else None


def write_costs(writer: BitWriter, running: RunningCosts) -> None:
    writer.number(4, *(box + 1 for box in running.order), *[0] * (_ORDER_SLOTS - len(running.order)))
    writer.number(16, running.settled_cost)
    for mistakes in (running.settled_worst, running.recent):
        for turn, dice, rolls, made, better, cost in mistakes:
            writer.number(5, turn)
            writer.number(8, _SORTED_HANDS.index(dice))
            writer.number(2, rolls)
            writer.number(11, _move_number(made, dice) * _MOVES + _move_number(better, dice))
            writer.number(13, cost)
        writer.number(39, *[0] * (costs.LISTED - len(mistakes)))


def read_costs(reader: BitReader, complete: bool, read_moves: ReadMoves) -> RunningCosts:
    order = tuple(entry - 1 for entry in reader.numbers(4, _ORDER_SLOTS) if entry)
    cost = reader.number(16)
    return RunningCosts(
        order, cost, _read_mistakes(reader, read_moves), _read_mistakes(reader, read_moves), complete
    )


def read_moves_1(reader: BitReader) -> tuple[int, ...]:
    return reader.numbers(6, 2)


def read_moves_2(reader: BitReader) -> tuple[int, ...]:
    return divmod(reader.number(11), _MOVES)


def _read_mistakes(reader: BitReader, read_moves: ReadMoves) -> tuple[SavedMistake, ...]:
    mistakes = []
    for _ in range(costs.LISTED):
        turn, dice, rolls = reader.number(5), reader.choice(8, _SORTED_HANDS), reader.number(2)
        made, better = (_move(number, dice) for number in read_moves(reader))
        if cost := reader.number(13):
            require(1 <= turn <= _ORDER_SLOTS and rolls)
            mistakes.append(SavedMistake(turn, dice, rolls, made, better, cost))
    return tuple(mistakes)


def _move_number(move: Move, dice: Dice) -> int:
    if move.box is not None:
        return _FIRST_BOX_MOVE + move.box
    return sum(kept << place for place, kept in enumerate(Hand(dice).places_of(move.keep)))


def _move(number: int, dice: Dice) -> Move:
    require(number < _MOVES)
    if number < _FIRST_BOX_MOVE:
        return Move(keep=tuple(face for place, face in enumerate(dice) if number >> place & 1))
    return Move(number - _FIRST_BOX_MOVE)
