"""Adds finished games to the log. A game is written at once, and judged over the frames that follow."""

from collections.abc import Iterator
from contextlib import suppress

from psion_port.apps.shared.log import pages
from psion_port.apps.shared.log.entry import Entry
from psion_port.apps.shared.log.pages import Page
from psion_port.apps.shared.task import Task
from psion_port.files.savefile import SaveFile
from psion_port.games import review
from psion_port.games.record import Record, RecordError
from psion_port.games.solution import SolutionError
from psion_port.shell.shell import Shell


class Logger:
    def __init__(self, shell: Shell, kind: str, task: Task) -> None:
        self._shell, self._kind, self.task = shell, kind, task

    @property
    def page(self) -> SaveFile[Page]:
        return self._shell.saves.open(pages.OPEN_PAGES[self._kind])

    def add(self, record: Record) -> None:
        try:
            entry = Entry.of(record, self._shell.machine.clock.today())
        except RecordError as error:
            self._shell.notices.warn(f"{error}, so the log cannot take it")
            return
        if self.page.value.damaged:
            self._shell.notices.warn(pages.damage_in(pages.OPEN_PAGES[self._kind].name))
        self.page.value = self.page.value.adding([entry])._replace(damaged=False)
        self.task.start(self._tidy({entry: record}))

    def resume(self) -> None:
        """Takes up what a kill, or leaving the app, has left undone."""
        self.task.start(self._tidy({}))

    def _tidy(self, records: dict[Entry, Record]) -> Iterator[None]:
        for entry in pages.united(records, self.page.value.entries):
            if entry.judged:
                continue
            # A game that cannot be judged is still kept.
            with suppress(RecordError, SolutionError):
                record = records.get(entry) or Record.from_text(entry.record)
                judged = entry.judged_by((yield from review.review(record.game)))
                self._put(judged)
        yield
        if self.page.value.full:
            pages.put_away(self._shell.machine.drive, self._kind, self.page, self._shell.notices.warn)

    def _put(self, entry: Entry) -> None:
        """Tabs have no lock, so a race may have dropped it. It goes back, unless it gave way to its twin."""
        twins = [other.stamp for other in self.page.value.entries if other.raw_record == entry.raw_record]
        if entry.stamp in twins or not twins:
            self.page.value = self.page.value.adding([entry])
