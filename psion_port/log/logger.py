"""Makes the log agree with the saved games, and judges the games that are new to it."""

from contextlib import suppress

from psion_port.files.savefile import SaveFile
from psion_port.files.saves import Saves
from psion_port.games import Refused
from psion_port.games.codec import RecordError
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import review_game
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.log import pages, updates
from psion_port.log.book import Book, read_book
from psion_port.log.entry import Entry
from psion_port.log.pages import Page, Warn
from psion_port.log.updates import Update, Updates
from psion_port.machine.clock import NEVER
from psion_port.machine.drive import Drive

# A finished game that an app can still undo or correct is looked for among this many of the newest.
_LOOKED_BACK = 200


class Logger:
    def __init__(self, kind: str, drive: Drive, saves: Saves, warn: Warn) -> None:
        self._kind, self._drive, self._saves, self._warn = kind, drive, saves, warn
        self._updates = saves.open(updates.FORMATS[kind])

    @property
    def page(self) -> SaveFile[Page]:
        return self._saves.open(pages.OPEN_PAGES[self._kind])

    def catch_up(self) -> Slices[None]:
        """Makes the updates that are due, judges new games, and puts the open page away if it is full.

        It may be dropped at any point, and run again.
        """
        yield from self._make_updates()
        yield from self._judge_new_games()
        # A browser's tabs have no lock, so another tab may have written over the page meanwhile.
        made = yield from self._make_updates()
        yield from self._judge_new_games()
        self._saves.write()
        if self._saves.due == NEVER and not self.page.trouble:
            self._updates.value = tuple(update for update in self._updates.value if update not in made)
        if self.page.value.full:
            pages.put_away(self._drive, self.page, self._warn)

    def _make_updates(self) -> Slices[Updates]:
        """Returns the updates that the log now has."""
        book = Book()
        # A game that was over before may have been put away with its page.
        if any(update.was_over for update in self._updates.value):
            book = yield from read_book(self._drive, self._kind, self._warn, self.page.value)
        due: list[Update] = []
        for update in self._updates.value:
            due.append(update if update.stamp else _with_stamp(update, due, book))
        self._updates.value = tuple(due)
        # The stamps are saved first, so that a second try cannot pick an earlier game with the same record.
        self._saves.write()
        try:
            for update in {update.stamp: update for update in due if update.stamp}.values():
                self._make(update, book)
        except Refused as refusal:
            self._warn(str(refusal))
            return ()
        self._saves.write()
        return tuple(due)

    def _make(self, update: Update, book: Book) -> None:
        """Leaves the log with the wanted record under the update's stamp, and with no other there."""
        logged = [*self.page.value.entries, *book.latest(_LOOKED_BACK)]
        versions = {entry for entry in logged if entry.stamp == update.stamp}
        if update.wanted and all(entry.record != update.wanted for entry in versions):
            with suppress(RecordError):
                entry = Entry.of(Record.from_text(update.wanted), update.day, update.stamp)
                self.page.value = self.page.value.adding([entry])
        for entry in versions:
            if entry.record != update.wanted:
                pages.delete(self._drive, self.page, book.full_pages_with(entry), entry, self._warn)

    def _judge_new_games(self) -> Slices[None]:
        for entry in self.page.value.entries:
            if entry.judged:
                continue
            # A game that cannot be judged is still kept.
            with suppress(RecordError, SolutionError):
                game = Record.from_text(entry.record).game
                review = yield from review_game(kind_of(game), game)
                if entry in self.page.value.entries:
                    self.page.value = self.page.value.adding([entry.judged_by(review)])


def _with_stamp(update: Update, earlier: list[Update], book: Book) -> Update:
    """Returns an update to a finished game with the stamp and day of its entry, if the game was logged."""
    for other in reversed(earlier):
        if (other.app, other.wanted) == (update.app, update.before):
            return update._replace(stamp=other.stamp, day=other.day)
    for entry in book.latest(_LOOKED_BACK):
        if entry.record == update.before:
            return update._replace(stamp=entry.stamp, day=entry.day)
    return update
