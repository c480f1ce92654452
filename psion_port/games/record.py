"""A game as one line of URL-safe text. Reading one replays it, so only a possible game comes out.

Records are saved data: docs/file-formats.md gives the layout, and each version must open for ever.
"""

from __future__ import annotations

import math
import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import date
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.games import Refused, kinds
from psion_port.games.codec import NEWER, RecordError, read_listed
from psion_port.games.game import AnyGame
from psion_port.games.history import Thrown
from psion_port.games.kind import UnknownKind
from psion_port.games.seats import Level, seat_name
from psion_port.games.steps import WITH_CHANGES, Outline, player_field, read_player

VERSION = 3
# The most characters. Nine players who each bank 50 at a time all the way to 10,000 need under half of it.
LONGEST = 20_000
# Every version starts with its number and the size of its body, and ends with a checksum of all before.
_HEAD = struct.Struct(">BH")
_CHECKSUM_SIZE = 4
# Play stops with this many characters to spare, which is enough to finish the game.
_SPARE = 40
DAILY, PRACTICE, REAL, CALLED = "daily", "practice", "real", "called"
_UNDATED, _DAILY, _PRACTICE = range(3)


class Record(NamedTuple):
    # The game, finished or not, holds the rules, the seats, the limit, and every throw and choice.
    game: AnyGame
    coached: bool = False
    tutored: bool = False
    daily: date | None = None
    level: Level = Level.EASY
    # A daily game is practice if it is not the try that counts.
    practice: bool = False

    @property
    def labels(self) -> list[str]:
        """Returns the words that tell this game from a plain one: any help, a daily game, and real dice."""
        game, helpers = self.game, ["coach"] * self.coached + ["tutor"] * self.tutored
        called = [CALLED] if game.history and game.history.has_calls else []
        dated = [DAILY] + [PRACTICE] * self.practice if self.daily else []
        return helpers + kinds.kind_of(game).labels(game) + dated + [REAL] * game.real + called

    def to_text(self) -> str:
        if self.game.history is None:
            raise RecordError("This game was not recorded from its start")
        body = _write(self, _version_for(self.game))
        if _length_of(len(body)) > LONGEST:
            raise RecordError("This game is too long to record")
        return _seal(_version_for(self.game), body)

    @property
    def is_full(self) -> bool:
        """Says whether the record has room for little but the change that finishes its game."""
        return bool(self.game.history) and _length_of(len(_write(self, WITH_CHANGES))) > LONGEST - _SPARE

    @staticmethod
    def from_text(text: str) -> Record:
        version, body = _unseal(text.strip())
        try:
            record = _read(version, BitReader(body))
            require(_version_for(record.game) == version and _write(record, version) == body)
        except RecordError:
            raise
        except (Damaged, Refused) as error:
            raise RecordError("This record is not a possible game") from error
        return record


def daily_date(text: str) -> date | None:
    """Returns the date of a daily game's dice, without the work of replaying its record."""
    try:
        version, body = _unseal(text)
        return _read_head(version, BitReader(body)).outline.day
    except (Damaged, RecordError):
        return None


def declared_length(text: str) -> int:
    """Returns how many characters a record has, going by its first four."""
    size: int = _HEAD.unpack(urlsafe_b64decode(text[:4].ljust(4, "A")))[1]
    return _length_of(size)


def is_sealed(text: str) -> bool:
    """Says whether some Base64 is a whole record with a sound checksum, of whatever version."""
    if len(text) != declared_length(text):
        return False
    data = urlsafe_b64decode(text + "==")
    return text == _seal(data[0], data[_HEAD.size : -_CHECKSUM_SIZE])


def _length_of(body_size: int) -> int:
    return math.ceil((_HEAD.size + body_size + _CHECKSUM_SIZE) * 4 / 3)


def _seal(version: int, body: bytes) -> str:
    data = _HEAD.pack(version, len(body)) + body
    return urlsafe_b64encode(data + zlib.crc32(data).to_bytes(_CHECKSUM_SIZE)).decode().rstrip("=")


