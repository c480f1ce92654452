"""The seven things that a family may choose about Farkle, and how they are typed and stored."""

import re
from typing import Any, NamedTuple

from psion_port.files.bits import require
from psion_port.games import Refused


class House(NamedTuple):
    """The defaults are a common family game. A pattern that is worth 0 is no pattern."""

    # What three 1s score.
    ones: int = 1000
    # How four, five and six alike score: by doubling the three, at fixed prices, or as threes and singles.
    sets: str = "double"
    straight: int = 1500
    # Three pairs, or four alike and a pair.
    pairs: int = 1500
    # Threes of two different faces.
    triples: int = 0
    # What a first pass needs.
    opening: int = 500
    # Whether there is a last round.
    last: str = "yes"


Value = int | str
# `to_number` stores a value's place here, so each list may grow only at its end.
VALUES: dict[str, tuple[Value, ...]] = {
    "ones": (300, 1000),
    "sets": ("double", "fixed", "threes"),
    "straight": (0, 1000, 1500, 2000, 2500, 3000),
    "pairs": (0, 500, 750, 1000, 1500),
    "triples": (0, 2500),
    "opening": (0, 300, 350, 500, 750, 1000),
    "last": ("yes", "no"),
}
_BITS = {"ones": 1, "sets": 2, "straight": 3, "pairs": 3, "triples": 1, "opening": 3, "last": 1}
NUMBER_BITS = 16


def changed(house: House, changes: dict[str, Any]) -> House:
    """Returns the house rules with some of them replaced."""
    return house._replace(**changes)


def parse_changes(text: str) -> dict[str, Value]:
    """Reads words such as "ones=300,last=no". A wrong word is refused, with a list of the right ones."""
    # Capitals, spaces and the comma in "1,000" make no difference.
    tidy = re.sub(r"\s*=\s*", "=", re.sub(r"(?<=\d),(?=\d)", "", text.lower()))
    changes: dict[str, Value] = {}
    for word in re.findall(r"[^\s,;]+", tidy):
        key, _, typed = word.partition("=")
        if key not in VALUES:
            raise Refused(f"{key!r} is not a house rule: choose from {', '.join(VALUES)}")
        values = {str(value): value for value in VALUES[key]}
        if typed not in values:
            raise Refused(f"{key} cannot be {typed!r}: choose from {', '.join(values)}")
        if changes.setdefault(key, values[typed]) != values[typed]:
            raise Refused(f"{key} cannot be both {changes[key]} and {typed}")
    return changes


def spell(house: House) -> str:
    """Returns all seven rules in the words that `parse_changes` reads."""
    return ",".join(f"{key}={value}" for key, value in house._asdict().items())


def to_number(house: House) -> int:
    """Returns the number that stands for these rules in saves, records and drills."""
    number = 0
    for key, value in house._asdict().items():
        number = number << _BITS[key] | VALUES[key].index(value)
    return number


def from_number(number: int) -> House:
    """Returns the rules that `to_number` gave this number. Raises `Damaged` for any other."""
    changes = {}
    for key in reversed(VALUES):
        number, place = divmod(number, 1 << _BITS[key])
        require(place < len(VALUES[key]))
        changes[key] = VALUES[key][place]
    require(number == 0)
    return changed(House(), changes)
