"""The bytes of an entry. Each has its own start and checksum, so that damage to one spares its neighbours."""

import re
import struct
import zlib
from collections.abc import Iterator
from datetime import date
from functools import cache, lru_cache

from psion_port.games import kinds
from psion_port.games.seats import NAME_LENGTH, Level
from psion_port.log.entry import Entry, PlayerResult
from psion_port.machine.charset import ENCODING, fit_name

_START = b"\xe5\x1f"
# A frame is the start, and the size of the body.
_FRAME = struct.Struct(">2sH")
# No body is as long as 16,384 bytes, so the size's first byte rules out most false starts at the speed of C.
_LIKELY_START = re.compile(re.escape(_START) + rb"[\x00-\x3f]")
# A head is the stamp, day, rules, labels, level and flags, and how many players and mistakes.
_HEAD = struct.Struct(">QIBBBBBB")
# A player is the name, their flags, won, bonus, the score and the loss.
_PLAYER = struct.Struct(f">{NAME_LENGTH}sB??iI")
_MISTAKE_SIZE = 2
_CHECKSUM = struct.Struct(">I")
_LABEL_BITS = {"coach": 1, "tutor": 2, "undo": 4, "daily": 8, "practice": 16, "real": 32, "called": 64}
# These are the flags of an entry, and of a player.
_JUDGED, _SOME_TURNS_UNJUDGED, _CUT_SHORT = 1, 2, 4
_COMPUTER, _LEFT = 1, 2
_LEVELS = tuple(Level)


# Logging one game writes the whole open page again, so the other entries' bytes are kept.
@lru_cache(512)
def pack(entry: Entry) -> bytes:
    head = _HEAD.pack(
        entry.stamp,
        entry.day.toordinal(),
        kinds.named(entry.kind).rule_names.index(entry.rules),
        sum(_LABEL_BITS[label] for label in entry.labels),
        entry.level,
        _JUDGED * entry.judged | _SOME_TURNS_UNJUDGED * (not entry.all_judged) | _CUT_SHORT * entry.cut_short,
        len(entry.players),
        len(entry.mistakes),
    )
    players = b"".join(map(_pack_player, entry.players))
    mistakes = struct.pack(f">{len(entry.mistakes)}H", *entry.mistakes)
    body = head + players + mistakes + entry.raw_record
    return _FRAME.pack(_START, len(body)) + body + _CHECKSUM.pack(zlib.crc32(body))


def find_entries(data: bytes, kind: str) -> Iterator[Entry]:
    """Yields every sound entry, whatever lies between them."""
    rule_names, view, place = kinds.named(kind).rule_names, memoryview(data), 0
    while found := _LIKELY_START.search(data, place):
        place = found.start() + 1
        try:
            start = found.start() + _FRAME.size
            end = start + _FRAME.unpack_from(data, found.start())[1]
            (checksum,) = _CHECKSUM.unpack_from(data, end)
            if _has_a_head(data, start) and checksum == zlib.crc32(view[start:end]):
                yield _unpack(data[start:end], kind, rule_names)
                place = end + _CHECKSUM.size
        except (struct.error, IndexError, ValueError, OverflowError):
            continue


def _has_a_head(data: bytes, start: int) -> bool:
    """Says whether a body begins as one should, which is far quicker to tell than its checksum."""
    _, _, _, _, level, _, players, _ = _HEAD.unpack_from(data, start)
    return bool(level < len(_LEVELS) and 1 <= players <= 15)


def _pack_player(player: PlayerResult) -> bytes:
    name, flags = encode_name(player.name), _COMPUTER * player.computer | _LEFT * player.left
    return _PLAYER.pack(name, flags, player.won, player.bonus, player.score, player.lost_units)


def _unpack_player(name: bytes, flags: int, won: bool, bonus: bool, score: int, lost: int) -> PlayerResult:
    return PlayerResult(
        decode_name(name), bool(flags & _COMPUTER), won, bonus, score, lost, bool(flags & _LEFT)
    )


def _unpack(body: bytes, kind: str, rule_names: tuple[str, ...]) -> Entry:
    stamp, day, rules, labels, level, flags, player_count, mistake_count = _HEAD.unpack_from(body)
    players_end = _HEAD.size + player_count * _PLAYER.size
    players = _PLAYER.iter_unpack(body[_HEAD.size : players_end])
    return Entry(
        stamp,
        date.fromordinal(day),
        kind,
        rule_names[rules],
        _labels(labels),
        _LEVELS[level],
        bool(flags & _JUDGED),
        tuple(_unpack_player(*fields) for fields in players),
        struct.unpack_from(f">{mistake_count}H", body, players_end),
        body[players_end + _MISTAKE_SIZE * mistake_count :],
        all_judged=not flags & _SOME_TURNS_UNJUDGED,
        cut_short=bool(flags & _CUT_SHORT),
    )


@cache
def _labels(bits: int) -> tuple[str, ...]:
    return tuple(label for label, bit in _LABEL_BITS.items() if bits & bit)


def encode_name(name: str) -> bytes:
    return name.encode(ENCODING)


@lru_cache(256)
def decode_name(raw: bytes) -> str:
    return fit_name(raw.rstrip(b"\0").decode(ENCODING), NAME_LENGTH)
