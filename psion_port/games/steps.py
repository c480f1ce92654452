"""The throws, choices and changes of a record, which are laid out alike for every game."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games.codec import BitField, read_listed, read_throw, throw_field
from psion_port.games.game import G
from psion_port.games.history import (
    Added,
    Called,
    Change,
    Chosen,
    Corrected,
    Finished,
    History,
    Removed,
    Renamed,
    Skipped,
    Step,
    Thrown,
)
from psion_port.games.seats import NAME_LENGTH, Player
from psion_port.machine.charset import ENCODING

# From this version of the record, a bit before each step says whether it is a change.
WITH_CHANGES = 3
# Records hold places in this, so add at the end.
_CHANGES = (Called, Corrected, Added, Removed, Renamed, Skipped, Finished)
_POINTS_BITS, _PLACE_BITS = 17, 16
# Points are stored with this added, since a penalty is negative.
_NO_POINTS = 1 << (_POINTS_BITS - 1)
# A history keeps its bits at every so many steps, so that no more than that many are ever written anew.
_KEPT_EVERY = 32

ChoiceField = Callable[[Chosen], BitField]


class Outline(NamedTuple):
    """An outline is what a record's head tells of its game."""

    version: int
    # These are the seats as the game began.
    players: tuple[Player, ...]
    real: bool
    # The date of a daily game's dice.
    day: date | None
    # The number of steps that are not throws.
    acts: int


def write_steps(writer: BitWriter, history: History[Any] | None, version: int, choice: ChoiceField) -> None:
    """Writes a history. `choice` gives the game's own bits for a move."""
    unwritten = []
    while history and version not in history.written:
        unwritten.append(history)
        history = history.last[0].history
    earlier, recent = history.written[version] if history else BitField(), BitField()
    for history in reversed(unwritten):
        recent = recent.then(*_step_field(history.last[1], version, choice))
        if len(history) % _KEPT_EVERY == 0:
            earlier = history.written[version] = earlier.then(*recent)
            recent = BitField()
    earlier.then(*recent).write(writer)


def read_steps(reader: BitReader, game: G, outline: Outline, choose: Callable[[BitReader, G], G]) -> G:
    """Replays a history from its game's start. `choose` reads and makes a move, and leaves its dice blank."""
    acts = 0
    while acts < outline.acts or game.wanted:
        if outline.version >= WITH_CHANGES and reader.number(1):
            game = game.changed(_read_change(reader))
        elif game.wanted:
            game = game.with_typed(read_throw(reader, game.wanted))
            continue
        else:
            game = choose(reader, game)
        acts += 1
    return game


def player_field(player: Player) -> BitField:
    return BitField(4, player.computer).then(*_name_field(player.name))


def read_player(reader: BitReader) -> Player:
    computer = reader.choice(4, (False, True))
    return Player(_read_name(reader), computer)


def _step_field(step: Step, version: int, choice: ChoiceField) -> BitField:
    if not isinstance(step, Thrown | Chosen):
        return BitField(1, 1).then(4, _CHANGES.index(type(step))).then(*_change_field(step))
    field = throw_field(step.dice) if isinstance(step, Thrown) else choice(step)
    return BitField(field.bits + (version >= WITH_CHANGES), field.number)


def _change_field(change: Change) -> BitField:
    match change:
        case Called(points, box):
            return _score_field(points, box)
        case Corrected(place, points, box):
            return BitField(_PLACE_BITS, place).then(*_score_field(points, box))
        case Added(player):
            return player_field(player)
        case Removed(seat):
            return BitField(4, seat)
        case Renamed(seat, name):
            return BitField(4, seat).then(*_name_field(name))
    return BitField()


def _read_change(reader: BitReader) -> Change:
    sort = read_listed(reader, _CHANGES)
    if sort is Called:
        return Called(*_read_score(reader))
    if sort is Corrected:
        return Corrected(reader.number(_PLACE_BITS), *_read_score(reader))
    if sort is Added:
        return Added(read_player(reader))
    if sort is Removed:
        return Removed(reader.number(4))
    if sort is Renamed:
        return Renamed(reader.number(4), _read_name(reader))
    return Skipped() if sort is Skipped else Finished()


def _score_field(points: int, box: int | None) -> BitField:
    return BitField(_POINTS_BITS, points + _NO_POINTS).then(4, 0 if box is None else box + 1)


def _read_score(reader: BitReader) -> tuple[int, int | None]:
    points, box = reader.number(_POINTS_BITS) - _NO_POINTS, reader.number(4)
    return points, box - 1 if box else None


def _name_field(name: str) -> BitField:
    return BitField(4, len(name)).then(8 * len(name), int.from_bytes(name.encode(ENCODING)))


def _read_name(reader: BitReader) -> str:
    length = reader.number(4)
    require(1 <= length <= NAME_LENGTH)
    name = reader.name(length)
    require(len(name) == length)
    return name
