"""When each drill comes back, and the file that keeps that. The positions themselves are in the log."""

from datetime import date
from functools import partial
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.files.format import BitFormat, Format
from psion_port.files.offers import Offer, counted
from psion_port.games import kinds
from psion_port.log.book import Book
from psion_port.log.pages import SPARE_BYTES

# The days until a drill comes back, by how often in a row it has been solved.
WAITS = (0, 2, 5, 14, 40, 120)
# New drills come from only this many of the newest games.
_RECENT_GAMES = 20
_MOST_DRILLS = 500


class Source(NamedTuple):
    """A source says where a drill's position comes from: a deal, or a logged game."""

    dealt: bool
    # The deal's seed, or the game's stamp.
    number: int
    # The number of the deal's rules, or how many steps of the game came before the mistake.
    place: int


class Wait(NamedTuple):
    # How often in a row the drill has been solved.
    streak: int
    # The day on which it comes back, as an ordinal.
    due: int


Schedule = dict[Source, Wait]


def due(schedule: Schedule, book: Book, today: date) -> list[Source]:
    """Returns the drills that have come back, longest overdue first, and then new ones, latest first."""
    stamps = set(book.stamps)
    back = [
        source
        for source in sorted(schedule, key=lambda source: schedule[source].due)
        if schedule[source].due <= today.toordinal() and (source.dealt or source.number in stamps)
    ]
    recent = book.latest(_RECENT_GAMES)
    mistakes = (Source(False, entry.stamp, place) for entry in recent for place in entry.mistakes)
    return back + [source for source in mistakes if source not in schedule]


def days_to_wait(schedule: Schedule, source: Source, today: date) -> int:
    """Returns the days until a drill may be asked, which is 0 for one that is due or new."""
    return max(schedule[source].due - today.toordinal(), 0) if source in schedule else 0


def after_answer(schedule: Schedule, source: Source, solved: bool, today: date) -> Schedule:
    if solved and days_to_wait(schedule, source, today):
        # An early answer does not show that the lesson has lasted.
        return schedule
    # A deal that is solved at once was never the player's mistake, so it gets the longest wait.
    before = schedule.get(source, Wait(len(WAITS) if source.dealt else 0, 0))
    streak = min(before.streak + 1, len(WAITS) - 1) if solved else 0
    return _trimmed(schedule | {source: Wait(streak, today.toordinal() + WAITS[streak])})


def put_off(schedule: Schedule, source: Source, today: date) -> Schedule:
    """Gives a drill the longest wait."""
    return _trimmed(schedule | {source: Wait(len(WAITS) - 1, today.toordinal() + WAITS[-1])})


def _trimmed(schedule: Schedule) -> Schedule:
    """Returns as many drills as the file holds, leaving out those that are due last."""
    return dict(sorted(schedule.items(), key=lambda drill: drill[1].due)[:_MOST_DRILLS])


def _write(writer: BitWriter, schedule: Schedule) -> None:
    writer.number(16, len(schedule))
    for (dealt, number, place), (streak, day) in schedule.items():
        writer.number(4, dealt, streak)
        writer.number(64, number)
        size = place.bit_length() // 8 + 1
        writer.number(8, size)
        writer.number(8 * size, place)
        writer.number(24, day)


def _read(kind: str, version: int, reader: BitReader) -> Schedule:
    schedule = {}
    for _ in range(reader.number(16)):
        dealt, streak = reader.choice(4, (False, True)), reader.choice(4, range(len(WAITS)))
        number = reader.number(64)
        size = 2 if version == 1 else reader.number(8)
        require(size)
        source = Source(dealt, number, reader.number(8 * size))
        if dealt:
            # This refuses a number that stands for no rules.
            kinds.named(kind).numbered_rules(source.place)
        schedule[source] = Wait(streak, reader.number(24))
    return schedule


def _merge(base: Schedule, mine: Schedule, theirs: Schedule) -> Schedule:
    return _trimmed(theirs | {source: wait for source, wait in mine.items() if base.get(source) != wait})


def _offers(here: Schedule, arriving: Schedule) -> list[Offer[Schedule]]:
    """Offers only drills that have no result here, and only as many as there is room for."""
    unknown = [source for source in arriving if source not in here]
    new = {source: arriving[source] for source in unknown[: max(_MOST_DRILLS - len(here), 0)]}
    if not new:
        return []
    return [Offer(lambda schedule: schedule | new, f"the results of {counted(len(new), 'drill')}")]


FORMATS: dict[str, Format[Schedule]] = {
    kind: BitFormat(
        name=f"{kind}.drl",
        magic=b"Dr",
        most_bytes=131072,
        blank={},
        write=_write,
        readers=(partial(_read, kind, 1), partial(_read, kind, 2)),
        merge=_merge,
        offers=_offers,
        spare=SPARE_BYTES,
        at_stake="New drill results",
    )
    for kind in kinds.NAMES
}
