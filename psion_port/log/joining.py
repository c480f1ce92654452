"""Adds another drive's games to the log. Each game is there once, and only one try of a daily game counts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from psion_port.games.codec import RecordError
from psion_port.games.record import DAILY, PRACTICE, Record, daily_date
from psion_port.log import pages
from psion_port.log.book import Book
from psion_port.log.entry import Entry, raw_record
from psion_port.log.packing import pack
from psion_port.log.pages import PageFormat


def new_games(book: Book, arriving: Iterable[Entry]) -> list[Entry]:
    """Returns the arriving games that the log lacks, oldest first."""
    games = pages.united(arriving)
    stamps = set(book.stamps)
    here, there = (Counter(entry.raw_record for entry in log) for log in (book, games))
    # A game that was finished on both drives has two stamps, so its record must tell that it is one game.
    # If either log has the record twice, the game was really played again, and the stamps decide.
    in_both = {record for record, count in there.items() if count == here[record] == 1}
    return [entry for entry in games if entry.stamp not in stamps and entry.raw_record not in in_both]


def with_one_try_a_day(
    book: Book, games: Sequence[Entry], may_count: Callable[[date, int], bool]
) -> Iterator[Entry]:
    """Yields the games. A daily game becomes practice if another try of its date already counts.

    `may_count` takes a date and a score, and says whether that try agrees with the daily game's own file.
    """
    taken = {_counted_date(entry) for entry in book}
    for entry in games:
        day = _counted_date(entry)
        if day and (day in taken or not may_count(day, entry.players[0].score)):
            yield _as_practice(entry)
        else:
            taken.add(day)
            yield entry


def onto_pages(games: Iterable[Entry]) -> Iterator[tuple[PageFormat, list[Entry]]]:
    """Yields the pages that take these games: as many full ones as they fill, and then the open one."""
    page: list[Entry] = []
    size = 0
    for entry in games:
        page.append(entry)
        size += len(pack(entry))
        if size >= pages.FULL_BYTES:
            yield pages.full_page_for(page[0]), page
            page, size = [], 0
    if page:
        yield pages.OPEN_PAGES[page[0].kind], page


def _counted_date(entry: Entry) -> date | None:
    return daily_date(entry.record) if DAILY in entry.labels and PRACTICE not in entry.labels else None


def _as_practice(entry: Entry) -> Entry:
    try:
        record = Record.from_text(entry.record)._replace(practice=True)
    except RecordError:
        return entry._replace(labels=(*entry.labels, PRACTICE))
    return entry._replace(labels=tuple(record.labels), raw_record=raw_record(record))
