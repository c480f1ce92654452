"""One logged game: its record, and enough figures that progress and drills need not replay it.

Each entry has its own mark and checksum, so that damage to one spares its neighbours.
"""

from __future__ import annotations

import struct
import time
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from psion_port.apps.shared.saved import MARKS
from psion_port.apps.shared.seating import RULE_NAMES
from psion_port.games.game import G, M
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import Review
from psion_port.games.seats import NAME_LENGTH, Level
from psion_port.machine.charset import ENCODING, fit_name

DAILY, PRACTICE = "daily", "practice"
_DRILLS_A_PERSON = 3
COST_UNITS = 1_000_000

_MARK = b"\xe5\x1f"
# The mark, and the size of the body.
_FRAME = struct.Struct(">2sH")
_CHECKSUM = struct.Struct(">I")
# The stamp, the day, the rules, the marks, the level, whether it is judged, the seats, the mistakes.
_HEAD = struct.Struct(">QIBBB?BB")
_SEAT = struct.Struct(f">{NAME_LENGTH}s???II")
_MARK_SETS = [
    tuple(mark for bit, mark in enumerate((*MARKS, DAILY)) if bits >> bit & 1) for bits in range(16)
]
_LEVELS = tuple(Level)


class Seat(NamedTuple):
    name: str
    computer: bool
    won: bool
    bonus: bool
    score: int
    lost_units: int

    @property
    def lost(self) -> float:
        return self.lost_units / COST_UNITS


class Entry(NamedTuple):
    """Entries sort oldest first."""

    # The time in nanoseconds. It also tells apart two games that went just the same way.
    stamp: int
    day: date
    rules: str
    marks: tuple[str, ...]
    level: Level
    # Until it is, no seat has lost anything and there are no mistakes.
    judged: bool
    seats: tuple[Seat, ...]
    # The people's costliest decisions, worst first, each as the length of the history before it.
    mistakes: tuple[int, ...]
    raw_record: bytes
    practice: bool = False

    @classmethod
    def of(cls, record: Record, day: date) -> Entry:
        game, raw_record = record.game, urlsafe_b64decode(record.to_text() + "==")
        seats = tuple(
            Seat(
                player.name,
                player.computer,
                seat in game.winners,
                kind_of(game).earned_bonus(game, seat),
                game.scores[seat],
                0,
            )
            for seat, player in enumerate(game.players)
        )
        kinds = game.rules.name, tuple(record.marks), record.level
        return cls(time.time_ns(), day, *kinds, False, seats, (), raw_record, record.practice)

    @property
    def key(self) -> tuple[int, bytes]:
        return self.stamp, self.raw_record

    @property
    def record(self) -> str:
        return urlsafe_b64encode(self.raw_record).decode().rstrip("=")

    def judged_by(self, review: Review[G, M]) -> Entry:
        units = (min(round(lost * COST_UNITS), 0xFFFF_FFFF) for lost in review.lost)
        seats = tuple(seat._replace(lost_units=lost) for seat, lost in zip(self.seats, units, strict=True))
        costly = [
            decision
            for decision in sorted(review.decisions, key=lambda decision: -decision.cost)
            if decision.cost >= kind_of(decision.before).costly and not decision.before.player.computer
        ]
        taken: Counter[int] = Counter()
        worst = []
        for decision in costly:
            taken[decision.seat] += 1
            if taken[decision.seat] <= _DRILLS_A_PERSON:
                worst.append(len(decision.before.history or ()))
        return self._replace(judged=True, seats=seats, mistakes=tuple(worst))


# Every game that is logged writes its whole file again.
@lru_cache(512)
def pack(entry: Entry) -> bytes:
    stamp, day, rules, marks, level, judged, seats, mistakes, record, practice = entry
    kinds = RULE_NAMES.index(rules), _MARK_SETS.index(marks) + len(_MARK_SETS) * practice, level
    body = _HEAD.pack(stamp, day.toordinal(), *kinds, judged, len(seats), len(mistakes))
    body += b"".join(_SEAT.pack(encode_name(seat.name), *seat[1:]) for seat in seats)
    body += struct.pack(f">{len(mistakes)}H", *mistakes) + record
    return _FRAME.pack(_MARK, len(body)) + body + _CHECKSUM.pack(zlib.crc32(body))


def find_entries(data: bytes) -> Iterator[Entry]:
    """Every sound entry, whatever lies between them."""
    start = data.find(_MARK)
    while start >= 0:
        after = start + 1
        with suppress(struct.error, IndexError, ValueError, OverflowError):
            end = start + _FRAME.size + _FRAME.unpack_from(data, start)[1]
            body = data[start + _FRAME.size : end]
            if _CHECKSUM.unpack_from(data, end)[0] == zlib.crc32(body):
                yield _unpack(body)
                after = end + _CHECKSUM.size
        start = data.find(_MARK, after)


def _unpack(body: bytes) -> Entry:
    stamp, day, rules, marks, level, judged, seats, mistakes = _HEAD.unpack_from(body)
    practice, marks = divmod(marks, len(_MARK_SETS))
    if not seats:
        raise ValueError("Nobody played")
    seats_end = _HEAD.size + seats * _SEAT.size
    return Entry(
        stamp,
        date.fromordinal(day),
        RULE_NAMES[rules],
        _MARK_SETS[marks],
        _LEVELS[level],
        judged,
        tuple(
            Seat(decode_name(name), *rest) for name, *rest in _SEAT.iter_unpack(body[_HEAD.size : seats_end])
        ),
        struct.unpack_from(f">{mistakes}H", body, seats_end),
        body[seats_end + 2 * mistakes :],
        bool(practice),
    )


def encode_name(name: str) -> bytes:
    return name.encode(ENCODING)


@lru_cache(256)
def decode_name(raw: bytes) -> str:
    return fit_name(raw.rstrip(b"\0").decode(ENCODING), NAME_LENGTH)
