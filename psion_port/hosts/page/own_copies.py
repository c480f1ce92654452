"""Remembers each file that this drive has put in a zip, or has taken whole from one.

Such a file has nothing new to give, whatever has since been deleted, finished or changed back. That cannot be
told from its content alone.
"""

import zlib
from collections.abc import Collection, Mapping
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.files.savefile import change_file
from psion_port.log.pages import SPARE_BYTES
from psion_port.machine.drive import Drive

_MOST_FILES = 2000


class Print(NamedTuple):
    """A file's fingerprint is a checksum of its name and a digest of its bytes."""

    name: int
    data: int

    @classmethod
    def of(cls, name: str, data: bytes) -> "Print":
        # Every start of the page loads this module, and hashlib is slow to load.
        from hashlib import sha256

        return cls(_checksum(name), int.from_bytes(sha256(data).digest()[:8]))


Prints = tuple[Print, ...]


def remember(drive: Drive, files: Mapping[str, bytes], replaced: Collection[str] = ()) -> None:
    """Notes these files, if the drive has room.

    It forgets the earlier copies of files in which a zip has replaced something, so that they can restore it.
    """
    gone = {_checksum(name) for name in replaced}
    new = tuple(Print.of(name, data) for name, data in files.items())

    def change(prints: Prints) -> Prints:
        return _latest(tuple(each for each in prints if each.name not in gone) + new)

    change_file(drive, FORMAT, lambda warning: None, change)


def _checksum(name: str) -> int:
    return zlib.crc32(name.encode())


def _latest(prints: Prints) -> Prints:
    """Returns each print once, oldest first, and no more than the file holds."""
    newest_first = list(dict.fromkeys(reversed(prints)))
    return tuple(reversed(newest_first[:_MOST_FILES]))


def _write(writer: BitWriter, prints: Prints) -> None:
    writer.number(16, len(prints))
    for name, data in prints:
        writer.number(32, name)
        writer.number(64, data)


def _read_1(reader: BitReader) -> Prints:
    return tuple(Print(reader.number(32), reader.number(64)) for _ in range(reader.number(16)))


FORMAT = BitFormat[Prints](
    name="zips.lst",
    magic=b"Zl",
    most_bytes=32768,
    blank=(),
    write=_write,
    readers=(_read_1,),
    merge=lambda base, mine, theirs: theirs if mine == base else _latest(theirs + mine),
    spare=SPARE_BYTES,
)
