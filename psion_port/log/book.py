"""The whole log of one game, read so lazily that ten thousand games are hardly slower than ten."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, groupby

from psion_port.files.bits import Damaged
from psion_port.files.format import NewerFormat
from psion_port.files.savefile import SaveFile
from psion_port.games.slices import Slices
from psion_port.log import pages
from psion_port.log.entry import Entry
from psion_port.log.packing import find_entries
from psion_port.log.pages import Page, PageFormat, Warn
from psion_port.log.totals import Group, Sums, Totals, added
from psion_port.machine.drive import Blocked, Drive


class _Part:
    """A part is some games in a row. Its totals are at hand, and its entries are read when one is wanted."""

    def __init__(self, totals: Totals, entries: Iterator[Entry]) -> None:
        self.stamps, self.sums = totals
        self._entries = entries

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> "_Part":
        return cls(Totals.of(entries), iter(entries))

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(self._entries)


class Book:
    """A book holds the logged games in order, oldest first."""

    def __init__(
        self, parts: Sequence[_Part] = (), full_pages: Sequence[tuple[PageFormat, _Part]] = ()
    ) -> None:
        self._parts, self._full_pages = parts, full_pages
        self.stamps = tuple(chain.from_iterable(part.stamps for part in parts))
        self._starts = list(accumulate((len(part.stamps) for part in parts), initial=0))

    def __len__(self) -> int:
        return len(self.stamps)

    def __iter__(self) -> Iterator[Entry]:
        return chain.from_iterable(part.entries for part in self._parts)

    def __getitem__(self, index: int) -> Entry:
        if index < 0:
            index += len(self)
        part = bisect_right(self._starts, index) - 1
        return self._parts[part].entries[index - self._starts[part]]

    def latest(self, count: int) -> list[Entry]:
        """Returns the last few games, newest first."""
        return [self[-1 - back] for back in range(min(count, len(self)))]

    def full_pages_with(self, entry: Entry) -> list[PageFormat]:
        return [form for form, part in self._full_pages if entry.stamp in part.stamps]

    def sums(self) -> dict[Group, Sums]:
        """Returns each group's sums. The group that has played last comes first."""
        groups: defaultdict[Group, list[Sums]] = defaultdict(list)
        for part in self._parts:
            for group, sums in part.sums.items():
                groups[group].append(sums)
        totals = {group: added(parts) for group, parts in groups.items()}
        return {group: totals[group] for group in sorted(totals, key=lambda each: -totals[each].last_stamp)}


def read_book(
    drive: Drive, kind: str, warn: Warn, open_page: Page | None = None, mend: bool = False
) -> Slices[Book]:
    """Reads the log, with a window's own open page if one is given. Only `mend` lets it write anything."""
    # The open page comes first, so that a game that is put away meanwhile is not missed.
    newest = _Part.of(open_page.entries) if open_page else _read(drive, pages.OPEN_PAGES[kind], warn, mend)
    yield
    full_pages = []
    for form in pages.full_pages(drive, kind, warn):
        yield
        full_pages.append((form, _read(drive, form, warn, mend)))
    parts = [newest, *(part for _, part in full_pages)]
    return Book((yield from _in_order([part for part in parts if part.stamps])), full_pages)


def _in_order(parts: list[_Part]) -> Slices[list[_Part]]:
    """Returns the games as parts that do not overlap in time, oldest first.

    Pages overlap once two drives have been joined, or a clock has been wrong. A page is opened only if a game
    of another page falls between its first and its last, so one wrong date does not open every later page.
    """
    stamps = sorted(chain.from_iterable(part.stamps for part in parts))
    whole, loose = [], []
    for part in parts:
        in_span = bisect_right(stamps, part.stamps[-1]) - bisect_left(stamps, part.stamps[0])
        if in_span == len(part.stamps):
            whole.append(part)
        else:
            loose.append(part.entries)
            yield
    starts = sorted(part.stamps[0] for part in whole)
    for _, between in groupby(pages.united(*loose), key=lambda entry: bisect_left(starts, entry.stamp)):
        whole.append(_Part.of(list(between)))
        yield
    return sorted(whole, key=lambda part: part.stamps[0])


def _read(drive: Drive, form: PageFormat, warn: Warn, mend: bool) -> _Part:
    page, data = Page(), b""
    try:
        found = drive.read(form.name, form.most_bytes)
        if found is not None:
            data = found
            if totals := form.totals_in(data):
                return _Part(totals, find_entries(data, form.kind))
            page = form.decode(data)
    except Damaged:
        page = form.salvage(page, data) or page
        if not (mend and _mend(drive, form, warn)):
            part = f"Part of {form.name} is damaged: its other games are safe"
            warn(part if page.entries else f"Cannot read {form.name}: it is damaged")
    except NewerFormat:
        warn(f"Cannot read {form.name}: it is from a newer version")
    except Blocked:
        pass
    except OSError as error:
        warn(f"Cannot read the log: {drive.explain(error)}")
    return _Part.of(page.entries)


def _mend(drive: Drive, form: PageFormat, warn: Warn) -> bool:
    """Keeps a damaged page aside, and writes its other games again. Returns whether that worked."""
    file = SaveFile(drive, form, warn)
    file.sync()
    return not file.trouble
