"""Runs the programs on a machine that nobody sees, so that no frame has to wait for their first use.

That is when code is loaded and glyphs are made. A browser also compiles each part of Python as it is reached.
"""

from contextlib import suppress

from psion_port.apps import PROGRAMS
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import Drive, MemoryDrive
from psion_port.machine.keys import Key
from psion_port.machine.machine import Machine
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell

# This is too long for a double press.
_SECONDS_A_KEY = 1


def draw_first_screen(name: str, drive: Drive) -> None:
    """Loads all that the program of that name needs to open on this drive, which is not changed."""
    _open(name).redraw()
    if name == Start().program:
        # The System screen asks each app that has a file whether its game is under way.
        with suppress(OSError):
            for entry in (entry for program in PROGRAMS for entry in program.entries):
                if entry.file and drive.exists(entry.file):
                    entry.load()


def play(name: str) -> None:
    """Plays the few keys that the program of that name has for this purpose."""
    shell = _open(name)
    shell.step(0)
    for chord in shell.programs[name].rehearsal.split():
        shell.post(Key.from_chord(chord))
        shell.step(_SECONDS_A_KEY)


def _open(program: str) -> Shell:
    return Shell(Machine(MemoryDrive(), DiceCup(0)), PROGRAMS, Start(program))
