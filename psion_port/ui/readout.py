"""A card or the scores as plain cells, for a screen reader, a terminal or a phone's large type."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class ReadoutNote(NamedTuple):
    """A note is something that the screen shows beside a readout's table."""

    # A terminal's player asks for it by this.
    name: str
    sentence: str
    # It is worth telling with each throw, unasked.
    catches_the_eye: bool = False


class Readout(NamedTuple):
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    notes: Sequence[ReadoutNote] = ()
    # Each way to score the dice in hand, with its points.
    worth: Sequence[tuple[str, int]] = ()
    # A cell is given by its row, and by its column after the labels. A phone keeps this one in view.
    marked: tuple[int, int] | None = None
    on_touch: Callable[[int, int], None] | None = None
