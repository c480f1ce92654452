"""A game as one line of URL-safe text. Reading one replays it, so only a possible game comes out.

Records are saved data: docs/records.md gives the layout, and each version must open for ever.
"""

from __future__ import annotations

import re
import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.games import Refused
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.game import Chosen, Kept, Thrown
from psion_port.games.seats import NAME_LENGTH, Level, Player, seat_name
from psion_port.games.yahtzee import daily
from psion_port.games.yahtzee import game as yahtzee
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.machine.dice import FACES, Dice

VERSION = 1
# In characters. Nine players who each bank 50 at a time all the way to 10,000 need under half of it.
LONGEST = 20_000
# Every version starts with its number and the size of its body, and ends with a checksum of all before.
_HEAD = struct.Struct(">BH")
_CHECKSUM_SIZE = 4

# A record holds places in these lists and in each game's RULE_SETS, so they may grow only at their ends.
_KINDS = (yahtzee.Game.kind, farkle.Game.kind)
_BOXES = (None, *yahtzee_rules.BOXES)
_ACTIONS = (farkle.Verb.ROLL, farkle.Verb.PASS)
_UNDATED, _DAILY, _PRACTICE = range(3)
_NEWER = "This record is from a newer version"

T = TypeVar("T")
# A width in bits, and a number.
Field = tuple[int, int]


class RecordError(Refused):
    """A record cannot be read or written. Its text says why, in one line."""


class Record(NamedTuple):
    # Finished or not. It holds the rules, the seats, the limit, and every throw and choice.
    game: yahtzee.Game | farkle.Game
    coached: bool = False
    tutored: bool = False
    daily: date | None = None
    level: Level = Level.EASY
    # Of a daily game that is not the try that counts.
    practice: bool = False

    @property
    def marks(self) -> list[str]:
        undone = isinstance(self.game, yahtzee.Game) and self.game.undone
        marks = {"coach": self.coached, "tutor": self.tutored, "undo": undone, "daily": self.daily}
        return [mark for mark, earned in marks.items() if earned]

    def to_text(self) -> str:
        if self.game.history is None:
            raise RecordError("This game was not recorded from its start")
        body = _write(self)
        if (_HEAD.size + len(body) + _CHECKSUM_SIZE) * 4 > LONGEST * 3:
            raise RecordError("This game is too long to record")
        return _seal(VERSION, body)

    @classmethod
    def from_text(cls, text: str) -> Record:
        body = _unseal(text.strip())
        try:
            record = _read(BitReader(body))
            require(_write(record) == body)
        except RecordError:
            raise
        except (Damaged, Refused) as error:
            raise RecordError("This record is not a possible game") from error
        return record


def _seal(version: int, body: bytes) -> str:
    data = _HEAD.pack(version, len(body)) + body
    return urlsafe_b64encode(data + zlib.crc32(data).to_bytes(_CHECKSUM_SIZE)).decode().rstrip("=")


def _unseal(text: str) -> bytes:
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
        raise RecordError(_NEWER)
    if version == VERSION and len(data) < _HEAD.size + size + _CHECKSUM_SIZE:
        raise RecordError("This record is cut short")
    if text != sealed or version != VERSION:
        raise RecordError("This record is damaged or altered")
    return body


def _write(record: Record) -> bytes:
    game, steps = record.game, record.game.history or ()
    writer = BitWriter()
    writer.number(4, _KINDS.index(game.kind), len(game.players))
    for seat, player in enumerate(game.players):
        name = seat_name(player.name, seat)
        writer.number(4, player.computer, len(name))
        writer.name(len(name), name)
    writer.number(2, record.coached, record.tutored, record.level, _dating(record))
    if record.daily:
        writer.number(24, record.daily.toordinal())
    writer.number(32, sum(isinstance(step, Chosen) for step in steps))
    if isinstance(game, yahtzee.Game):
        rules = list(yahtzee_rules.RULE_SETS).index(game.rules.name)
        fields = [(4, rules), (1, game.undone), (1, game.undoable is not None)]
        kept = () if game.over else game.hand.held
    else:
        rules = list(farkle_rules.RULE_SETS).index(game.rules.name)
        fields = [(4, rules), (4, farkle_rules.LIMITS.index(game.limit))]
        kept = game.kept if game.thrown else ()
    fields += [*map(_step_field, steps), (len(kept), _number(kept, 2))]
    fields.append((-sum(bits for bits, _ in fields) % 8, 0))
    for bits, number in fields:
        if bits:
            writer.number(bits, number)
    return writer.to_bytes()


