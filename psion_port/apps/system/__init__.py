"""The System screen and the settings of the machine."""

from psion_port.shell.programs import Entry, Program

PROGRAM = Program("system", (Entry("system", f"{__name__}.app:System"),))
