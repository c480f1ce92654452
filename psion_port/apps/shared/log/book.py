"""The whole log of one game, read so lazily that ten thousand games are hardly slower than ten."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain

from psion_port.apps.shared.log import pages
from psion_port.apps.shared.log.entry import Entry, find_entries
from psion_port.apps.shared.log.pages import Page, Warn
from psion_port.apps.shared.log.summary import Group, Summary, Tally, added
from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.games.slices import Slices
from psion_port.machine.drive import Drive


class _Part:
    """Some games in a row. Their entries are not looked at until one is wanted."""

    def __init__(self, summary: Summary, entries: Iterator[Entry]) -> None:
        self.stamps, self.tallies = summary
        self._entries = entries

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "_Part":
        return cls(Summary.of(entries), iter(entries))

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries)


class Book:
    """Its games are in order, oldest first."""

    def __init__(
        self, parts: Sequence[_Part] = (), full_pages: Sequence[tuple[Format[Page], _Part]] = ()
    ) -> None:
        self._parts, self._full_pages = parts, full_pages
        self.stamps = tuple(chain.from_iterable(part.stamps for part in parts))
        self._starts = list(accumulate((len(part.stamps) for part in parts), initial=0))

    def __len__(self) -> int:
        return len(self.stamps)

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(part.entries for part in self._parts)

    def __getitem__(self, index: int) -> Entry:
        index = range(len(self))[index]
        part = bisect_right(self._starts, index) - 1
        return self._parts[part].entries[index - self._starts[part]]

    def latest(self, count: int) -> list[Entry]:
        """Newest first."""
        return [self[-1 - back] for back in range(min(count, len(self)))]

    def full_pages_with(self, entry: Entry) -> list[Format[Page]]:
        return [form for form, part in self._full_pages if entry.stamp in part.stamps]

    def tallies(self) -> dict[Group, Tally]:
        """The group that has played last comes first."""
        groups: defaultdict[Group, list[Tally]] = defaultdict(list)
        for part in self._parts:
            for group, tally in part.tallies.items():
                groups[group].append(tally)
        totals = ((group, added(tallies)) for group, tallies in groups.items())
        return dict(sorted(totals, key=lambda total: -total[1].last_stamp))


def read_book(drive: Drive, kind: str, warn: Warn, open_page: Page | None = None) -> Slices[Book]:
    """The open page comes first, so a game that is put away meanwhile is not missed."""
    newest = _Part.of(open_page.entries) if open_page else _read(drive, pages.OPEN_PAGES[kind], warn)
    yield
    full_pages, parts = [], []
    for form in pages.full_pages(drive, kind, warn):
        yield
        full_pages.append((form, _read(drive, form, warn)))
    for run in _overlapping([newest, *(part for _, part in full_pages)]):
        parts.append(run[0] if len(run) == 1 else (yield from _united(run)))
    return Book(parts, full_pages)


def _overlapping(parts: list[_Part]) -> list[list[_Part]]:
    """In runs, oldest first. Pages overlap in time, and may share games, once two drives have been joined."""
    runs: list[list[_Part]] = []
    end = -1
    for part in sorted((part for part in parts if part.stamps), key=lambda part: part.stamps[0]):
        if part.stamps[0] > end:
            runs.append([])
        runs[-1].append(part)
        end = max(end, part.stamps[-1])
    return runs


def _united(run: list[_Part]) -> Slices[_Part]:
    groups = []
    for part in run:
        groups.append(part.entries)
        yield
    return _Part.of(pages.united(*groups))


def _read(drive: Drive, form: Format[Page], warn: Warn) -> _Part:
    page = Page()
    try:
        data = drive.read(form.name, form.most_bytes)
        if data is not None and (summary := pages.summary_in(data)):
            return _Part(summary, find_entries(data))
        page = page if data is None else form.decode(data)
    except Damaged:
        warn(f"Cannot read {form.name}: it is damaged")
        pages.mend(drive, form, warn)
    except NewerFormat:
        warn(f"Cannot read {form.name}: it is from a newer version")
    except OSError as error:
        warn(f"Cannot read the log: {drive.explain(error)}")
    if page.damaged:
        warn(pages.damage_in(form.name))
        pages.mend(drive, form, warn)
    return _Part.of(page.entries)
