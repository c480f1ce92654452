"""Works out what a zip would change on the drive, and makes the changes that the player allows.

The law is that an older copy of this drive, or the same zip again, changes nothing, and that nothing of the
player's goes without their say.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from psion_port.apps.yahtzee.daily import save as daily
from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.files.offers import Offer, accept, counted
from psion_port.files.savefile import change_file
from psion_port.games import Refused
from psion_port.games.slices import finish
from psion_port.hosts.page import own_copies
from psion_port.hosts.page.drive_zip import Arrival
from psion_port.log import joining, pages
from psion_port.log.book import read_book
from psion_port.log.entry import Entry
from psion_port.log.pages import Warn
from psion_port.machine.drive import Drive, NotAFile


class Answer(StrEnum):
    """An answer is what the player has said about one program."""

    SKIP = "skip"
    KEEP = "keep"
    REPLACE = "replace"


class Listing(NamedTuple):
    """A listing tells what loading could change, in a player's words."""

    added: list[str]
    replaced: list[str]
    pushed_out: list[str]
    notes: list[str]

    @property
    def has_losses(self) -> bool:
        return bool(self.replaced or self.pushed_out)


class Plan:
    """A plan holds all that a zip has to give one program."""

    def __init__(self, drive: Drive, program: str, arrivals: Sequence[Arrival], warn: Warn) -> None:
        self._drive, self._program, self._warn = drive, program, warn
        self._pages = [each for each in arrivals if isinstance(each.form, pages.PageFormat)]
        files = [each for each in arrivals if not isinstance(each.form, pages.PageFormat)]
        self._companions = [each for each in files if each.form.goes_with]
        self._files = [(each, self._offers(each)) for each in files if not each.form.goes_with]
        self._games: list[Entry] = []
        if self._pages:
            self._book = finish(read_book(drive, program, warn))
            arriving = (entry for page in self._pages for entry in page.value.entries)
            self._games = joining.new_games(self._book, arriving)

    @property
    def listing(self) -> Listing:
        listing = Listing([], [], [], [])
        for _, offers in self._files:
            for offer in offers:
                if not offer.loses:
                    listing.added.append(offer.gains.replace("the zip's ", "the "))
                else:
                    heading = listing.pushed_out if offer.pushes_out else listing.replaced
                    heading.append(f"{offer.loses}, by {offer.gains}")
        if self._games:
            listing.added.append(f"{counted(len(self._games), 'game')} in the log")
        if any(page.salvaged for page in self._pages):
            listing.notes.append("Part of that zip's log is damaged or cut off, and those games are missing.")
        if any(arrival.salvaged for arrival, _ in self._files):
            listing.notes.append("A solution for house rules in that zip is damaged, and is left out.")
        return listing

    def changes(self, answer: Answer) -> Iterator[tuple[Format[Any], Callable[[Any], Any]]]:
        """Yields each file to change, with its change. Each must be made before the next is asked for."""
        if answer == Answer.SKIP:
            return
        for arrival, offers in self._files:
            if allowed := [offer for offer in offers if answer == Answer.REPLACE or not offer.loses]:
                for companion in self._companions:
                    if companion.form.goes_with == arrival.form.name:
                        yield companion.form, partial(accept, offers=self._offers(companion))
                yield arrival.form, partial(accept, offers=allowed)
        if self._games:
            may_count = daily.FORMAT.peek(self._drive).may_count
            arriving = joining.with_one_try_a_day(self._book, self._games, may_count)
            for form, games in joining.onto_pages(arriving):
                yield form, partial(pages.Page.adding, entries=games)

    def taken_whole(self, answer: Answer) -> list[Arrival]:
        if answer == Answer.SKIP:
            return []
        declined = self.with_losses() if answer == Answer.KEEP else []
        return self._pages + [arrival for arrival, _ in self._files if arrival.form.name not in declined]

    def with_losses(self) -> list[str]:
        """Returns the names of the files in which something could be replaced or pushed out."""
        return [arrival.form.name for arrival, offers in self._files if any(offer.loses for offer in offers)]

    def _offers(self, arrival: Arrival) -> list[Offer[Any]]:
        offers = arrival.form.offers(arrival.form.peek(self._drive), arrival.value)
        if self._drive.exists(arrival.form.name):
            return offers
        # The defaults that stand in for a file that was never written are nobody's.
        return [offer._replace(loses="") for offer in offers]


def plan(drive: Drive, arrivals: Sequence[Arrival], warn: Warn) -> dict[str, Plan]:
    """Returns a plan for each program that the zip has anything to give or to tell. It changes nothing."""
    known, names = set(own_copies.FORMAT.peek(drive)), drive.names()
    by_program: dict[str, list[Arrival]] = {}
    for arrival in arrivals:
        is_own = own_copies.Print.of(arrival.form.name, arrival.data) in known
        if not is_own or arrival.form.goes_with or _may_be_lost(drive, arrival.form, names):
            by_program.setdefault(arrival.program, []).append(arrival)
    plans = {program: Plan(drive, program, files, warn) for program, files in by_program.items()}
    return {program: each for program, each in plans.items() if any(each.listing)}


def load(drive: Drive, plans: Mapping[str, Plan], answers: Mapping[str, Answer], warn: Warn) -> bool:
    """Makes every change that the answers allow, or none. Says whether there was any."""
    before: dict[str, bytes | None] = {}
    whole, replaced = list[Arrival](), list[str]()
    for program, each in plans.items():
        answer = answers.get(program, Answer.KEEP)
        for form, change in each.changes(answer):
            old = _bytes_of(drive, form)
            if trouble := change_file(drive, form, warn, change):
                _put_back(drive, before)
                raise Refused(f"Cannot load that zip: {trouble}.")
            before.setdefault(form.name, old)
        whole += each.taken_whole(answer)
        replaced += each.with_losses() if answer == Answer.REPLACE else []
    if before:
        own_copies.remember(drive, {arrival.form.name: arrival.data for arrival in whole}, replaced)
    return bool(before)


def _may_be_lost(drive: Drive, form: Format[Any], names: Sequence[str]) -> bool:
    """Says whether the drive may have lost what it once had in a file, which its own copy can restore."""
    if isinstance(form, pages.PageFormat):
        return any(".log.bad" in name for name in names) or not any(map(pages.format_of, names))
    try:
        form.decode(_bytes_of(drive, form) or b"")
    except (Damaged, NewerFormat):
        return True
    return f"{form.name}.bad" in names


def _bytes_of(drive: Drive, form: Format[Any]) -> bytes | None:
    try:
        return drive.read(form.name, form.most_bytes)
    except NotAFile:
        return None


def _put_back(drive: Drive, files: dict[str, bytes | None]) -> None:
    """Undoes the writes last first, so that each has the room that it had."""
    for name, data in reversed(files.items()):
        if data is None:
            drive.delete(name)
        else:
            drive.write(name, data)