def _unseal(text: str) -> tuple[int, bytes]:
    """Returns a record's version and body."""
    if len(text) > LONGEST:
        raise RecordError("This record is too long")
    if not re.fullmatch("[A-Za-z0-9_-]+", text):
        raise RecordError("This is not a game's record")
    # One character alone is less than a byte.
    data = urlsafe_b64decode(text[: len(text) - (len(text) % 4 == 1)] + "==")
    if len(data) < _HEAD.size:
        raise RecordError("This record is cut short")
    version, size = _HEAD.unpack_from(data)
    body = data[_HEAD.size : _HEAD.size + size]
    sealed = _seal(version, body)
    if text == sealed and version > VERSION:
        raise RecordError(NEWER)
    known = 1 <= version <= VERSION
    if known and len(data) < _HEAD.size + size + _CHECKSUM_SIZE:
        raise RecordError("This record is cut short")
    if text != sealed or not known:
        raise RecordError("This record is damaged or altered")
    return version, body


def _version_for(game: AnyGame) -> int:
    """Returns the oldest version that holds a game, so that links already sent still match the log."""
    if game.history and game.history.has_changes:
        return WITH_CHANGES
    return max(kinds.kind_of(game).record_version(game), 2 if game.real else 1)


def _write(record: Record, version: int) -> bytes:
    game, writer = record.game, BitWriter()
    if version > 1:
        writer.number(4, game.real, game.wanted)
    if game.wanted:
        # Ones stand for the faces that are still to be typed, since they never end a game.
        game = game.with_typed(game.typed + (1,) * game.wanted)
    assert game.history is not None
    players = (game.history.opening or game).players
    writer.number(4, kinds.NAMES.index(game.kind), len(players))
    for seat, player in enumerate(players):
        player_field(player._replace(name=seat_name(player.name, seat))).write(writer)
    writer.number(2, record.coached, record.tutored, record.level, _dating(record))
    if record.daily:
        writer.number(24, record.daily.toordinal())
    writer.number(32, game.history.acts)
    kinds.kind_of(game).write_record(writer, game, version)
    return writer.to_bytes()


def _dating(record: Record) -> int:
    if record.daily is None:
        return _UNDATED
    return _PRACTICE if record.practice else _DAILY


class _Head(NamedTuple):
    """The head is the fields that come before the game's own."""

    kind: UnknownKind
    outline: Outline
    coached: bool
    tutored: bool
    level: Level
    practice: bool
    wanted: int


def _read(version: int, reader: BitReader) -> Record:
    head = _read_head(version, reader)
    game = _with_blanks(head.kind.read_record(reader, head.outline), head.wanted)
    return Record(game, head.coached, head.tutored, head.outline.day, head.level, head.practice)


def _with_blanks(game: AnyGame, wanted: int) -> AnyGame:
    """Returns the game with the last faces of its last throw still to be typed."""
    if not wanted:
        return game
    if not (game.real and game.history):
        raise Damaged
    waiting, last = game.history.last
    if not isinstance(last, Thrown) or wanted > len(last.dice) or waiting.player.computer:
        raise Damaged
    return waiting.with_typed(last.dice[:-wanted])


def _read_head(version: int, reader: BitReader) -> _Head:
    real, wanted = reader.numbers(4, 2) if version > 1 else (0, 0)
    kind = kinds.named(read_listed(reader, kinds.NAMES))
    seats = reader.number(4)
    players = tuple(read_player(reader) for _ in range(seats))
    require(seats in kind.player_counts and len({player.name.upper() for player in players}) == seats)
    coached, tutored, level, dating = reader.numbers(2, 4)
    require(level < len(Level))
    day = None if dating == _UNDATED else reader.day()
    outline = Outline(version, players, bool(real), day, acts=reader.number(32))
    return _Head(kind, outline, bool(coached), bool(tutored), Level(level), dating == _PRACTICE, wanted)
