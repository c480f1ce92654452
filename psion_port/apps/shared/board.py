"""What each kind of game supplies to `GameApp`: its dice and their keys, its sounds and its words."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from psion_port.apps.shared.typed import GameWords
from psion_port.games.game import G, M
from psion_port.shell.app import Report
from psion_port.ui.readout import Readout


class KeyedMove(NamedTuple, Generic[M]):
    move: M
    # These make the move from where the game stands, and answer any question that it brings up.
    keys: list[str]
    # What its box or its kept dice would score.
    points: int | None


class Board(ABC, Generic[G, M]):
    # These are its words in `text`.
    typed_words: type[GameWords[G]]

    @abstractmethod
    def tell(self, before: G, move: M) -> None:
        """Shows, sounds and says the move that has just been made."""

    @abstractmethod
    def tell_typed_throw(self, game: G) -> None:
        """Sounds and says the throw of real dice whose last face has just been typed."""

    @abstractmethod
    def tell_call(self, before: G) -> None:
        """Sounds and says the turn that has just been called."""

    @abstractmethod
    def has_dice_to_show(self, game: G) -> bool:
        """Says whether the turn that is due has dice on the table, or is COMPUTER's."""

    @abstractmethod
    def situation(self, game: G) -> list[str]: ...

    @abstractmethod
    def readouts(self, game: G) -> list[Readout]: ...

    @abstractmethod
    def report(self, game: G) -> Report:
        """Returns the `game` field of `script`."""

    @abstractmethod
    def legal_moves(self, game: G) -> list[KeyedMove[M]]:
        """Returns the moves of a person whose move is due."""

    def as_shown(self, game: G) -> G:
        """Returns the game with any choice of dice that is not yet final."""
        return game

    def can_undo(self, game: G) -> bool:
        """Says whether the game itself has a move to take back, when the machine throws its dice."""
        return False

    def ended_by_a_throw(self, game: G) -> bool:
        """Says whether a finished game's last dice should be seen before its results."""
        return False

    def show_first_throw(self) -> None:
        """Shows the throw that a new game opens with, if it has one."""
        return

    def forget_position(self) -> None:
        return
