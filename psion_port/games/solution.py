"""Reads a solution, which is a coach's data file: blocks of rows of integers, unpacked one row at a time.

docs/file-formats.md describes the format.
"""

import struct
import zlib
from functools import lru_cache
from itertools import accumulate
from operator import add
from pathlib import Path

from psion_port.games.game import AnyRules
from psion_port.machine import rom

FOLDER = Path(__file__).resolve().parent.parent / "data"
FORMAT_VERSION = 2
# The checksum of the rules that made the solution, then that of all that follows.
CHECKSUMS = struct.Struct("<II")
# The number of blocks.
COUNT = struct.Struct("<H")
# For each block: the length of its rows, and its size in the file.
ENTRY = struct.Struct("<HH")
# UTF-8 serves as a variable-length code for integers, because Python decodes it at the speed of C.
CODEC = ("utf-8", "surrogatepass")
DAMAGED = "The coach's data is damaged"


class SolutionError(Exception):
    """A solution is missing, damaged or made for other rules. Its text tells the player which."""


class Solution:
    def __init__(self, body: bytes) -> None:
        start = COUNT.size + COUNT.unpack_from(body)[0] * ENTRY.size
        self._blocks: list[tuple[int, bytes]] = []
        for width, size in ENTRY.iter_unpack(body[COUNT.size : start]):
            self._blocks.append((width, body[start : start + size]))
            start += size
        # Per solution, so that forgetting it forgets these too.
        self._text = lru_cache(16)(self._inflate)
        self.row = lru_cache(128)(self._unpack_row)

    def require_shape(self, shape: dict[int, tuple[int, int]]) -> None:
        """Raises `SolutionError` unless each of these blocks has so many rows and columns."""
        try:
            for block, (rows, columns) in shape.items():
                if (self._blocks[block][0], len(self._text(block))) != (columns, rows * columns):
                    raise SolutionError(DAMAGED)
        except (IndexError, UnicodeError, zlib.error) as error:
            raise SolutionError(DAMAGED) from error

    def _inflate(self, block: int) -> str:
        return zlib.decompress(self._blocks[block][1]).decode(*CODEC)

    def _unpack_row(self, block: int, row: int) -> tuple[int, ...]:
        width = self._blocks[block][0]
        codes = map(ord, self._text(block)[row * width : (row + 1) * width])
        # A code is twice a step's size, and is odd if the step is negative.
        values = accumulate([~(code >> 1) if code & 1 else code >> 1 for code in codes])
        return tuple(map(add, values, self.row(block, base_row(row))) if row else values)


def base_row(row: int) -> int:
    """Returns the row that this one is stored as a difference from. Clearing a bit keeps chains short."""
    return row & (row - 1)


def file_name(game: str, rules: AnyRules) -> str:
    return f"{game}-{rules.name}.bin"


def rules_checksum(rules: AnyRules) -> int:
    return zlib.crc32(f"{FORMAT_VERSION} {rules.signature}".encode())


def checksums(rules: AnyRules, body: bytes) -> tuple[int, int]:
    return rules_checksum(rules), zlib.crc32(body)


def parse(of_rules: int, content: bytes) -> Solution:
    """Returns the solution in a file. Raises `SolutionError` if it is damaged or for other rules."""
    body = content[CHECKSUMS.size :]
    if not body or CHECKSUMS.unpack_from(content)[1] != zlib.crc32(body):
        raise SolutionError(DAMAGED)
    if CHECKSUMS.unpack_from(content)[0] != of_rules:
        raise SolutionError("The coach's data is for other rules")
    try:
        return Solution(body)
    except struct.error as error:
        raise SolutionError(DAMAGED) from error


@lru_cache(2)
def load(game: str, rules: AnyRules) -> Solution:
    """Returns a shipped solution. Raises `SolutionError`."""
    try:
        content = rom.read(FOLDER / file_name(game, rules))
    except OSError as error:
        raise SolutionError("The coach's data is missing") from error
    return parse(rules_checksum(rules), content)
