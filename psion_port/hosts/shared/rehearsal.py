"""Runs the programs once on a machine that nobody sees, so that no frame has to wait for their first use."""

from collections.abc import Iterator

from psion_port.apps import PROGRAMS
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import MemoryDrive
from psion_port.machine.machine import Machine
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell


def openings(first: str = "") -> Iterator[None]:
    """Loads each program and draws its first screen, with a pause after each."""
    for program in sorted(PROGRAMS, key=lambda program: program.name != first):
        Shell(Machine(MemoryDrive(), DiceCup()), PROGRAMS, Start(program.name)).redraw()
        yield
