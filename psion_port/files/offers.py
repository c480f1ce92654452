"""What a file from another drive could change here. The player is shown just what would then be done."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Offer(NamedTuple, Generic[T]):
    """An offer is one change, in a player's words. If it loses anything, it needs the player's say."""

    apply: Callable[[T], T]
    # This is what arrives, such as "the high score of Bob, 311".
    gains: str
    # This is what goes, such as "your options". It is empty for a plain addition.
    loses: str = ""
    # What goes is pushed off the end of a list, and not replaced by its like.
    pushes_out: bool = False


# This takes what is here and what has arrived. An earlier state of what is here must offer nothing.
Offers = Callable[[T, T], list[Offer[T]]]


def no_offers(here: T, arriving: T) -> list[Offer[T]]:
    return []


def accept(value: T, offers: Iterable[Offer[T]]) -> T:
    for offer in offers:
        value = offer.apply(value)
    return value


def counted(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


def field_offers(here: T, arriving: T, what: str, words: Mapping[str, str]) -> list[Offer[T]]:
    """Offers the fields in which two named tuples differ, as one change.

    A field goes by its own name unless `words` has another, and is left alone if that is empty.
    """
    mine, theirs = _fields(here), _fields(arriving)
    names = {field: words.get(field, field.replace("_", " ")) for field in mine}
    changes = {field: theirs[field] for field in mine if names[field] and mine[field] != theirs[field]}
    if not changes:
        return []

    def apply(value: T) -> T:
        return type(value)(**(_fields(value) | changes))

    listed = ", ".join(names[field] for field in changes)
    return [Offer(apply, f"the zip's {what} ({listed})", f"your {what}")]


def _fields(named_tuple: Any) -> dict[str, object]:
    return dict(named_tuple._asdict())
