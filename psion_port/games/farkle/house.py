"""What a family may choose about Farkle, and how it is typed and stored.

Rules are stored as the words that differ from the defaults. So a rule or a value may be added anywhere, but
a default, or the spelling of a key or a value, must never change.
"""

import re
from typing import Any, NamedTuple

from psion_port.files.bits import BitReader, BitWriter, Damaged, require
from psion_port.games import Refused


class House(NamedTuple):
    """The defaults are a common family game. A pattern that is worth 0 is no pattern."""

    # What three 1s score.
    ones: int = 1000
    # How four, five and six alike score: each further die doubles the three or adds it again, or they have
    # fixed prices, or they are threes and singles.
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
    # Whether five in a row scores.
    runs: str = "no"
    # What every pass needs.
    minimum: int = 0


Value = int | str
VALUES: dict[str, tuple[Value, ...]] = {
    "ones": (300, 1000),
    "sets": ("double", "fixed", "threes", "adding"),
    "straight": (0, 1000, 1500, 2000, 2500, 3000),
    "pairs": (0, 500, 750, 1000, 1500),
    "triples": (0, 2500),
    "opening": (0, 300, 350, 500, 750, 1000),
    "last": ("yes", "no"),
    "runs": ("no", "yes"),
    "minimum": (0, 300, 350, 500),
}

# Older files and links hold the first seven rules as one number: each value's place in these lists, in so
# many bits, with the first rule highest. That layout is closed, so nothing here may change.
_NUMBERED: dict[str, tuple[int, tuple[Value, ...]]] = {
    "ones": (1, (300, 1000)),
    "sets": (2, ("double", "fixed", "threes")),
    "straight": (3, (0, 1000, 1500, 2000, 2500, 3000)),
    "pairs": (3, (0, 500, 750, 1000, 1500)),
    "triples": (1, (0, 2500)),
    "opening": (3, (0, 300, 350, 500, 750, 1000)),
    "last": (1, ("yes", "no")),
}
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
    """Returns every rule, in the words that `parse_changes` reads."""
    return ",".join(f"{key}={value}" for key, value in house._asdict().items())


def differences(house: House) -> dict[str, Value]:
    """Returns the rules that are not at their defaults, by key in alphabetical order."""
    defaults = House()._asdict()
    return {key: value for key, value in sorted(house._asdict().items()) if value != defaults[key]}


def to_words(house: House) -> str:
    """Returns the one text that stands for these rules, such as "last=no,ones=300"."""
    return ",".join(f"{key}={value}" for key, value in differences(house).items())


def from_words(words: str) -> House:
    """Returns the rules that `to_words` gave this text. Raises `Damaged` for any other."""
    try:
        house = changed(House(), parse_changes(words))
    except Refused as refusal:
        raise Damaged from refusal
    require(to_words(house) == words)
    return house


def write(writer: BitWriter, house: House) -> None:
    writer.text(to_words(house))


def read(reader: BitReader) -> House:
    return from_words(reader.text())


def fits_number(house: House) -> bool:
    """Says whether older formats can hold these rules, which they do by `to_number`."""
    return all(key in _NUMBERED and value in _NUMBERED[key][1] for key, value in differences(house).items())


def to_number(house: House) -> int:
    """Returns the number that stands for these rules, which must fit one."""
    if not fits_number(house):
        raise OverflowError(f"{to_words(house)} has no number")
    number = 0
    for key, (bits, values) in _NUMBERED.items():
        number = number << bits | values.index(getattr(house, key))
    return number


def from_number(number: int) -> House:
    """Returns the rules that `to_number` gave this number. Raises `Damaged` for any other."""
    changes = {}
    for key, (bits, values) in reversed(_NUMBERED.items()):
        number, place = divmod(number, 1 << bits)
        require(place < len(values))
        changes[key] = values[place]
    require(number == 0)
    return changed(House(), changes)
