"""What a file from a zip could change on this drive. The player is shown each change, and chooses."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Offer(NamedTuple, Generic[T]):
    """An offer is one change to a file's value, with both sides of it in a player's words."""

    apply: Callable[[T], T]
    # What arrives, and what it would replace. An addition replaces nothing.
    theirs: str
    mine: str = ""
    title: str = ""
    # What it would replace is of no value, such as a game with no move.
    harmless: bool = False


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


def field_offers(here: Any, arriving: Any, title: str, words: Mapping[str, str]) -> list[Offer[Any]]:
    """Offers the fields in which two named tuples differ, as one change.

    A field goes by its own name unless `words` has another, and is left alone if that is empty.
    """
    changes = {field: value for field, value in arriving._asdict().items() if words.get(field) != ""}
    theirs, mine = _differences(arriving, here, words), _differences(here, arriving, words)
    return [Offer(lambda value: value._replace(**changes), theirs, mine, title)] if theirs else []


def _differences(value: Any, other: Any, words: Mapping[str, str]) -> str:
    """Returns a line for each field of a named tuple, or of one inside it, that differs from the other's."""
    lines = []
    for field, own, others in zip(value._fields, value, other, strict=True):
        name = words.get(field, field.replace("_", " "))
        if name and own != others:
            is_nested = hasattr(own, "_fields")
            lines.append(_differences(own, others, words) if is_nested else f"{name}: {_spell(own)}")
    return "\n".join(lines)


def _spell(value: object) -> str:
    match value:
        case bool():
            return "on" if value else "off"
        case Enum():
            return value.name.lower()
        case tuple():
            return ", ".join(map(str, value))
    return "not set" if value is None else str(value)
