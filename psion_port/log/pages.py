"""The log's files. Each game adds to one open page, which is put away under a name of its own once full.

So a finished game costs the same however long the log is, and only Study reads the rest.
"""

import re
import struct
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from psion_port.files.bits import require
from psion_port.files.format import CHECKSUM_SIZE, LAST_VERSION, Format, NewerFormat, is_intact
from psion_port.files.savefile import SaveFile, change_file
from psion_port.games import Refused, kinds
from psion_port.log.entry import Entry
from psion_port.log.packing import find_entries, pack
from psion_port.log.totals import Totals
from psion_port.machine.drive import Blocked, Drive

FULL_BYTES = 32_768
# This leaves room for every game's own save to grow to its largest.
SPARE_BYTES = 100_000
# A page outgrows FULL_BYTES when a zip adds to it, or while it cannot be put away.
_MOST_BYTES = 2_000_000
# Version 2 gave meanings to bits that version 1 left at 0, so one reader serves both.
_MAGIC, _VERSION = b"Lg", 2
_STARTS = tuple(_MAGIC + bytes([version]) for version in range(1, _VERSION + 1))
_START_SIZE = len(_MAGIC) + 1
_NO_TOTALS, _TOTALS = b"\0", b"\1"
# Earlier versions began the name of a full page with one letter, as in y1a2b3c4.log.
_RELEASED_LETTERS = {"y": "yahtzee", "f": "farkle"}

Warn = Callable[[str], None]


class Page(NamedTuple):
    entries: tuple[Entry, ...] = ()

    @property
    def full(self) -> bool:
        return sum(len(pack(entry)) for entry in self.entries) >= FULL_BYTES

    def adding(self, entries: Iterable[Entry]) -> "Page":
        return Page(united(self.entries, entries))

    def without(self, entries: Iterable[Entry]) -> "Page":
        gone = {entry.key for entry in entries}
        return Page(tuple(entry for entry in self.entries if entry.key not in gone))


@dataclass(frozen=True, kw_only=True)
class PageFormat(Format[Page]):
    """A page has the usual frame around whole bytes, so damage costs only the entries that it touches."""

    kind: str

    def encode(self, value: Page) -> bytes:
        # The open page is written after every game, and is small enough to sum up when it is read.
        is_open = self.name == _open_name(self.kind)
        totals = _NO_TOTALS if is_open else _TOTALS + Totals.of(value.entries).pack(self.kind)
        return self.frame(_VERSION, totals + b"".join(map(pack, value.entries)))

    def decode(self, data: bytes) -> Page:
        require(len(data) >= _START_SIZE + CHECKSUM_SIZE and data.startswith(_MAGIC) and is_intact(data))
        if _VERSION < data[len(_MAGIC)] <= LAST_VERSION:
            raise NewerFormat
        require(data.startswith(_STARTS))
        return Page(tuple(find_entries(data, self.kind)))

    def salvage(self, value: Page, data: bytes) -> Page | None:
        entries = tuple(find_entries(data, self.kind))
        return value.adding(entries) if entries else None

    def totals_in(self, data: bytes) -> Totals | None:
        """Returns a full page's own totals, which are trusted only while the whole file is sound."""
        if data.startswith(_STARTS) and data.startswith(_TOTALS, _START_SIZE) and is_intact(data):
            with suppress(struct.error, IndexError):
                return Totals.unpack(data[_START_SIZE + len(_TOTALS) :], self.kind)
        return None


def united(*groups: Iterable[Entry]) -> tuple[Entry, ...]:
    """Returns each game once, oldest first. Its judged entry sorts after the other, and so is kept."""
    entries = sorted(entry for group in groups for entry in group)
    return tuple({entry.key: entry for entry in entries}.values())


def _merge(base: Page, mine: Page, theirs: Page) -> Page:
    """Applies what this window has added and deleted to their page."""
    deleted = base.without(mine.entries).entries
    added = set(mine.entries).difference(base.entries)
    return theirs.without(deleted).adding(added)


def _format(name: str, kind: str) -> PageFormat:
    return PageFormat(
        name=name,
        kind=kind,
        magic=_MAGIC,
        most_bytes=_MOST_BYTES,
        blank=Page(),
        merge=_merge,
        spare=SPARE_BYTES,
        at_stake="The log's newest games",
    )


def _open_name(kind: str) -> str:
    return f"{kind}.log"


OPEN_PAGES = {kind: _format(_open_name(kind), kind) for kind in kinds.NAMES}


def format_of(name: str) -> PageFormat | None:
    """Returns the format of any file of the log, and None for another name."""
    for kind in kinds.NAMES:
        if name == _open_name(kind) or _is_full_page(name, kind):
            return _format(name, kind)
    return None


def full_pages(drive: Drive, kind: str, warn: Warn) -> list[PageFormat]:
    try:
        names = drive.names()
    except Blocked:
        return []
    except OSError as error:
        warn(f"Cannot read the log: {drive.explain(error)}")
        return []
    return [_format(name, kind) for name in names if _is_full_page(name, kind)]


def full_page_for(first: Entry) -> PageFormat:
    """Returns the full page that begins with an entry. Two windows choose the same name."""
    checksum = zlib.crc32(first.stamp.to_bytes(8) + first.raw_record)
    return _format(f"{first.kind}-{checksum:08x}.log", first.kind)


def put_away(drive: Drive, open_page: SaveFile[Page], warn: Warn) -> None:
    """Moves the open page's games to a full page. They leave the one only once they are safe in the other.

    The newest game stays, since its end may yet be taken back, and other windows watch only the open page.
    """
    entries = open_page.value.entries[:-1]
    if entries and not change_file(drive, full_page_for(entries[0]), warn, lambda page: page.adding(entries)):
        open_page.value = open_page.value.without(entries)


def delete(
    drive: Drive, open_page: SaveFile[Page], full: Iterable[PageFormat], entry: Entry, warn: Warn
) -> None:
    """Deletes a game from the open page, and from the full pages that have it."""
    open_page.value = open_page.value.without([entry])
    for form in full:
        if trouble := change_file(drive, form, warn, lambda page: page.without([entry])):
            raise Refused(f"Cannot take the game out of the log: {trouble}")


def _is_full_page(name: str, kind: str) -> bool:
    if re.fullmatch(rf"{kind}-[0-9a-f]{{8}}\.log", name):
        return True
    return _RELEASED_LETTERS.get(name[:1]) == kind and bool(re.fullmatch(r".[0-9a-f]{7}\.log", name))
