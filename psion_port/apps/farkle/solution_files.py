"""The solutions that `psion-port solve --house` keeps on a drive, each named by its rules' checksum."""

import re
from dataclasses import dataclass

from psion_port.files.bits import Damaged
from psion_port.files.format import Format
from psion_port.files.offers import Offer
from psion_port.games.farkle import solutions
from psion_port.games.farkle.rules import Rules
from psion_port.games.solution import SolutionError, rules_checksum
from psion_port.machine.drive import Drive

_NAME = re.compile(r"farkle-([0-9a-f]{8})\.sol")
_MOST_BYTES = 65_536
_WHAT = "the coach's solution for a set of house rules"


@dataclass(frozen=True, kw_only=True)
class SolutionFormat(Format[bytes]):
    """The value is the file's own bytes, which docs/file-formats.md lays out."""

    checksum: int

    def encode(self, value: bytes) -> bytes:
        return value

    def decode(self, data: bytes) -> bytes:
        try:
            solutions.checked(self.checksum, data)
        except SolutionError as error:
            raise Damaged from error
        return data


def format_for(rules: Rules) -> SolutionFormat:
    return _format(rules_checksum(rules))


def format_of(name: str) -> SolutionFormat | None:
    """Returns the format of the file with this name, or None if that is not a solution's name."""
    return _format(int(match[1], 16)) if (match := _NAME.fullmatch(name)) else None


def _format(checksum: int) -> SolutionFormat:
    return SolutionFormat(
        name=f"farkle-{checksum:08x}.sol",
        magic=b"",
        most_bytes=_MOST_BYTES,
        blank=b"",
        # Two sound solutions for the same rules hold the same values, so one never replaces another.
        offers=lambda here, arriving: [Offer(lambda _: arriving, _WHAT)] if arriving and not here else [],
        dispensable=True,
        checksum=checksum,
    )


def adopt(drive: Drive, form: SolutionFormat) -> str:
    """Gives the coach the solution in this file, if it is there. Returns any trouble, as a message."""
    name = form.name
    if solutions.is_adopted(form.checksum):
        return ""
    try:
        if (content := drive.read(name, _MOST_BYTES + 1)) is not None:
            solutions.adopt(form.checksum, content)
    except SolutionError as error:
        return f"{error} ({name}), so it will estimate"
    except OSError:
        return f"The coach cannot read {name}, so it will estimate"
    return ""


def adopt_all(drive: Drive) -> list[str]:
    """Gives the coach every solution on a drive. Returns a message for each one that is of no use."""
    try:
        names = drive.names()
    except OSError:
        # Whatever else reads this drive will say what is wrong with it.
        return []
    troubles = [adopt(drive, form) for form in map(format_of, names) if form]
    return [trouble for trouble in troubles if trouble]
