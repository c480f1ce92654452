"""COMPUTER's pace: each throw, each choice of dice and each turn's end stays up long enough to follow."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple

from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.saved import G
from psion_port.apps.shared.thought import Thought
from psion_port.games.seats import Level
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.machine.clock import NEVER

_STEP_SECONDS, TURN_SECONDS = 1.1, 2.2


class Mind(NamedTuple, Generic[G]):
    """How COMPUTER plays one of the games."""

    think: Callable[[G, Level], Slices[Any]]
    # The game with a move's dice set aside, and the move not yet made.
    prepare: Callable[[G, Any], G]
    # Whether the last player's turn has only just ended.
    turn_is_new: Callable[[G], bool]


class Computer(Generic[G]):
    def __init__(self, app: GameApp[Any, G, Any], mind: Mind[G]) -> None:
        self._app, self._mind = app, mind
        self._thought: Thought[Any] | None = None
        self._thought_about: tuple[G, Level] | None = None
        self._perfect_works = True
        self._shown: object = None
        self._shown_since = 0.0

    @property
    def to_move(self) -> bool:
        game = self._app.play.game
        return game is not None and not game.over and game.player.computer

    @property
    def intention(self) -> Any:
        """The move that it is about to make, once it knows."""
        return self._thought and self._thought.answer

    @property
    def due(self) -> float:
        if not self._thought or self._app.top or self._app.tumble:
            return NEVER
        if self._thought.answer is None:
            return 0
        new_turn = self._mind.turn_is_new(self._app.game)
        return self._shown_since + (TURN_SECONDS if new_turn else _STEP_SECONDS)

    def watch(self) -> None:
        """Called after every action. The wait starts again whenever the screen has changed."""
        app = self._app
        shown = app.play.game, app.top, app.tumble
        if shown != self._shown:
            self._shown, self._shown_since = shown, app.machine.clock.now
        subject = (app.game, app.state.seating.level) if self.to_move else None
        if subject != self._thought_about:
            self._thought_about = subject
            self._thought = Thought(self._think(*subject)) if subject else None

    def hold(self) -> None:
        self._shown = None

    def tick(self) -> bool:
        if not self._thought or self.due > self._app.machine.clock.now:
            return False
        if self._thought.answer is None:
            return self._thought.go_on()
        self.step()
        return True

    def step(self) -> None:
        """Sets its dice aside or, if they are, makes its move."""
        app = self._app
        assert self._thought
        self._thought.finish()
        prepared = self._mind.prepare(app.game, self._thought.answer)
        if prepared == app.game:
            app.make(self._thought.answer)
        else:
            app.change_play(game=prepared)
            app.stage.renew()
            self._thought_about = prepared, app.state.seating.level

    def _think(self, game: G, level: Level) -> Slices[Any]:
        if level == Level.PERFECT and self._perfect_works:
            try:
                return (yield from self._mind.think(game, level))
            except SolutionError as error:
                self._perfect_works = False
                self._app.notices.warn(f"{error}: COMPUTER plays at Good")
        return (yield from self._mind.think(game, min(level, Level.GOOD)))
