"""The programs. A new one is a folder here and a line below."""

from psion_port.apps import farkle, system, yahtzee

PROGRAMS = (
    system.PROGRAM,
    yahtzee.PROGRAM,
    farkle.PROGRAM,
)
