"""Games and logs to study, and a machine whose calendar can be moved on."""

import time
from datetime import date, timedelta
from functools import cache

from psion_port.games.farkle import computer as farkle_computer
from psion_port.games.farkle import game as farkle
from psion_port.games.farkle import rules as farkle_rules
from psion_port.games.kinds import kind_of
from psion_port.games.record import Record
from psion_port.games.review import review_game
from psion_port.games.seats import Level, seat
from psion_port.games.slices import finish
from psion_port.games.yahtzee import computer as yahtzee_computer
from psion_port.games.yahtzee import game as yahtzee
from psion_port.games.yahtzee import rules as yahtzee_rules
from psion_port.log import pages
from psion_port.log.book import read_book
from psion_port.log.entry import Entry
from psion_port.machine.dice import DiceCup
from psion_port.shell import settings
from psion_port.shell.events import Start
from tests.rig import MORNING, Rig, registered_drive

TODAY = date(*MORNING[:3])


@cache
def played(kind, seed=1, names="", rules="original", level=Level.EASY, limit=4000):
    """The record of a whole game, in which everyone plays as COMPUTER does at this level."""
    throw = DiceCup(seed).throw
    if kind == "yahtzee":
        players = seat((names or "Player 1").split(","))
        game, decide = (
            yahtzee.Game.start(throw, players, yahtzee_rules.RULE_SETS[rules]),
            yahtzee_computer.decide,
        )
    else:
        players = seat((names or "Ann,computer").split(","))
        game, decide = (
            farkle.Game.start(players, limit, farkle_rules.RULE_SETS[rules]),
            farkle_computer.decide,
        )
    while not game.over:
        game = game.play(decide(game, level), throw)
    return Record(game, level=level)


@cache
def _judged(text):
    game = Record.from_text(text).game
    return finish(review_game(kind_of(game), game))


def entry_for(record, days_ago=0, stamp=1):
    entry = Entry.of(record, TODAY - timedelta(days_ago), stamp)
    return entry.judged_by(_judged(record.to_text()))


def logging_drive(kind="yahtzee", entries=()):
    """Registered, with the log on. The entries fill pages as they would have in play."""
    drive = registered_drive()
    drive.write(settings.FORMAT.name, settings.FORMAT.encode(settings.Settings(log=True, log_chosen=True)))
    fill(drive, kind, entries)
    return drive


def fill(drive, kind, entries):
    page, size = [], 0
    for number, entry in enumerate(entries):
        page.append(entry)
        size += len(pages.pack(entry))
        if size >= pages.FULL_BYTES:
            name = f"{kind}-{number:08x}.log"
            drive.write(name, pages.format_of(name).encode(pages.Page(tuple(page))))
            page, size = [], 0
    if page:
        drive.write(f"{kind}.log", pages.OPEN_PAGES[kind].encode(pages.Page(tuple(page))))


def logged(drive, kind="yahtzee", warn=print):
    return tuple(finish(read_book(drive, kind, warn)))


def study(kind="yahtzee", records=(), drive=None):
    """Opens Study on a log that has one record to a day, up to today."""
    entries = [entry_for(each, len(records) - place, place) for place, each in enumerate(records, 1)]
    return Rig(kind, drive=drive or (logging_drive(kind, entries) if records else None), entry="study")


def ask_with_open_boxes(letters, keys):
    """Asks about a Yahtzee card whose other boxes hold the least that they can."""
    least = {box: "5" if box == "m" else "0" for box in "abcdefghijklm" if box not in letters}
    return (
        study().press("a " + " ".join(f"{box} {points} enter" for box, points in least.items())).press(keys)
    )


def reviewing(record):
    return Rig(record.game.kind, entry="study", record=record.to_text())


def on_day(days, drive, kind="yahtzee", entry="daily", **options):
    """A new run, that many days from today."""
    rig = Rig(drive=drive)
    rig.machine.clock.calendar = lambda: time.struct_time((TODAY + timedelta(days)).timetuple())
    return rig.post(Start(kind, entry, **options)).dismiss()
