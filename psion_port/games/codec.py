"""The fields that both games' records are made of."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from psion_port.files.bits import BitReader, BitWriter
from psion_port.games import Refused
from psion_port.games.game import Kept
from psion_port.machine.dice import FACES, Dice

T = TypeVar("T")

NEWER = "This record is from a newer version"


class RecordError(Refused):
    """A record cannot be read or written. Its text says why, in one line."""


class BitField(NamedTuple):
    bits: int = 0
    number: int = 0

    def then(self, bits: int, number: int) -> "BitField":
        """Returns this field with another joined to its end."""
        return BitField(self.bits + bits, self.number << bits | number)

    def write(self, writer: BitWriter) -> None:
        if self.bits:
            writer.number(self.bits, self.number)


def kept_field(kept: Kept) -> BitField:
    return BitField(len(kept), _from_digits(kept, 2))


def throw_field(dice: Dice) -> BitField:
    return BitField(_throw_bits(len(dice)), _from_digits([face - 1 for face in dice], len(FACES)))


def read_throw(reader: BitReader, count: int) -> Dice:
    number, faces = reader.number(_throw_bits(count)), []
    for _ in range(count):
        number, digit = divmod(number, len(FACES))
        faces.append(digit + 1)
    return tuple(reversed(faces))


def read_listed(reader: BitReader, choices: Sequence[T]) -> T:
    """Reads a place in a list that later versions may lengthen."""
    place = reader.number(4)
    if place >= len(choices):
        raise RecordError(NEWER)
    return choices[place]


def _throw_bits(count: int) -> int:
    throws: int = len(FACES) ** count
    return (throws - 1).bit_length()


def _from_digits(digits: Sequence[int], base: int) -> int:
    number = 0
    for digit in digits:
        number = number * base + digit
    return number
