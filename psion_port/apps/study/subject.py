"""All that Study needs to know about the game being studied."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Protocol

from psion_port.apps.shared.saved import G
from psion_port.machine.dice import Dice
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import MenuCard
from psion_port.ui.hints import Hint
from psion_port.ui.sheet import Sheet


class Question(Protocol[G]):
    """A position that waits for the player's move."""

    @property
    def game(self) -> G: ...

    def set_aside(self, change: Callable[[G], G]) -> None: ...

    def answer(self, move: Any) -> None: ...


class Subject(ABC, Generic[G]):
    kind: ClassVar[str]
    rule_sets: ClassVar[Mapping[str, Any]]
    # The two panels that `draw_position` leaves free.
    moves_area: ClassVar[Rect]
    aside_area: ClassVar[Rect]
    # From a value or a cost to the figure that is shown, and what follows the figure.
    scale: ClassVar[int]
    unit: ClassVar[str]
    # What a value is, in full and in a word. Then what a game starts at, and what choices lose.
    value_name: ClassVar[str]
    value_word: ClassVar[str]
    start_name: ClassVar[str]
    lost_name: ClassVar[str]
    has_bonus: ClassVar[bool] = False
    # How to type in all but the dice, when asking the coach.
    how_to_ask: ClassVar[str]

    @abstractmethod
    def draw_position(self, lcd: Lcd, game: G, best: Any = None) -> None: ...

    @abstractmethod
    def prepared(self, game: G, move: Any = None) -> G:
        """With a move's dice set aside, or with those that a fresh throw would have."""

    @abstractmethod
    def describe(self, move: Any, game: G) -> str: ...

    @abstractmethod
    def place(self, game: G) -> tuple[int, Dice]:
        """The turn of the player to move, and the dice."""

    @abstractmethod
    def situation(self, game: G) -> list[str]: ...

    @abstractmethod
    def keeping(self, game: G) -> str: ...

    @abstractmethod
    def sheets(self, game: G) -> list[Sheet]: ...

    @abstractmethod
    def answer_cards(self, question: Question[G]) -> list[MenuCard]:
        """The game's own keys."""

    @abstractmethod
    def how_to_answer(self, game: G) -> tuple[str, list[Hint]]:
        """In words, and as buttons."""

    def figure(self, value: float, places: int = 1) -> str:
        return f"{value * self.scale:.{places}f}{self.unit}"
