"""The System screen and the settings of the machine."""

from psion_port.shell.programs import AppEntry, Program

PROGRAM = Program("system", (AppEntry("system", f"{__name__}.app:System"),))
