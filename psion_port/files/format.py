"""The frame around every saved file: two magic bytes, a version byte, the content, a CRC-32."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.files.offers import Offer
from psion_port.machine.drive import Drive

T = TypeVar("T")

EVERYTHING_NEW = "New moves, scores and settings"

CHECKSUM_SIZE = 4
# It is below every byte that text has, so no text file can pass for a newer version.
LAST_VERSION = 8


class NewerFormat(Exception):
    """A later version wrote the file."""


def merge_fields(base: T, mine: T, theirs: T) -> T:
    """Merges three named tuples. Each field is theirs if they alone have changed it, and otherwise mine."""
    tuples: tuple[Any, Any, Any] = base, mine, theirs
    fields = []
    for old, own, other in zip(*tuples, strict=True):
        # An equal value may hold more, as a game holds its history, so mine stays unless theirs is new.
        fields.append(other if own == old and other != old else own)
    return type(mine)(*fields)


def is_intact(data: bytes) -> bool:
    return zlib.crc32(data[:-CHECKSUM_SIZE]).to_bytes(CHECKSUM_SIZE) == data[-CHECKSUM_SIZE:]


@dataclass(frozen=True, kw_only=True)
class Format(ABC, Generic[T]):
    """A format gives one file's name and bytes, and says how two of its values become one."""

    name: str
    magic: bytes
    most_bytes: int
    blank: T
    # This takes what this window last saw on the drive, what it has now, and what is there now.
    merge: Callable[[T, T, T], T] = merge_fields
    # This returns the game under way that a value holds, or None.
    game: Callable[[T], object] = lambda value: None
    # This takes what is here and what has come in a zip, and lists what could be changed.
    offers: Callable[[T, T], list[Offer[T]]] = lambda here, arriving: []
    # A file that only serves another names it here. It is written first, and loaded from a zip with it.
    goes_with: str = ""
    # A file that matters less than a game's own grows only while this many bytes stay free.
    spare: int = 0
    # The file can be made again, so a zip in which it is damaged is loaded without it.
    dispensable: bool = False
    # This is what the player stands to lose when it cannot be written.
    at_stake: str = EVERYTHING_NEW

    @abstractmethod
    def encode(self, value: T) -> bytes:
        """Raises OverflowError if the file cannot hold it."""

    @abstractmethod
    def decode(self, data: bytes) -> T:
        """Raises Damaged or NewerFormat."""

    def salvage(self, value: T, data: bytes) -> T | None:
        """Returns a value with what can still be read of some damaged bytes added, or None if nothing can."""
        return None

    def peek(self, drive: Drive) -> T:
        """Returns what the file holds, or the blank value if it cannot be had. Nothing is changed or said."""
        try:
            return self.decode(drive.read(self.name, self.most_bytes + 1) or b"")
        except (Damaged, NewerFormat, OSError):
            return self.blank

    def frame(self, version: int, content: bytes) -> bytes:
        body = self.magic + bytes([version]) + content
        if len(body) + CHECKSUM_SIZE > self.most_bytes:
            raise OverflowError(f"{self.name} holds at most {self.most_bytes} bytes")
        return body + zlib.crc32(body).to_bytes(CHECKSUM_SIZE)


@dataclass(frozen=True, kw_only=True)
class BitFormat(Format[T]):
    """A file in this format is packed fields, and is either sound as a whole or damaged."""

    # This writes the newest version.
    write: Callable[[BitWriter, T], None]
    # There is one for each version, from 1. Each gives today's value, so an old reader is a migration.
    readers: Sequence[Callable[[BitReader], T]]

    def encode(self, value: T) -> bytes:
        writer = BitWriter()
        self.write(writer, value)
        return self.frame(len(self.readers), writer.to_bytes())

    def decode(self, data: bytes) -> T:
        body = data[:-CHECKSUM_SIZE]
        require(len(body) > len(self.magic) and body.startswith(self.magic))
        version, fields = body[len(self.magic)], body[len(self.magic) + 1 :]
        # A later version may write more than this one reads, and then its checksum is out of reach.
        if len(self.readers) < version <= LAST_VERSION and (is_intact(data) or len(data) > self.most_bytes):
            raise NewerFormat
        require(is_intact(data) and 1 <= version <= len(self.readers))
        reader = BitReader(fields)
        value = self.readers[version - 1](reader)
        reader.finish()
        return value
