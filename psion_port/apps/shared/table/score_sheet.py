"""What each game supplies to the score sheet: its lines, and its words for a turn's points."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from psion_port.games.game import G
from psion_port.ui.font import Font


class Cell(NamedTuple):
    text: str = ""
    # The place of its turn in the game's `sheet`, if it shows a turn.
    place: int | None = None


class Line(NamedTuple):
    """A line of the sheet is a round, a box or a sum. It has a cell for each seat."""

    label: str
    cells: Sequence[Cell]
    box: int | None = None
    rule_above: bool = False


class Entry(NamedTuple):
    """An entry is a turn whose points are being typed."""

    seat: int
    box: int | None = None
    # The place on the sheet of the turn that it corrects. A turn that is being called has none.
    place: int | None = None
    text: str = ""
    # The next digit takes the place of the text.
    selected: bool = False


class ScoreSheet(ABC, Generic[G]):
    # What `script` reports as `dialog` while the sheet is open.
    name: str
    # The word for it on a button.
    title: str
    # The lines are drawn in the first of these that fits.
    fonts: Sequence[Font]
    # The letter of each box. A game without boxes starts a call with its digits.
    box_keys: str = ""
    # What the player to move is told, by keyboard and by touch.
    how_to_call: tuple[str, str]

    @abstractmethod
    def lines(self, game: G) -> list[Line]: ...

    @abstractmethod
    def line_of(self, game: G, entry: Entry) -> int | None:
        """Returns which line holds an entry, or None while that is not known."""

    @abstractmethod
    def words(self, game: G) -> str:
        """Returns the whole sheet in sentences."""

    @abstractmethod
    def progress(self, game: G) -> str:
        """Returns a few words on how far a game in play has come."""

    @abstractmethod
    def which_turn(self, game: G, entry: Entry) -> str:
        """Returns what tells an entry from its player's other turns, such as "round 3" or "Threes"."""

    @abstractmethod
    def guidance(self, game: G, entry: Entry) -> str:
        """Returns a sentence on what the entry may be."""

    def in_box(self, game: G, entry: Entry, box: int) -> Entry:
        """Returns the entry in another box, with any points that the box offers, or refuses that box."""
        return entry

    def few_points(self, game: G, entry: Entry) -> Sequence[int]:
        """Returns all that the entry may be, if that is little enough for a button each."""
        return ()
