"""Study's hold on the log: it reads the book again when that is stale, and adds and deletes games."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from psion_port.apps.shared.saved import Play
from psion_port.files.saves import Saves
from psion_port.games.record import Record
from psion_port.games.slices import Slices
from psion_port.log import pages, updates
from psion_port.log.book import Book, read_book
from psion_port.log.entry import Entry
from psion_port.log.logger import Logger
from psion_port.shell.stage import Stage


class LogKeeper:
    def __init__(
        self, stage: Stage, kind: str, saved_games: Callable[[Saves], Mapping[str, Play[Any]]]
    ) -> None:
        self._stage, self._kind, self._saved_games = stage, kind, saved_games
        self.logger = Logger(kind, stage.machine.drive, stage.shell.saves, stage.notices.warn)
        self.book = Book()
        # This says whether the log has been read since Study was last opened.
        self.is_read = False
        self._page_read: pages.Page | None = None
        self._reading: Iterator[None] | None = None
        self._warnings: set[str] = set()

    @property
    def is_stale(self) -> bool:
        """Says whether the open page has changed since the last reading began."""
        return self.logger.page.value != self._page_read

    @property
    def is_reading(self) -> bool:
        return self._reading is not None or self.is_stale

    def reopen(self) -> None:
        """Has the log read afresh, and does what a kill or a failed write left undone."""
        saves = self._stage.shell.saves
        due = saves.open(updates.FORMATS[self._kind])
        if due.value:
            for app, play in self._saved_games(saves).items():
                due.value = updates.agreeing_with(due.value, app, play.game)
        self._page_read, self.is_read = None, False
        self._catch_up()

    def read(self) -> Slices[None]:
        """Returns the work that brings the book up to date. If it is dropped, the next call carries on."""
        if self.is_stale:
            self._page_read, self._reading = self.logger.page.value, self._read_book()
        return self._carry_on()

    def add(self, record: Record) -> None:
        day = updates.day_of(record, self._stage.machine.clock.today())
        self.logger.page.value = self.logger.page.value.adding([Entry.of(record, day, updates.new_stamp())])
        self._catch_up()

    def delete(self, entry: Entry) -> None:
        self._page_read = None
        drive, full_pages = self._stage.machine.drive, self.book.full_pages_with(entry)
        pages.delete(drive, self.logger.page, full_pages, entry, self._warn_once)

    def _carry_on(self) -> Slices[None]:
        # `yield from` would end the reading when this is dropped.
        for _ in self._reading or ():
            yield
        self._reading = None

    def _read_book(self) -> Iterator[None]:
        page, drive = self.logger.page, self._stage.machine.drive
        unsaved = page.value if page.unsaved else None
        self.book = yield from read_book(drive, self._kind, self._warn_once, unsaved, mend=True)
        self.is_read = True

    def _catch_up(self) -> None:
        self._stage.jobs.start(self.logger, self.logger.catch_up(), unseen=True)

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self._stage.notices.warn(warning)
