"""Farkle 2.0, and its extras."""

from psion_port.shell.programs import AppEntry, Program

PROGRAM = Program(
    "farkle",
    (
        AppEntry("farkle", f"{__name__}.app:Farkle", "farkle.ini"),
        AppEntry("study", f"{__name__}.study.app:FarkleStudy"),
    ),
    rehearsal="enter enter enter enter enter diamond enter enter",
    hot_key="psion-f",
)
