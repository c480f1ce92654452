"""Who sits at a game's table and how they play, as that is remembered from one game to the next."""

from collections.abc import Sequence
from typing import NamedTuple

from psion_port.files.bits import BitReader, BitWriter, require
from psion_port.games import seats
from psion_port.games.seats import Level


class Seating(NamedTuple):
    """A seating holds the choices of the last set-up, from which the next one starts."""

    names: tuple[str, ...] = ("Player 1", "Player 2")
    level: Level = Level.EASY
    rules: str = "original"
    # The points to win, in a game that has a limit.
    limit: int = 0

    @property
    def has_computer(self) -> bool:
        return any(map(seats.is_computer, self.names))


def write_names(writer: BitWriter, names: Sequence[str]) -> None:
    writer.number(8, len(names))
    for name in names:
        writer.name(seats.NAME_LENGTH, name)


def read_names(reader: BitReader, counts: range) -> tuple[str, ...]:
    names = tuple(reader.name(seats.NAME_LENGTH) for _ in range(reader.number(8)))
    require(len(names) in counts and all(names))
    return names


def limit_for(limit: int, limits: Sequence[int]) -> int:
    """Returns this limit if the rules allow it, or else the next one up."""
    return next((each for each in limits if each >= limit), limit)
