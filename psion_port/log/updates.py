"""What the log must still do to agree with the saved games, and the small file that remembers it.

An update is written before the game's own file, and is struck off once the log's files have it. So neither a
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

_MOST_UPDATES = 20
_STAMPS = range(1 << 64)
_NANOSECONDS_A_DECADE = 3650 * 86_400 * 10**9


class Update(NamedTuple):
    """An update comes from a move that finished a game, altered a finished one, or took its end back."""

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


Updates = tuple[Update, ...]


def new_stamp() -> int:
    """Returns the time in nanoseconds. A clock set before 1970 or after 2554 gives a time in the 1970s."""
    now = time.time_ns()
    return now if now in _STAMPS else now % _NANOSECONDS_A_DECADE


def day_of(record: Record, today: date) -> date:
    """Returns the day under which a game is logged. A daily game keeps its own, even past midnight."""
    return record.daily if record.daily and not record.practice else today


def with_update(updates: Updates, update: Update) -> Updates:
    last = next((other for other in reversed(updates) if other.app == update.app), None)
    if last and last.before == update.before:
        # Another window has just moved from the same position, so this is the same game.
        update = update._replace(stamp=last.stamp, day=last.day)
    return (*updates, update)[-_MOST_UPDATES:]


def agreeing_with(updates: Updates, app: str, saved_game: AnyGame | None) -> Updates:
    """Returns the updates, with those reversed whose moves never reached an app's saved game.

    If the saved game is the position before an update, then that move was lost, and so was every later one.
    """
    result, lost = [], False
    for update in updates:
        if update.app != app:
            result.append(update)
        elif lost:
            if not update.was_over:
                result.append(update._replace(wanted=""))
        elif _began_at(update, saved_game):
            lost = True
            result.append(update._replace(wanted=update.before if update.was_over else ""))
        else:
            result.append(update)
    return tuple(result)


def _began_at(update: Update, game: AnyGame | None) -> bool:
    try:
        return Record.from_text(update.before).game == game
    except RecordError:
        return False


def _write(writer: BitWriter, updates: Updates) -> None:
    writer.number(8, len(updates))
    for app, before, was_over, wanted, stamp, day in updates:
        writer.text(app)
        writer.text(before)
        writer.number(8, was_over)
        writer.text(wanted)
        writer.number(64, stamp)
        writer.number(24, day.toordinal())


def _read_1(reader: BitReader) -> Updates:
    return tuple(
        Update(reader.text(), reader.text(), reader.switch(), reader.text(), reader.number(64), reader.day())
        for _ in range(reader.number(8))
    )


def _merge(base: Updates, mine: Updates, theirs: Updates) -> Updates:
    """Applies what this window has added and struck off to their list."""
    kept = [update for update in theirs if update in mine or update not in base]
    # Two windows that make a game's last move at the same instant must not both log it.
    their_moves = {(update.app, update.before, update.wanted) for update in theirs if update not in base}
    added = [update for update in mine if update not in base]
    kept += [update for update in added if (update.app, update.before, update.wanted) not in their_moves]
    return tuple(kept[-_MOST_UPDATES:])


FORMATS = {
    kind: BitFormat[Updates](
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
