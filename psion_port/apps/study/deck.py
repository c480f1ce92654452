"""When each drill comes back, and the file that keeps that. The positions themselves are in the log."""

from datetime import date
from functools import partial
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter
from psion_port.files.format import BitFormat, Format
from psion_port.files.offers import Offer, counted
from psion_port.games import kinds
from psion_port.log.book import Book
from psion_port.log.pages import SPARE_BYTES

# The days until a drill comes back, by how often in a row it has been solved.
WAITS = (0, 2, 5, 14, 40, 120)
# Older games' mistakes are not taken up, since their maker has moved on.
_RECENT_GAMES = 20
_MOST_DRILLS = 500


class Source(NamedTuple):
    """A source is a logged game's stamp and one of its mistakes, or a deal's seed and its rules' number."""

    dealt: bool
    number: int
    place: int


class Standing(NamedTuple):
    streak: int
    # The date is an ordinal.
    due: int


Schedule = dict[Source, Standing]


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


def after_answer(schedule: Schedule, source: Source, solved: bool, today: date) -> Schedule:
    # A deal that is solved at once was never the player's mistake.
    before = schedule.get(source, Standing(len(WAITS) if source.dealt else 0, 0))
    streak = min(before.streak + 1, len(WAITS) - 1) if solved else 0
    return _trimmed(schedule | {source: Standing(streak, today.toordinal() + WAITS[streak])})


def _trimmed(schedule: Schedule) -> Schedule:
    return dict(sorted(schedule.items(), key=lambda drill: drill[1].due)[:_MOST_DRILLS])


def _write(writer: BitWriter, schedule: Schedule) -> None:
    writer.number(16, len(schedule))
    for (dealt, number, place), (streak, day) in schedule.items():
        writer.number(4, dealt, streak)
        writer.number(64, number)
        writer.number(16, place)
        writer.number(24, day)


def _read_1(kind: str, reader: BitReader) -> Schedule:
    schedule = {}
    for _ in range(reader.number(16)):
        dealt, streak = reader.choice(4, (False, True)), reader.choice(4, range(len(WAITS)))
        source = Source(dealt, reader.number(64), reader.number(16))
        if dealt:
            # This refuses a number that stands for no rules.
            kinds.named(kind).numbered_rules(source.place)
        schedule[source] = Standing(streak, reader.number(24))
    return schedule


def _merge(base: Schedule, mine: Schedule, theirs: Schedule) -> Schedule:
    return _trimmed(
        theirs | {source: standing for source, standing in mine.items() if base.get(source) != standing}
    )


def _offers(here: Schedule, arriving: Schedule) -> list[Offer[Schedule]]:
    """Offers only drills that have no standing here, and only as many as there is room for."""
    unknown = [source for source in arriving if source not in here]
    new = {source: arriving[source] for source in unknown[: max(_MOST_DRILLS - len(here), 0)]}
    if not new:
        return []
    return [Offer(lambda schedule: schedule | new, f"the results of {counted(len(new), 'drill')}")]


FORMATS: dict[str, Format[Schedule]] = {
    kind: BitFormat(
        name=f"{kind}.drl",
        magic=b"Dr",
        most_bytes=8192,
        blank={},
        write=_write,
        readers=(partial(_read_1, kind),),
        merge=_merge,
        offers=_offers,
        spare=SPARE_BYTES,
        at_stake="New drill results",
    )
    for kind in kinds.NAMES
}
