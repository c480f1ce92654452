"""The fields of a saved file, packed most significant bit first."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from psion_port.machine.charset import ENCODING, fit_name

T = TypeVar("T")


class Damaged(Exception):
    """No version of this program wrote these bytes."""


def require(condition: object) -> None:
    if not condition:
        raise Damaged


class BitWriter:
    def __init__(self) -> None:
        self._fields: list[str] = []

    def number(self, bits: int, *values: int) -> None:
        for value in values:
            if not 0 <= value < 1 << bits:
                raise OverflowError(f"{value} does not fit in {bits} bits")
            self._fields.append(f"{value:0{bits}b}")

    def name(self, length: int, name: str) -> None:
        self.number(8 * length, int.from_bytes(name.encode(ENCODING).ljust(length, b"\0")))

    def text(self, text: str) -> None:
        """Writes the length of some ASCII text, and then the text."""
        self.number(16, len(text))
        if text:
            self.number(8 * len(text), int.from_bytes(text.encode("ascii")))

    def to_bytes(self) -> bytes:
        """Returns the fields, followed by zeros up to a whole byte."""
        digits = "".join(self._fields)
        digits += "0" * (-len(digits) % 8)
        return int(digits, 2).to_bytes(len(digits) // 8)


class BitReader:
    def __init__(self, data: bytes) -> None:
        self._digits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._place = 0

    def number(self, bits: int) -> int:
        start, self._place = self._place, self._place + bits
        require(self._place <= len(self._digits))
        return int(self._digits[start : self._place], 2)

    def numbers(self, bits: int, count: int) -> tuple[int, ...]:
        return tuple(self.number(bits) for _ in range(count))

    def choice(self, bits: int, choices: Sequence[T]) -> T:
        index = self.number(bits)
        require(index < len(choices))
        return choices[index]

    def switch(self) -> bool:
        """Reads a yes or no that takes a whole byte."""
        return self.choice(8, (False, True))

    def flags(self, count: int) -> tuple[bool, ...]:
        return tuple(map(bool, self.numbers(1, count)))

    def spare(self, bits: int) -> None:
        require(self.number(bits) == 0)

    def finish(self) -> None:
        """Requires that nothing is left but the zeros that fill the last byte."""
        rest = self._digits[self._place :]
        require(len(rest) < 8 and "1" not in rest)

    def day(self) -> date:
        ordinal = self.number(24)
        require(1 <= ordinal <= date.max.toordinal())
        return date.fromordinal(ordinal)

    def text(self) -> str:
        length = self.number(16)
        raw = self.number(8 * length).to_bytes(length) if length else b""
        require(raw.isascii())
        return raw.decode()

    def name(self, length: int) -> str:
        name = self.number(8 * length).to_bytes(length).rstrip(b"\0").decode(ENCODING)
        require(name == fit_name(name, length))
        return name
