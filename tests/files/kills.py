"""Kills a process in mid-save, again and again: `python -m tests.files.kills NAME FOLDER KILLS < SAMPLE`.

It is a program of its own because forking a whole pytest takes several times as long.
"""

import gc
import os
import signal
import sys
import time
from functools import cache, partial
from pathlib import Path
from random import Random

from psion_port.files.savefile import SaveFile
from psion_port.games.slices import finish
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.log import pages
from psion_port.log.book import read_book
from tests.files.formats import FORMATS

name, root = sys.argv[1], Path(sys.argv[2])
form = FORMATS[name]
sample = form.decode(sys.stdin.buffer.read())
random = Random(1)


def start(folder):
    """Returns what the next run of the program would have."""
    file = SaveFile(FolderDrive(folder), form, sys.exit)
    file.sync()
    return file


def kill_while(save, timed=0):
    """Returns the number of the last save that is known to have ended.

    The kill comes 2 ms at most after the first save or, if more are timed, as long again as they took.
    """
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            for number in range(10_000):
                save(number)
                os.write(writer, b".")
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader, "rb", buffering=0) as progress:
        assert progress.read(1)
        began = time.perf_counter()
        assert all(progress.read(1) for _ in range(timed))
        time.sleep(random.random() * max(time.perf_counter() - began, 0.002))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        return timed + len(progress.read())


@cache
def numbered(number):
    """A state from which the number of the save can be told."""
    if name == "system.ini":
        return form.blank._replace(contrast=number % 16, key_clicks=number // 16 % 3, beeps=number // 48 % 3)
    if name == "yahtzee.tbl":
        return sample._replace(seating=sample.seating._replace(names=(str(number),)))
    return sample._replace(owner=str(number))


def save_state(file, number):
    file.value = numbered(number)
    file.sync()


def kill_a_game():
    strays, file = 0, start(root)
    for _ in range(int(sys.argv[3])):
        last = kill_while(partial(save_state, file))
        strays += len(os.listdir(root / "OPD")) > 1
        file = start(root)
        assert file.value in (numbered(last), numbered(last + 1))
        assert os.listdir(root / "OPD") == [name]
    assert strays, "no kill fell within a write"


def log_game(file, drive, number):
    """Every game fills the page."""
    file.value = file.value.adding([sample.entries[0]._replace(stamp=number)])
    file.sync()
    pages.put_away(drive, file, sys.exit)
    file.sync()


def kill_the_log():
    half_put_away = 0
    for folder in (root / str(run) for run in range(int(sys.argv[3]))):
        last = kill_while(partial(log_game, start(folder), FolderDrive(folder)), timed=1)
        drive = FolderDrive(folder)
        book = finish(read_book(drive, "yahtzee", sys.exit))
        assert book.stamps in (tuple(range(last + 1)), tuple(range(last + 2)))
        half_put_away += any(map(book.full_pages_with, form.peek(drive).entries))
    assert half_put_away, "no kill fell between a page's copying and its emptying"


# A collection in a child would copy all of the parent's memory.
gc.freeze()
if name == "yahtzee.log":
    kill_the_log()
else:
    kill_a_game()
