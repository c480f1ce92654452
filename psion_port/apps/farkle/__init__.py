"""Farkle 2.0, and its extras."""

from psion_port.shell.programs import Entry, Program

PROGRAM = Program(
    "farkle",
    (
        Entry("farkle", f"{__name__}.app:Farkle", "farkle.ini"),
        Entry("study", "psion_port.apps.study.farkle:FarkleStudy"),
    ),
)
