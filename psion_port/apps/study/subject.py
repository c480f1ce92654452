"""How Study draws and words the game that it studies. Its rules and its coach come from its kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple

from psion_port.apps.shared.rule_book import RuleBook
from psion_port.apps.shared.saved import Play
from psion_port.apps.shared.typed import GameWords
from psion_port.files.saves import Saves
from psion_port.games.game import G, M, R
from psion_port.games.kind import GameKind
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.shell.services import Services
from psion_port.shell.stage import Stage
from psion_port.ui.commands import MenuCard
from psion_port.ui.hints import Hint
from psion_port.ui.readout import Readout


class Question(NamedTuple, Generic[G, M]):
    """A question is a position that waits for the player's move."""

    game: G
    # This takes the position with other dice set aside.
    set_aside: Callable[[G], None]
    answer: Callable[[M], None]


class Subject(ABC, Generic[G, M, R]):
    kind: GameKind[G, M, R]
    typed_words: type[GameWords[G]]
    # `draw_position` leaves these empty: for a heading, for the moves with the reason, and for the keys.
    heading_area: Rect
    moves_area: Rect
    aside_area: Rect
    # These name a value in full and in a word, what a game starts at, and what choices lose.
    value_name: str
    value_word: str
    start_name: str
    lost_name: str
    # This tells how to type in all but the dice, when asking the coach.
    how_to_ask: str

    @abstractmethod
    def rule_book(self, stage: Stage) -> RuleBook[R]: ...

    @abstractmethod
    def draw_position(self, lcd: Lcd, game: G, best: M | None = None) -> None: ...

    @abstractmethod
    def with_dice_of(self, game: G, move: M | None) -> G:
        """Returns the game with just a move's dice set aside, or else those that a fresh throw would have."""

    @abstractmethod
    def describe(self, move: M, game: G) -> str: ...

    @abstractmethod
    def situation(self, game: G) -> list[str]:
        """Returns the sentences that tell a position, but not which of its dice are set aside."""

    @abstractmethod
    def keeping(self, game: G) -> str:
        """Returns the sentence that tells which dice are set aside."""

    @abstractmethod
    def readouts(self, game: G) -> list[Readout]: ...

    @abstractmethod
    def answer_cards(self, question: Question[G, M]) -> list[MenuCard]:
        """Returns the game's own keys, which answer a drill."""

    @abstractmethod
    def how_to_answer(self, game: G) -> tuple[str, list[Hint]]:
        """Returns how to answer a drill, in words and as buttons."""

    @abstractmethod
    def rules_last_played(self, shell: Services) -> str:
        """Returns the name of the rules of the game that was last played here, or nothing if none was."""

    @abstractmethod
    def saved_games(self, saves: Saves) -> Mapping[str, Play[G]]:
        """Returns what each of the program's apps has saved, by the name of its entry."""

    def start_recording(self, saves: Saves) -> None:
        """Saves the history of any game that keeps one only while the log is on."""
        return
