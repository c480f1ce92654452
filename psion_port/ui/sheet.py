"""A card or the scores as plain cells, for a screen reader, a terminal or a phone's large type."""

from collections.abc import Sequence
from typing import NamedTuple


class Sheet(NamedTuple):
    caption: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
