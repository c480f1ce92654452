"""The other names that players have for things, turned into the words that the programs offer."""

import re
from typing import NamedTuple

_FACES = {"1": "ones", "2": "twos", "3": "threes", "4": "fours", "5": "fives", "6": "sixes"}
_STRAIGHT = "(?:straight|str|strt|run)"
_NAMES = {
    r"\?": "help",
    "aces": "ones",
    **{f"{face}s": name for face, name in _FACES.items()},
    r"(?:3|three) ?(?:of a kind|of kind|kind|oak|alike)|trips": "three of a kind",
    r"(?:4|four) ?(?:of a kind|of kind|kind|oak|alike)|quads": "four of a kind",
    r"(?:5|five) ?(?:of a kind|of kind|kind|oak|alike)": "yahtzee",
    rf"(?:sm|sml|small|little|short|low) ?{_STRAIGHT}": "small straight",
    rf"(?:lg|lrg|large|big|long|high) ?{_STRAIGHT}": "large straight",
    "fh|fullhouse": "full house",
    "hand|points": "points in hand",
    "deviation": "left deviation",
    "hint": "hints",
}
_SCORING = re.compile(
    r"(?:(?:score|take|put|use) )?"
    r"(?:(?:a )?(?P<points>[0-9]{1,4}|zero) (?:in|for|on) |(?P<zero>scratch|zero) )?"
    r"(?:the )?(?P<name>.*)"
)


class Request(NamedTuple):
    phrase: str
    # The points that the line says a box will get, if it says.
    points: int | None = None


def read(phrase: str) -> Request:
    """Returns what a phrase such as "put 0 in sm straight" asks for."""
    parts = _SCORING.fullmatch(phrase)
    assert parts
    spaced = " ".join(parts["name"].replace("-", " ").split())
    name = next((name for pattern, name in _NAMES.items() if re.fullmatch(pattern, spaced)), parts["name"])
    if parts["zero"] or parts["points"] == "zero":
        return Request(name, 0)
    return Request(name, int(parts["points"]) if parts["points"] else None)
