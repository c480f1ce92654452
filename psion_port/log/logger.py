"""Adds finished games to the log. A game is written at once, and judged over the frames that follow."""

from contextlib import suppress

from psion_port.files.savefile import SaveFile
from psion_port.files.saves import Saves
from psion_port.games.codec import RecordError
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import review_game
from psion_port.games.slices import Slices, finish
from psion_port.games.solution import SolutionError
from psion_port.log import pages
from psion_port.log.book import read_book
from psion_port.log.entry import Entry, raw_record
from psion_port.log.pages import Page, Warn
from psion_port.machine.machine import Machine

# A game that is still on its table is among this many of the newest.
_LOOKED_BACK = 200


class Logger:
    """A logger's owner runs `tidy` as a job after each `add`, and at its start in case of an earlier kill."""

    def __init__(self, kind: str, machine: Machine, saves: Saves, warn: Warn) -> None:
        self._kind, self._machine, self._saves, self._warn = kind, machine, saves, warn
        # These were added here, and are still to be judged.
        self._added: dict[Entry, Record] = {}

    @property
    def page(self) -> SaveFile[Page]:
        return self._saves.open(pages.OPEN_PAGES[self._kind])

    def add(self, record: Record) -> None:
        try:
            entry = Entry.of(record, self._machine.clock.today())
        except RecordError as error:
            self._warn(f"{error}, so the log cannot take it")
            return
        self.page.value = self.page.value.adding([entry])
        self._added[entry] = record

    def withdraw(self, record: Record) -> None:
        """Takes a game out again, because its end has been taken back. Cancel any `tidy` first."""
        raw, drive = raw_record(record), self._machine.drive
        self._added = {entry: added for entry, added in self._added.items() if entry.raw_record != raw}
        if found := [entry for entry in self.page.value.entries if entry.raw_record == raw]:
            self.page.value = self.page.value.without([max(found)])
            return
        # It may have filled the page, and been put away with it.
        book = finish(read_book(drive, self._kind, self._warn))
        if found := [entry for entry in book.latest(_LOOKED_BACK) if entry.raw_record == raw]:
            for form in book.full_pages_with(max(found)):
                pages.delete(drive, form, max(found), self._warn)

    def tidy(self) -> Slices[None]:
        """Judges the games that are not yet judged, and puts the page away if it is full."""
        for entry in pages.united(self._added, self.page.value.entries):
            if entry.judged:
                continue
            # A game that cannot be judged is still kept.
            with suppress(RecordError, SolutionError):
                game = (self._added.get(entry) or Record.from_text(entry.record)).game
                self._put(entry.judged_by((yield from review_game(kind_of(game), game))))
            self._added.pop(entry, None)
        yield
        if self.page.value.full:
            pages.put_away(self._machine.drive, self.page, self._warn)

    def _put(self, entry: Entry) -> None:
        """Puts a judged game in, even one that a race of tabs dropped, unless it gave way to its twin."""
        twins = [other.stamp for other in self.page.value.entries if other.raw_record == entry.raw_record]
        if entry.stamp in twins or not twins:
            self.page.value = self.page.value.adding([entry])
