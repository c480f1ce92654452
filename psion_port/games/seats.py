"""From the names that were typed to the players at the table."""

from collections.abc import Sequence
from itertools import count

from psion_port.games.farkle.game import Player
from psion_port.machine.charset import fit_name

NAME_LENGTH = 12
COMPUTER = "COMPUTER"


def is_computer(name: str) -> bool:
    return name.upper() == COMPUTER


def seat_name(typed: str, seat: int) -> str:
    return fit_name(typed, NAME_LENGTH) or f"Player {seat + 1}"


def seat(names: Sequence[str]) -> tuple[Player, ...]:
    """Every computer gets a number, and so does a name that is already at the table."""
    players: list[Player] = []
    for name in names:
        taken = {player.name.upper() for player in players}
        computer = is_computer(name)
        if computer or name.upper() in taken:
            stem = COMPUTER if computer else name
            numbered = (_numbered(stem, number) for number in count(1 if computer else 2))
            name = next(candidate for candidate in numbered if candidate.upper() not in taken)
        players.append(Player(name, computer))
    return tuple(players)


def _numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: NAME_LENGTH - len(suffix)].rstrip() + suffix
