"""The log's files. Each game adds to one open page, which is put away under a name of its own once full.

So a finished game costs the same however long the log is, and only Study reads the rest.
"""

import re
import struct
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from psion_port.apps.shared.log.entry import Entry, find_entries, pack
from psion_port.apps.shared.log.summary import Summary
from psion_port.files.bits import require
from psion_port.files.format import LAST_VERSION, Format, NewerFormat, is_intact
from psion_port.files.savefile import SaveFile, change_file
from psion_port.games import Refused
from psion_port.machine.drive import Drive

KINDS = ("yahtzee", "farkle")
FULL_BYTES = 32_768
# Room for every game's own save to grow to its largest.
SPARE_BYTES = 100_000
# A page outgrows FULL_BYTES when another drive's is joined to it.
_MOST_BYTES = 2_000_000
_MAGIC, _VERSION = b"Lg", 1
_START = _MAGIC + bytes([_VERSION])
_OPEN_NAMES = [f"{kind}.log" for kind in KINDS]

Warn = Callable[[str], None]


class Page(NamedTuple):
    entries: tuple[Entry, ...] = ()
    # Some of the file could not be read.
    damaged: bool = False

    @property
    def full(self) -> bool:
        return sum(len(pack(entry)) for entry in self.entries) >= FULL_BYTES

    def adding(self, entries: Iterable[Entry]) -> "Page":
        return self._replace(entries=united(self.entries, entries))

    def without(self, entries: Iterable[Entry]) -> "Page":
        gone = {entry.key for entry in entries}
        return self._replace(entries=tuple(entry for entry in self.entries if entry.key not in gone))


class _PageFormat(Format[Page]):
    """The usual frame, around whole bytes. A bad checksum condemns only the entries that it touches."""

    def encode(self, value: Page) -> bytes:
        # The open page is written after every game, and is small enough to sum up when it is read.
        summary = b"\0" if self.name in _OPEN_NAMES else b"\1" + Summary.of(value.entries).pack()
        return self.frame(_VERSION, summary + b"".join(map(pack, value.entries)))

    def decode(self, data: bytes) -> Page:
        intact = len(data) > len(_START) and data.startswith(_MAGIC) and is_intact(data)
        if intact and _VERSION < data[len(_MAGIC)] <= LAST_VERSION:
            raise NewerFormat
        entries = tuple(find_entries(data))
        require(intact or entries)
        return Page(entries, not intact)


def united(*groups: Iterable[Entry]) -> tuple[Entry, ...]:
    """Oldest first, and each game once. Its judged entry sorts after the other, and so is the one kept."""
    entries = sorted(entry for group in groups for entry in group)
    return tuple({entry.key: entry for entry in entries}.values())


def _merge(base: Page, mine: Page, theirs: Page) -> Page:
    """What this window has added and deleted is applied to theirs. What damage took, it puts back."""
    deleted = base.without(mine.entries).entries
    added = set(mine.entries).difference(base.entries)
    # Two windows that make a game's last move at the same instant both log it.
    arrived = {entry.raw_record for entry in theirs.without(base.entries).entries}
    twins = [entry for entry in mine.without(base.entries).entries if entry.raw_record in arrived]
    return theirs.without(deleted).adding(mine.entries if theirs.damaged else added.difference(twins))


def _format(name: str) -> Format[Page]:
    return _PageFormat(
        name=name,
        magic=_MAGIC,
        most_bytes=_MOST_BYTES,
        blank=Page(),
        merge=_merge,
        join=lambda here, arriving, may_replace: here.adding(arriving.entries),
        spare=SPARE_BYTES,
        at_stake="The log's newest games",
    )


OPEN_PAGES = dict(zip(KINDS, map(_format, _OPEN_NAMES), strict=True))


def format_of(name: str) -> Format[Page] | None:
    """For any file of the log."""
    return _format(name) if name in _OPEN_NAMES or any(_is_full_page(name, kind) for kind in KINDS) else None


def full_pages(drive: Drive, kind: str, warn: Warn) -> list[Format[Page]]:
    try:
        names = drive.names()
    except OSError as error:
        warn(f"Cannot read the log: {drive.explain(error)}")
        return []
    return [_format(name) for name in names if _is_full_page(name, kind)]


def summary_in(data: bytes) -> Summary | None:
    """Only a full page has one, and it is trusted only while the whole file is sound."""
    if data.startswith(_START) and is_intact(data):
        with suppress(struct.error, IndexError):
            if data[len(_START)]:
                return Summary.unpack(data[len(_START) + 1 :])
    return None


def put_away(drive: Drive, kind: str, open_page: SaveFile[Page], warn: Warn) -> None:
    """The games leave the open page only once they are safe. Two windows would choose the same name."""
    entries = open_page.value.entries
    name = f"{kind[0]}{zlib.crc32(entries[0].stamp.to_bytes(8) + entries[0].raw_record) >> 4:07x}.log"
    file = SaveFile(drive, _format(name), warn)
    file.value = Page(entries)
    file.sync()
    if not file.trouble:
        open_page.value = open_page.value.without(entries)


def delete(drive: Drive, form: Format[Page], entry: Entry, warn: Warn) -> None:
    """From a full page."""
    if trouble := change_file(drive, form, warn, lambda page: page.without([entry])):
        raise Refused(f"Cannot delete it: {trouble}")


def mend(drive: Drive, form: Format[Page], warn: Warn) -> None:
    """Writes a damaged full page again with the games that are left, or sets it aside. So it is told of once.

    The open page is mended by the next game, or by a window that still has what was lost.
    """
    if form.name not in _OPEN_NAMES:
        change_file(drive, form, warn, lambda page: page._replace(damaged=False))


def damage_in(name: str) -> str:
    return f"Part of {name} is damaged: its other games are safe"


def _is_full_page(name: str, kind: str) -> bool:
    return re.fullmatch(rf"{kind[0]}[0-9a-f]{{7}}\.log", name) is not None
