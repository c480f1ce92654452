"""Yahtzee 1.01, and its extras."""

from psion_port.shell.events import Start
from psion_port.shell.programs import AppEntry, Program
from psion_port.shell.settings import Settings


def _choose(start: Start, settings: Settings) -> str:
    if start.players or start.level or start.real_dice or start.rules not in ("", "original"):
        return "table"
    return "table" if settings.at_table and not start.rules else "yahtzee"


PROGRAM = Program(
    "yahtzee",
    (
        AppEntry("yahtzee", f"{__name__}.solo.app:Solo", "yahtzee.ini"),
        AppEntry("table", f"{__name__}.table.app:Table", "yahtzee.tbl"),
        AppEntry("daily", f"{__name__}.daily.app:Daily", "yahtzee.day", address="daily"),
        AppEntry("study", f"{__name__}.study.app:YahtzeeStudy"),
    ),
    _choose,
    rehearsal="enter enter diamond 1 enter m",
    hot_key="psion-y",
)
