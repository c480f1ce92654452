"""What the log must still do to agree with the saved games, and the small file that remembers it.

A change is written before the game's own file, and is struck off once the log's files have it. So neither a
kill nor a log that cannot be written loses one.
"""

import time
from datetime import date
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat
from psion_port.games import kinds
from psion_port.games.codec import RecordError
from psion_port.games.game import AnyGame
from psion_port.games.record import Record

_MOST_CHANGES = 20
_STAMPS = range(1 << 64)
_NANOSECONDS_A_DECADE = 3650 * 86_400 * 10**9


class Change(NamedTuple):
    """A change is a move that finished a game, or that altered a finished one or took its end back."""

    # The name of the app that holds the game.
    app: str
    # The game's record before the move.
    before: str
    was_over: bool
    # The record that the log should have, or nothing if the game is not over.
    wanted: str
    # The stamp and the day of the game's entry. The stamp is 0 until an earlier entry has been looked up.
    stamp: int = 0
    day: date = date.min


Changes = tuple[Change, ...]


def new_stamp() -> int:
    """Returns the time. A clock that no stamp can hold is folded into the 1970s, which keeps its order."""
    now = time.time_ns()
    return now if now in _STAMPS else now % _NANOSECONDS_A_DECADE


def day_of(record: Record, today: date) -> date:
    """Returns the day under which a game is logged. A daily game keeps its own, even past midnight."""
    return record.daily if record.daily and not record.practice else today


def with_change(changes: Changes, change: Change) -> Changes:
    last = next((other for other in reversed(changes) if other.app == change.app), None)
    if last and last.before == change.before:
        # Another window has just moved from the same position, so this is the same game.
        change = change._replace(stamp=last.stamp, day=last.day)
    return (*changes, change)[-_MOST_CHANGES:]


def checked(changes: Changes, app: str, saved_game: AnyGame | None) -> Changes:
    """Returns the changes, with those reversed whose moves never reached an app's saved game."""
    result, unsaved = [], False
    for change in changes:
        if change.app != app:
            result.append(change)
        elif not unsaved and _began_at(change, saved_game):
            unsaved = True
            result.append(change._replace(wanted=change.before if change.was_over else ""))
        elif not unsaved:
            result.append(change)
        elif not change.was_over:
            result.append(change._replace(wanted=""))
    return tuple(result)


def _began_at(change: Change, game: AnyGame | None) -> bool:
    try:
        return Record.from_text(change.before).game == game
    except RecordError:
        return False


def _write(writer: BitWriter, changes: Changes) -> None:
    writer.number(8, len(changes))
    for app, before, was_over, wanted, stamp, day in changes:
        writer.text(app)
        writer.text(before)
        writer.number(8, was_over)
        writer.text(wanted)
        writer.number(64, stamp)
        writer.number(24, day.toordinal())


def _read_1(reader: BitReader) -> Changes:
    return tuple(
        Change(reader.text(), reader.text(), reader.switch(), reader.text(), reader.number(64), reader.day())
        for _ in range(reader.number(8))
    )


def _merge(base: Changes, mine: Changes, theirs: Changes) -> Changes:
    """Applies what this window has added and struck off to their list."""
    kept = [change for change in theirs if change in mine or change not in base]
    # Two windows that make a game's last move at the same instant must not both log it.
    their_moves = {(change.app, change.before, change.wanted) for change in theirs if change not in base}
    added = [change for change in mine if change not in base]
    kept += [change for change in added if (change.app, change.before, change.wanted) not in their_moves]
    return tuple(kept[-_MOST_CHANGES:])


FORMATS = {
    kind: BitFormat[Changes](
        name=f"{kind}.due",
        magic=b"Du",
        most_bytes=1_000_000,
        blank=(),
        write=_write,
        readers=(_read_1,),
        merge=_merge,
        goes_with=f"{kind}.log",
    )
    for kind in kinds.NAMES
}
