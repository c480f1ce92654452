"""Lists what a zip could change on the drive, and makes the changes that the player chooses."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple

from psion_port.files.format import Format
from psion_port.files.offers import Offer, counted
from psion_port.files.savefile import change_file
from psion_port.games import Refused
from psion_port.games.slices import finish
from psion_port.hosts.page import drive_zip
from psion_port.log import joining, pages
from psion_port.log.book import Book, read_book
from psion_port.log.entry import Entry
from psion_port.shell import settings
from psion_port.shell.shell import Shell

# Each file to change, with the function that gives its new value. They are worked out only as they are made.
Changes = Iterator[tuple[Format[Any], Callable[[Any], Any]]]


class Row(NamedTuple):
    """A row is one thing to take or leave, as the page shows it. The fields are those of an `Offer`."""

    heading: str
    title: str
    mine: str
    theirs: str
    preset: bool


class ZipLoading:
    def __init__(self, shell: Shell, data: bytes) -> None:
        """Reads a zip, or raises `Refused`. Nothing is changed until `load`."""
        self._drive, self._warn = shell.machine.drive, shell.notices.warn
        self._apps = {name: [app.load() for app in each.entries] for name, each in shell.programs.items()}
        self.arrivals = drive_zip.unpack(data, self._format_of)
        self.offered: list[tuple[Row, Changes]] = []
        for program, apps in self._apps.items():
            for form, value, _ in self.arrivals:
                if not form.goes_with and any(app.format_of(form.name) for app in apps):
                    self._offer_file(program, form, value)
            self._offer_log(program)
        for form, value, _ in self.arrivals:
            if form is settings.FORMAT:
                self._offer_file("the Psion", form, value)

    def load(self, chosen: Collection[Row]) -> None:
        """Makes all the changes of these rows, or raises `Refused` and makes none."""
        before, written = drive_zip.copy_of(self._drive).files, list[str]()
        for form, change in (each for row, changes in self.offered if row in chosen for each in changes):
            if trouble := change_file(self._drive, form, self._warn, change):
                # Putting the last back first gives each file the room that it had.
                for name in reversed(written):
                    if name in before:
                        self._drive.write(name, before[name])
                    else:
                        self._drive.delete(name)
                raise Refused(f"Cannot load that zip: {trouble}.")
            written.append(form.name)

    def _format_of(self, name: str) -> Format[Any] | None:
        if name == settings.FORMAT.name:
            return settings.FORMAT
        forms = (app.format_of(name) for apps in self._apps.values() for app in apps)
        return pages.format_of(name) or next(filter(None, forms), None)

    def _offer_file(self, heading: str, form: Format[Any], value: Any) -> None:
        for offer in form.offers(form.peek(self._drive), value):
            # The defaults that stand in for a file that was never written are not the player's.
            mine = offer.mine if self._drive.exists(form.name) else ""
            row = Row(heading, offer.title, mine, offer.theirs, offer.harmless or not mine)
            self.offered.append((row, self._file_changes(form, offer)))

    def _file_changes(self, form: Format[Any], offer: Offer[Any]) -> Changes:
        for companion, value, _ in self.arrivals:
            if companion.goes_with == form.name:
                for each in companion.offers(companion.peek(self._drive), value):
                    yield companion, each.apply
        yield form, offer.apply

    def _offer_log(self, program: str) -> None:
        log = [page for form, page, _ in self.arrivals if getattr(form, "kind", None) == program]
        if log:
            book = finish(read_book(self._drive, program, self._warn))
            if games := joining.new_games(book, (entry for page in log for entry in page.entries)):
                row = Row(program, "", "", f"{counted(len(games), 'game')} in the log", preset=True)
                self.offered.append((row, self._log_changes(program, book, games)))

    def _log_changes(self, program: str, book: Book, games: list[Entry]) -> Changes:
        scores = {day: n for app in self._apps[program] for day, n in app.daily_scores(self._drive).items()}
        tries = joining.with_one_try_a_day(book, games, lambda day, score: scores.get(day, score) == score)
        for form, entries in joining.onto_pages(tries):
            yield form, partial(pages.Page.adding, entries=entries)
