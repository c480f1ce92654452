"""The game that an app's file holds."""

from dataclasses import replace
from typing import Any, Generic

from psion_port.apps.shared.saved import AnySaved, Play
from psion_port.files.savefile import SaveFile
from psion_port.games import Refused
from psion_port.games.game import G


class SavedGame(Generic[G]):
    """A part changes the game here, and the shell writes the file once the action is over."""

    def __init__(self, file: SaveFile[Any]) -> None:
        self.file = file
        self._shown = self.play.game

    @property
    def state(self) -> AnySaved:
        state: AnySaved = self.file.value
        return state

    @property
    def play(self) -> Play[G]:
        return self.state.play

    @property
    def game(self) -> G:
        if self.play.game is None:
            raise Refused("No game is set up")
        return self.play.game

    @property
    def over(self) -> bool:
        return self.play.game is not None and self.play.game.over

    @property
    def has_real_dice(self) -> bool:
        return self.play.game is not None and self.play.game.real

    def change(self, **changes: object) -> None:
        self.file.value = self.state._replace(**changes)

    def change_play(self, **changes: Any) -> None:
        """Changes fields of the play. A new position leaves nothing to redo, unless it is told what."""
        if "game" in changes:
            changes.setdefault("furthest", None)
        self.change(play=replace(self.play, **changes))

    @property
    def differs_from_shown(self) -> bool:
        """Says whether the game has changed since the last action, here or in another window."""
        return self.play.game != self._shown

    def note_shown(self) -> None:
        self._shown = self.play.game
