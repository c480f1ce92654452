"""Kills a process in mid-save 1,000 times: `python -m tests.files.kills NAME FOLDER < SAMPLE`.

It is a program of its own because forking a whole pytest takes several times as long.
"""

import os
import signal
import sys
import time
from functools import cache
from pathlib import Path
from random import Random

from psion_port.apps import PROGRAMS
from psion_port.files.savefile import SaveFile
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.shell.programs import formats

name, root = sys.argv[1], Path(sys.argv[2])
form = next(each for each in formats(PROGRAMS) if each.name == name)
sample = form.decode(sys.stdin.buffer.read())


@cache
def numbered(number):
    """A state from which the number of the save can be told."""
    if name == "system.ini":
        return form.blank._replace(contrast=number % 16, key_clicks=number // 16 % 3, beeps=number // 48 % 3)
    if name == "yahtzee.tbl":
        return sample._replace(seating=sample.seating._replace(names=(str(number),)))
    return sample._replace(owner=str(number))


def save_until_killed(progress):
    try:
        file = SaveFile(FolderDrive(root), form, print)
        file.sync()
        for number in range(10_000):
            file.value = numbered(number)
            file.sync()
            os.write(progress, b".")
    finally:
        os._exit(1)


random, strays = Random(1), 0
for _ in range(1000):
    reader, writer = os.pipe()
    if not (child := os.fork()):
        save_until_killed(writer)
    os.close(writer)
    with open(reader, "rb", buffering=0) as progress:
        assert progress.read(1)
        time.sleep(random.random() * 0.002)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        last = len(progress.read())
    strays += len(os.listdir(root / "OPD")) > 1
    assert form.peek(FolderDrive(root)) in (numbered(last), numbered(last + 1))
    assert os.listdir(root / "OPD") == [name]
assert strays, "no kill fell within a write"
