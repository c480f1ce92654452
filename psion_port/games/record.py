"""A game as one line of URL-safe text. Reading one replays it, so only a possible game comes out.

Records are saved data: docs/records.md gives the layout, and each version must open for ever.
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
from psion_port.games.game import AnyGame, Chosen, Thrown
from psion_port.games.kind import UnknownKind
from psion_port.games.seats import NAME_LENGTH, Level, Player, seat_name

VERSION = 2
# The most characters. Nine players who each bank 50 at a time all the way to 10,000 need under half of it.
LONGEST = 20_000
# Every version starts with its number and the size of its body, and ends with a checksum of all before.
_HEAD = struct.Struct(">BH")
_CHECKSUM_SIZE = 4
DAILY, PRACTICE, REAL = "daily", "practice", "real"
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
    def marks(self) -> list[str]:
        helpers = ["coach"] * self.coached + ["tutor"] * self.tutored
        dated = [DAILY] + [PRACTICE] * self.practice if self.daily else []
        return helpers + kinds.kind_of(self.game).marks(self.game) + dated + [REAL] * self.game.real

    def to_text(self) -> str:
        if self.game.history is None:
            raise RecordError("This game was not recorded from its start")
        body = _write(self)
        if (_HEAD.size + len(body) + _CHECKSUM_SIZE) * 4 > LONGEST * 3:
            raise RecordError("This game is too long to record")
        return _seal(_version_for(self.game), body)

    @staticmethod
    def from_text(text: str) -> Record:
        version, body = _unseal(text.strip())
        try:
            record = _read(version, BitReader(body))
            require(_version_for(record.game) == version and _write(record) == body)
        except RecordError:
            raise
        except (Damaged, Refused) as error:
            raise RecordError("This record is not a possible game") from error
        return record


def daily_date(text: str) -> date | None:
    """Returns the date of a daily game's dice, without the work of replaying its record."""
    try:
        version, body = _unseal(text)
        return _read_head(version, BitReader(body)).daily
    except (Damaged, RecordError):
        return None


def declared_length(text: str) -> int:
    """Returns how many characters a record has, going by its first four."""
    size: int = _HEAD.unpack(urlsafe_b64decode(text[:4].ljust(4, "A")))[1]
    return math.ceil((_HEAD.size + size + _CHECKSUM_SIZE) * 4 / 3)


def is_sealed(text: str) -> bool:
    """Says whether some Base64 is a whole record with a sound checksum, of whatever version."""
    if len(text) != declared_length(text):
        return False
    data = urlsafe_b64decode(text + "==")
    return text == _seal(data[0], data[_HEAD.size : -_CHECKSUM_SIZE])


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
    return 2 if game.real else kinds.kind_of(game).record_version(game)


def _write(record: Record) -> bytes:
    game, writer = record.game, BitWriter()
    if _version_for(game) > 1:
        writer.number(4, game.real, game.wanted)
    if game.wanted:
        # Ones stand for the faces that are still to be typed, since they never end a game.
        game = game.with_typed(game.typed + (1,) * game.wanted)
    writer.number(4, kinds.NAMES.index(game.kind), len(game.players))
    for seat, player in enumerate(game.players):
        name = seat_name(player.name, seat)
        writer.number(4, player.computer, len(name))
        writer.name(len(name), name)
    writer.number(2, record.coached, record.tutored, record.level, _dating(record))
    if record.daily:
        writer.number(24, record.daily.toordinal())
    writer.number(32, sum(isinstance(step, Chosen) for step in game.history or ()))
    kinds.kind_of(game).write_record(writer, game)
    return writer.to_bytes()


def _dating(record: Record) -> int:
    if record.daily is None:
        return _UNDATED
    return _PRACTICE if record.practice else _DAILY


class _Head(NamedTuple):
    """The head is the fields that come before the game's own."""

    kind: UnknownKind
    players: tuple[Player, ...]
    coached: bool
    tutored: bool
    daily: date | None
    level: Level
    practice: bool
    real: bool
    wanted: int


def _read(version: int, reader: BitReader) -> Record:
    head = _read_head(version, reader)
    game = head.kind.read_record(reader, head.players, reader.number(32), head.daily)
    if head.real:
        require(head.daily is None)
        game = _with_blanks(game.with_real_dice(), head.wanted)
    return Record(game, head.coached, head.tutored, head.daily, head.level, head.practice)


def _with_blanks(game: AnyGame, wanted: int) -> AnyGame:
    if not wanted:
        return game
    last = game.history[-1] if game.history else None
    if not isinstance(last, Thrown) or wanted > len(last.dice) or game.players[last.seat].computer:
        raise Damaged
    return game.unthrown().with_typed(last.dice[:-wanted])


def _read_head(version: int, reader: BitReader) -> _Head:
    real, wanted = reader.numbers(4, 2) if version > 1 else (0, 0)
    kind = kinds.named(read_listed(reader, kinds.NAMES))
    seats = reader.number(4)
    players = tuple(_read_player(reader) for _ in range(seats))
    require(seats in kind.player_counts and len({player.name.upper() for player in players}) == seats)
    coached, tutored, level, dating = reader.numbers(2, 4)
    require(level < len(Level))
    day = None if dating == _UNDATED else reader.day()
    return _Head(
        kind,
        players,
        bool(coached),
        bool(tutored),
        day,
        Level(level),
        dating == _PRACTICE,
        bool(real),
        wanted,
    )


def _read_player(reader: BitReader) -> Player:
    computer, length = reader.numbers(4, 2)
    require(1 <= length <= NAME_LENGTH)
    return Player(reader.name(length), bool(computer))
