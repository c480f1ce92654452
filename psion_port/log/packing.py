"""The bytes of an entry. Each has its own start and checksum, so that damage to one spares its neighbours."""

import re
import struct
import zlib
from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache

from psion_port.games import kinds
from psion_port.games.seats import NAME_LENGTH, Level
from psion_port.log.entry import Entry, Seat
from psion_port.machine.charset import ENCODING, fit_name

_START = b"\xe5\x1f"
# A frame is the start, and the size of the body.
_FRAME = struct.Struct(">2sH")
# No body is as long as 16,384 bytes, so the size's first byte rules out most false starts at the speed of C.
_LIKELY_START = re.compile(re.escape(_START) + rb"[\x00-\x3f]")
# A head is the stamp, the day, the rules, the marks, the level, judged, and how many seats and mistakes.
_HEAD = struct.Struct(">QIBBB?BB")
_SEAT = struct.Struct(f">{NAME_LENGTH}s???II")
_MISTAKE_SIZE = 2
_CHECKSUM = struct.Struct(">I")
_MARK_BITS = {"coach": 1, "tutor": 2, "undo": 4, "daily": 8, "practice": 16, "real": 32}
_LEVELS = tuple(Level)


# Every game that is logged writes its whole file again.
@lru_cache(512)
def pack(entry: Entry) -> bytes:
    head = _HEAD.pack(
        entry.stamp,
        entry.day.toordinal(),
        kinds.named(entry.kind).rule_names.index(entry.rules),
        sum(_MARK_BITS[mark] for mark in entry.marks),
        entry.level,
        entry.judged,
        len(entry.seats),
        len(entry.mistakes),
    )
    seats = b"".join(map(_pack_seat, entry.seats))
    mistakes = struct.pack(f">{len(entry.mistakes)}H", *entry.mistakes)
    body = head + seats + mistakes + entry.raw_record
    return _FRAME.pack(_START, len(body)) + body + _CHECKSUM.pack(zlib.crc32(body))


def find_entries(data: bytes, kind: str) -> Iterator[Entry]:
    """Yields every sound entry, whatever lies between them."""
    rule_names, view, place = kinds.named(kind).rule_names, memoryview(data), 0
    while found := _LIKELY_START.search(data, place):
        place = found.start() + 1
        try:
            start = found.start() + _FRAME.size
            end = start + _FRAME.unpack_from(data, found.start())[1]
            if _has_seats(data, start) and _CHECKSUM.unpack_from(data, end)[0] == zlib.crc32(view[start:end]):
                yield _unpack(data[start:end], kind, rule_names)
                place = end + _CHECKSUM.size
        except (struct.error, IndexError, ValueError, OverflowError):
            continue


def _has_seats(data: bytes, start: int) -> bool:
    """Says whether a body begins as one should, which is far quicker to tell than its checksum."""
    _, _, _, _, level, _, seats, _ = _HEAD.unpack_from(data, start)
    return bool(level < len(_LEVELS) and 1 <= seats <= 15)


def _pack_seat(seat: Seat) -> bytes:
    return _SEAT.pack(
        encode_name(seat.name), seat.computer, seat.won, seat.bonus, seat.score, seat.lost_units
    )


def _unpack(body: bytes, kind: str, rule_names: tuple[str, ...]) -> Entry:
    stamp, day, rules, marks, level, judged, seat_count, mistake_count = _HEAD.unpack_from(body)
    seats_end = _HEAD.size + seat_count * _SEAT.size
    seats = _SEAT.iter_unpack(body[_HEAD.size : seats_end])
    return Entry(
        stamp,
        date.fromordinal(day),
        kind,
        rule_names[rules],
        _marks(marks),
        _LEVELS[level],
        judged,
        tuple(Seat(decode_name(name), *rest) for name, *rest in seats),
        struct.unpack_from(f">{mistake_count}H", body, seats_end),
        body[seats_end + _MISTAKE_SIZE * mistake_count :],
    )


@cache
def _marks(bits: int) -> tuple[str, ...]:
    return tuple(mark for mark, bit in _MARK_BITS.items() if bits & bit)


def encode_name(name: str) -> bytes:
    return name.encode(ENCODING)


@lru_cache(256)
def decode_name(raw: bytes) -> str:
    return fit_name(raw.rstrip(b"\0").decode(ENCODING), NAME_LENGTH)
