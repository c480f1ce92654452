"""From the names that were typed to the players at the table."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import count
from typing import NamedTuple

from psion_port.machine.charset import fit_name

NAME_LENGTH = 12
COMPUTER = "COMPUTER"


class Player(NamedTuple):
    name: str
    computer: bool = False


class Level(IntEnum):
    """A level is how well COMPUTER plays."""

    EASY = 0
    GOOD = 1
    PERFECT = 2


def is_computer(name: str) -> bool:
    return re.fullmatch(f"{COMPUTER}( ?[0-9]+)?", name.upper()) is not None


def seat_name(typed: str, seat: int) -> str:
    return fit_name(typed, NAME_LENGTH) or f"Player {seat + 1}"


def seat(names: Sequence[str]) -> tuple[Player, ...]:
    """Returns the players. Every computer gets a number, and so does a name that is already at the table."""
    players: list[Player] = []
    for name in names:
        taken = {COMPUTER, *(player.name.upper() for player in players)}
        computer = is_computer(name)
        if name.upper() in taken:
            stem = COMPUTER if computer else name
            numbered = (_numbered(stem, number) for number in count(1 if computer else 2))
            name = next(candidate for candidate in numbered if candidate.upper() not in taken)
        players.append(Player(name.upper() if computer else name, computer))
    return tuple(players)


def unnamed_players(count: int) -> tuple[Player, ...]:
    return tuple(Player(seat_name("", seat)) for seat in range(count))


def _numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: NAME_LENGTH - len(suffix)].rstrip() + suffix
