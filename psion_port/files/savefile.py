"""A saved file that loses nothing: it is set aside if damaged, and merged if another window wrote."""

import zlib
from collections.abc import Callable
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.machine.drive import Drive

T = TypeVar("T")

CHECKSUM_SIZE = 4
# Below every byte that text has, so no text file can pass for a newer version.
LAST_VERSION = 8


class NewerFormat(Exception):
    """A file that a later version wrote."""


class Format(NamedTuple, Generic[T]):
    """Every version of every file is: two magic bytes, a version byte, the fields, a CRC-32."""

    name: str
    magic: bytes
    version: int
    most_bytes: int
    blank: T
    write_fields: Callable[[BitWriter, T], None]
    read_fields: Callable[[BitReader], T]
    # From what this window last saw on the drive, what it has now, and what is there now.
    merge: Callable[[T, T, T], T]

    def encode(self, value: T) -> bytes:
        writer = BitWriter()
        self.write_fields(writer, value)
        body = self.magic + bytes([self.version]) + writer.to_bytes()
        return body + zlib.crc32(body).to_bytes(CHECKSUM_SIZE)

    def decode(self, data: bytes) -> T:
        body, checksum = data[:-CHECKSUM_SIZE], data[-CHECKSUM_SIZE:]
        require(len(body) > len(self.magic) and body.startswith(self.magic))
        version, fields = body[len(self.magic)], body[len(self.magic) + 1 :]
        intact = zlib.crc32(body) == int.from_bytes(checksum)
        # A later version may write more than this one reads, and then its checksum is out of reach.
        if self.version < version <= LAST_VERSION and (intact or len(data) > self.most_bytes):
            raise NewerFormat
        require(intact)
        value = self.read_fields(BitReader(fields))
        # This catches a wrong length and anything in the bits that should be spare.
        require(self.encode(value) == data)
        return value


class SaveFile(Generic[T]):
    def __init__(self, drive: Drive, form: Format[T], warn: Callable[[str], None]) -> None:
        self._drive, self._format, self._warn = drive, form, warn
        self._seen_bytes: bytes | None = None
        self._seen = self._saved = form.blank

    def load(self) -> T:
        self._guarded(self._read)
        self._saved = self._seen
        return self._seen

    def refresh(self, value: T) -> T:
        """Takes in what other windows have saved."""
        base = self._seen
        self._guarded(self._read)
        # What was only taken in is no change of this window's, and must not cause a write.
        self._saved = self._format.merge(base, self._saved, self._seen)
        return self._format.merge(base, value, self._seen)

    def save(self, value: T) -> T:
        """Writes the value if it has changed, and returns it with what other windows have saved."""
        if value == self._saved:
            return value
        base, self._saved = self._seen, value

        def merge_and_write() -> None:
            self._read()
            self._saved = self._format.merge(base, value, self._seen)
            data = self._format.encode(self._saved)
            self._drive.write(self._format.name, data)
            self._seen_bytes, self._seen = data, self._saved

        self._guarded(merge_and_write)
        return self._saved

    def _read(self) -> None:
        try:
            data = self._drive.read(self._format.name, self._format.most_bytes + 1)
            if data is not None and data != self._seen_bytes:
                self._seen, self._seen_bytes = self._format.decode(data), data
        except (Damaged, OSError):
            if self._drive.exists(self._format.name):
                self._set_aside()

    def _set_aside(self) -> None:
        name = self._format.name
        names = (f"{name}.bad{number if number > 1 else ''}" for number in count(1))
        free = next(candidate for candidate in names if not self._drive.exists(candidate))
        self._drive.rename(name, free)
        self._warn(f"Cannot read {name}: set aside as {free}")

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            with self._drive.locked():
                work()
        except NewerFormat:
            self._warn(f"{self._format.name} is from a newer version: not saving")
        except OSError:
            self._warn("Cannot save to drive M:, but play goes on")
