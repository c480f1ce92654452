"""The move that gives the best chance of winning."""

from collections.abc import Iterator
from typing import NamedTuple

from psion_port.apps.farkle.game import Game
from psion_port.apps.farkle.rules import Kept
from psion_port.apps.tables import TableError


class Advice(NamedTuple):
    kept: Kept
    move: str
    risk: float
    win: float | None


def advise(game: Game) -> Advice:
    raise TableError("The coach's table is missing")


def think(game: Game) -> Iterator[None]:
    yield
    advise(game)
