"""COMPUTER's pace: each throw, each choice of dice and each turn's end stays up long enough to follow."""

from collections.abc import Callable
from math import inf
from typing import Any, Generic

from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.tumbler import Tumbler
from psion_port.games.game import G, M
from psion_port.games.kind import GameKind
from psion_port.games.seats import Level
from psion_port.games.slices import Slices, finish
from psion_port.games.solution import SolutionError
from psion_port.shell.jobs import LARGE_FRAME_SHARE, SMALL_FRAME_SHARE
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Action

_STEP_SECONDS, _TURN_SECONDS = 1.1, 2.2


class Computer(Generic[G, M]):
    def __init__(
        self,
        stage: Stage,
        kind: GameKind[G, M, Any],
        saved: SavedGame[G],
        tumbler: Tumbler,
        make: Callable[[M], None],
    ) -> None:
        self._stage, self._kind, self._saved, self._tumbler, self._make = stage, kind, saved, tumbler, make
        # The move that it is about to make, once it knows.
        self.intention: M | None = None
        self._intention_is_for: tuple[G | None, Level] | None = None
        # Another window made the last move, so this one only watches until its own player acts.
        self.left_to_another_window = False
        self._perfect_works = True
        self._shown: object = None
        self._shown_since = 0.0
        # While a game's last move is on show: until when, and what comes then.
        self._ending: tuple[float, Action] | None = None

    @property
    def to_move(self) -> bool:
        game = self._saved.play.game
        return game is not None and not game.over and game.player.computer

    @property
    def at_work(self) -> bool:
        """Says whether the game is going on by itself."""
        return self.to_move or self._ending is not None

    @property
    def level(self) -> Level:
        """Returns the level that it really plays at, which is Good while Perfect lacks its data."""
        chosen = self._saved.state.level
        return chosen if self._perfect_works else min(chosen, Level.GOOD)

    @property
    def level_name(self) -> str:
        return self._saved.state.level.name.capitalize()

    def name_of(self, seat: int) -> str:
        """Returns a player's name, with the level if the player is a computer."""
        name, computer = self._saved.game.players[seat]
        return f"{name} ({self.level_name})" if computer else name

    def watch(self) -> None:
        """Starts its wait again if the screen has changed. Call it after each action."""
        stage, position = self._stage, (self._saved.play.game, self._saved.state.level)
        shown = position, stage.top, self._tumbler.tumble, self.left_to_another_window
        if shown == self._shown:
            return
        self._shown, self._shown_since = shown, stage.machine.clock.now
        if position != self._intention_is_for:
            self.intention, self._intention_is_for = None, position
        if stage.top or self._tumbler.tumble or not self.at_work or self.left_to_another_window:
            stage.jobs.cancel(self)
        elif self._ending:
            stage.jobs.at(self, self._ending[0], self.step)
        elif self.intention is None:
            seconds = LARGE_FRAME_SHARE if self._kind.thinks_long(self._saved.game) else SMALL_FRAME_SHARE
            stage.jobs.start(self, self._think(), self._intend, seconds=seconds)
        else:
            self._intend(self.intention)

    def wait_again(self) -> None:
        self._shown, self.left_to_another_window = None, False

    def linger(self, then: Action) -> None:
        """Leaves a game's last move on show for as long as the end of a turn."""
        self._ending = self._stage.machine.clock.now + _TURN_SECONDS, then

    def forget_position(self) -> None:
        self._ending = self._shown = self._intention_is_for = None

    def step(self) -> None:
        """Does the next thing now: sets its dice aside, makes its move, or stops lingering."""
        if self._ending:
            (_, then), self._ending = self._ending, None
            self._stage.jobs.cancel(self)
            then()
            return
        game = self._saved.game
        if self.intention is None and self._kind.thinks_long(game):
            # A key that hurries it must not wait for it, so it moves as soon as it knows how.
            self.watch()
            self._shown_since = -inf
            return
        move = finish(self._think()) if self.intention is None else self.intention
        prepared = self._kind.prepared(game, move)
        if prepared == game:
            self._make(move)
        else:
            self._saved.change_play(game=prepared)
            self._stage.renew()
            self.intention, self._intention_is_for = move, (prepared, self._saved.state.level)

    def _intend(self, move: M) -> None:
        self.intention = move
        seconds = _TURN_SECONDS if self._kind.turn_is_new(self._saved.game) else _STEP_SECONDS
        self._stage.jobs.at(self, self._shown_since + seconds, self.step)

    def _think(self) -> Slices[M]:
        game, level = self._saved.game, self._saved.state.level
        if level == Level.PERFECT and self._perfect_works:
            try:
                return (yield from self._kind.computer_move(game, level))
            except SolutionError as error:
                self._perfect_works = False
                self._stage.notices.warn(f"{error}: COMPUTER plays at Good")
        return (yield from self._kind.computer_move(game, min(level, Level.GOOD)))
