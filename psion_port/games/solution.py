"""Reads the coaches' tables: blocks of rows of integers, unpacked one row at a time.

docs/perfect-play.md describes the format.
"""

import struct
import zlib
from functools import lru_cache
from itertools import accumulate
from operator import add
from pathlib import Path

SHIPPED = Path(__file__).resolve().parent.parent / "data"
FORMAT_VERSION = 1
# The checksum of all that follows it, and then the number of blocks.
CHECKSUM = struct.Struct("<I")
COUNT = struct.Struct("<H")
# For each block: the length of its rows, and its size in the file.
ENTRY = struct.Struct("<HH")
# UTF-8 serves as a variable-length code for integers, because Python decodes it at the speed of C.
CODEC = ("utf-8", "surrogatepass")

_folder = SHIPPED


class TableError(Exception):
    """A table is missing or damaged. Its text tells the player which."""


class Table:
    def __init__(self, body: bytes) -> None:
        start = COUNT.size + COUNT.unpack_from(body)[0] * ENTRY.size
        self._blocks: list[tuple[int, bytes]] = []
        for width, size in ENTRY.iter_unpack(body[COUNT.size : start]):
            self._blocks.append((width, body[start : start + size]))
            start += size
        # Per table, so that forgetting a table forgets these too.
        self._text = lru_cache(16)(self._inflate)
        self.row = lru_cache(128)(self._unpack_row)

    def _inflate(self, block: int) -> str:
        return zlib.decompress(self._blocks[block][1]).decode(*CODEC)

    def _unpack_row(self, block: int, row: int) -> tuple[int, ...]:
        width = self._blocks[block][0]
        codes = map(ord, self._text(block)[row * width : (row + 1) * width])
        values = accumulate([~(code >> 1) if code & 1 else code >> 1 for code in codes])
        return tuple(map(add, values, self.row(block, base_row(row))) if row else values)


def base_row(row: int) -> int:
    """The row that this one is stored as a difference from. Clearing a bit keeps every chain short."""
    return row & (row - 1)


def checksum(name: str, body: bytes) -> bytes:
    """It covers the name and the version too, so another game's table or an old one is refused."""
    return CHECKSUM.pack(zlib.crc32(body, zlib.crc32(f"{name} {FORMAT_VERSION}".encode())))


@lru_cache(2)
def load(name: str) -> Table:
    try:
        content = (_folder / name).read_bytes()
    except OSError as error:
        raise TableError("The coach's table is missing") from error
    body = content[CHECKSUM.size :]
    if not body or not content.startswith(checksum(name, body)):
        raise TableError("The coach's table is damaged")
    return Table(body)


def use_folder(folder: Path = SHIPPED) -> None:
    """Reads tables from this folder from now on, and forgets those already read."""
    global _folder
    _folder = folder
    load.cache_clear()
