"""The list of games. Each one's code is loaded when it is first wanted, which keeps start-up short."""

from functools import cache
from importlib import import_module

from psion_port.games.game import AnyGame
from psion_port.games.kind import UnknownKind

# Each is a folder here, whose `kind.py` has a `KIND`. Records hold places in this, so add at the end.
NAMES = ("yahtzee", "farkle")


@cache
def named(name: str) -> UnknownKind:
    kind: UnknownKind = import_module(f"{__package__}.{name}.kind").KIND
    return kind


def kind_of(game: AnyGame) -> UnknownKind:
    return named(game.kind)