def _dating(record: Record) -> int:
    if record.daily is None:
        return _UNDATED
    return _PRACTICE if record.practice else _DAILY


def _read(reader: BitReader) -> Record:
    kind, seats = _one_of(_KINDS, reader.number(4)), reader.number(4)
    players = tuple(_read_player(reader) for _ in range(seats))
    require(len({player.name.upper() for player in players}) == seats)
    coached, tutored, level, dated = reader.numbers(2, 4)
    ordinal = reader.number(24) if dated else 1
    require(level < len(Level) and 1 <= ordinal <= date.max.toordinal())
    day, moves = date.fromordinal(ordinal) if dated else None, reader.number(32)
    if kind == yahtzee.Game.kind:
        game: yahtzee.Game | farkle.Game = _replay_yahtzee(reader, players, moves, day)
    else:
        require(day is None)
        game = _replay_farkle(reader, players, moves)
    return Record(game, bool(coached), bool(tutored), day, Level(level), dated == _PRACTICE)


def _read_player(reader: BitReader) -> Player:
    computer, length = reader.numbers(4, 2)
    require(1 <= length <= NAME_LENGTH)
    return Player(reader.name(length), bool(computer))


def _replay_yahtzee(
    reader: BitReader, players: tuple[Player, ...], moves: int, day: date | None
) -> yahtzee.Game:
    require(len(players) in yahtzee_rules.PLAYER_COUNTS)
    rules = _one_of(list(yahtzee_rules.RULE_SETS.values()), reader.number(4))
    undone, undoable = reader.flags(2)
    throw = partial(_read_throw, reader)
    game = yahtzee.Game.start(throw, players, rules)
    require(day is None or game == daily.start(day, players[0]))
    for _ in range(moves):
        game = game.keep(reader.flags(yahtzee_rules.DICE))
        place = reader.number(4)
        require(place < len(_BOXES))
        move = yahtzee.Move(_BOXES[place], game.hand.kept)
        before, game = game, game.roll(throw) if move.box is None else game.score(move.box, throw)
        require(day is None or game == before.play(move, daily.throw_after(day, before, move)))
    if not game.over:
        game = game.keep(reader.flags(yahtzee_rules.DICE))
    # An undo leaves nothing more to undo, which the moves alone do not tell.
    return replace(game, undone=undone, undoable=game.undoable if undoable else None)


def _replay_farkle(reader: BitReader, players: tuple[Player, ...], moves: int) -> farkle.Game:
    require(len(players) in farkle_rules.PLAYER_COUNTS)
    rules = _one_of(list(farkle_rules.RULE_SETS.values()), reader.number(4))
    game = farkle.Game.start(players, _one_of(farkle_rules.LIMITS, reader.number(4)), rules)
    throw = partial(_read_throw, reader)
    for _ in range(moves):
        if game.thrown:
            game = game.keep(reader.flags(len(game.dice)))
        passes = game.thrown and _ACTIONS[reader.number(1)] == farkle.Verb.PASS
        game = game.bank() if passes else game.roll(throw)
    return game.keep(reader.flags(len(game.dice))) if game.thrown else game


# A game in progress is written again after every move.
@lru_cache(4096)
def _step_field(step: Thrown | Chosen) -> Field:
    if isinstance(step, Thrown):
        return _throw_bits(len(step.dice)), _number([face - 1 for face in step.dice], len(FACES))
    kept, move = step
    if isinstance(move, yahtzee.Move):
        return len(kept) + 4, _number(kept, 2) << 4 | _BOXES.index(move.box)
    # The first roll of a Farkle turn is no choice, and takes no room.
    return (len(kept) + 1, _number(kept, 2) << 1 | _ACTIONS.index(move.action)) if any(kept) else (0, 0)


def _read_throw(reader: BitReader, count: int) -> Dice:
    number = reader.number(_throw_bits(count))
    return tuple(number // len(FACES) ** place % len(FACES) + 1 for place in reversed(range(count)))


def _throw_bits(count: int) -> int:
    throws: int = len(FACES) ** count
    return (throws - 1).bit_length()


def _number(digits: Sequence[int] | Kept, base: int) -> int:
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def _one_of(choices: Sequence[T], place: int) -> T:
    if place >= len(choices):
        raise RecordError(_NEWER)
    return choices[place]
