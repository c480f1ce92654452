"""The habits on a page of progress. They are worked out from the logged records, the newest game first."""

from typing import Generic

from psion_port.apps.study.deck import Source
from psion_port.games import habits
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.games.habits import Mistake, Weakness
from psion_port.games.kind import GameKind
from psion_port.games.reason import Habit
from psion_port.games.record import Record
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.log.book import Book
from psion_port.log.entry import Entry
from psion_port.log.totals import WITHOUT_LOSS, Group, Sums, group_of

GAMES = 20
LISTED = 3
# The list is shown again after each batch, since twenty long games of Farkle take about a second.
_GAMES_A_BATCH = 5
_ENTRIES_A_SLICE = 50
# A mistake is worth playing again if it is at least this grave.
_LEAST_DRILLED = 0.25


class HabitList(Generic[G, M, R]):
    """The list holds one group's habits, as far as they have been worked out."""

    def __init__(self, kind: GameKind[G, M, R], book: Book, group: Group, sums: Sums) -> None:
        self._kind, self._book, self._group, self.sums = kind, book, group, sums
        # The log is searched backwards from here.
        self._place = book.stamps.index(sums.last_stamp)
        self._left = min(sums.games, GAMES)
        # Each game's mistakes by its stamp, newest first.
        self._mistakes: dict[int, list[Mistake]] = {}
        self.newest: G | None = None
        self.costliest: list[Weakness] = []
        # This says why there can be no habits.
        self.trouble = ""

    @property
    def games(self) -> int:
        return len(self._mistakes)

    @property
    def is_whole(self) -> bool:
        return not self._left or self._place < 0 or bool(self.trouble)

    def work(self) -> Slices[None]:
        """Judges a few more games. It may be dropped at any point."""
        enough = self.games + _GAMES_A_BATCH
        while not self.is_whole and self.games < enough:
            entry = self._book[self._place]
            seats = [seat for seat, each in enumerate(entry.players) if group_of(entry, each) == self._group]
            if seats:
                yield from self._judge(entry, seats[0])
                self._left -= 1
            self._place -= 1
            if self._place % _ENTRIES_A_SLICE == 0:
                yield
        self.costliest = habits.weaknesses([*reversed(self._mistakes.values())], self._kind.costly)[:LISTED]
        if self._group.sort in WITHOUT_LOSS:
            # A trend would only show how many moves were typed in.
            self.costliest = [each._replace(trend="") for each in self.costliest]

    def drills(self, habit: Habit) -> list[Source]:
        """Returns the player's own mistakes of one kind, the worst first."""
        found = [
            (mistake.gravity, Source(False, stamp, mistake.steps))
            for stamp, mistakes in self._mistakes.items()
            for mistake in mistakes
            if mistake.habit == habit and mistake.gravity >= _LEAST_DRILLED
        ]
        return [source for _, source in sorted(found, reverse=True)]

    def _judge(self, entry: Entry, seat: int) -> Slices[None]:
        try:
            game = Record.from_text(entry.record).game
            if self._kind.owns(game):
                self.newest = self.newest or game
                yield
                self._mistakes[entry.stamp] = yield from habits.mistakes(self._kind, game, seat)
        except RecordError:
            # The log has already told of the damage.
            return
        except SolutionError as error:
            self.trouble = f"{error}."
