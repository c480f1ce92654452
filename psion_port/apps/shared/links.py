"""Hands a game's link to the page, which knows its own address."""

from psion_port.games import Refused
from psion_port.games.record import Record
from psion_port.shell.services import Services


def copy(shell: Services, record: Record, line: str = "") -> None:
    if shell.copy is None:
        raise Refused("Only the web page has links. Here, psion-port log lists each game's record")
    shell.copy(line, record.to_text())
    shell.notices.inform("Result and link copied" if line else "Link copied")
