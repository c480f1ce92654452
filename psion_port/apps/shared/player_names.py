"""Finds the players whom a typed line names, whatever its case, accents and quotes."""

import re
import unicodedata

from psion_port.games import Refused
from psion_port.games.game import AnyGame
from psion_port.machine.charset import fit_name
from psion_port.shell.typed_words import plain

# Anything shorter could be a key or a word that only happens to start a name.
_SHORTEST_START = 3


def readings(game: AnyGame, line: str) -> list[tuple[int, str]]:
    """Returns each seat whose name the line starts with, and the rest of the line. Short names come first.

    Failing that, the first word may be the start of just one name, as "computer" is of COMPUTER 1.
    """
    words = line.split()
    found = [
        (seat, " ".join(words[count:]))
        for count in range(1, len(words) + 1)
        for seat in _seats_called(game, " ".join(words[:count]))
    ]
    start = _folded(words[0]) if words else ""
    if found or len(start) < _SHORTEST_START:
        return found
    seats = [seat for seat, player in enumerate(game.players) if _folded(player.name).startswith(start)]
    return [(seats[0], " ".join(words[1:]))] if len(seats) == 1 else []


def seat_named(game: AnyGame, name: str) -> int:
    for seat, rest in readings(game, name):
        if not rest:
            return seat
    raise nobody_called(game, name)


def nobody_called(game: AnyGame, name: str) -> Refused:
    names = ", ".join(player.name for player in game.players)
    return Refused(f"Nobody here is called {name!r}. The players are {names}")


def _seats_called(game: AnyGame, typed: str) -> list[int]:
    """Returns the seat with just this name or, where there is none, those whose names look like it."""
    names = [player.name for player in game.players]
    exact = [seat for seat, name in enumerate(names) if name.upper() == typed.upper()]
    return exact or [seat for seat, name in enumerate(names) if _folded(name) == _folded(typed)]


def _folded(name: str) -> str:
    bare = re.sub("['’]s$|[\"“”]", "", name, flags=re.IGNORECASE)
    letters = unicodedata.normalize("NFD", fit_name(bare, len(bare) * 2))
    return plain("".join(letter for letter in letters if not unicodedata.combining(letter)))
