"""COMPUTER's pace: each throw, each choice of dice and each turn's end stays up long enough to follow."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, NamedTuple

from psion_port.apps.shared.game_app import GameApp
from psion_port.apps.shared.saved import G
from psion_port.apps.shared.thought import Thought
from psion_port.games.seats import Level
from psion_port.games.solution import SolutionError
from psion_port.machine.clock import NEVER

_STEP_SECONDS, _TURN_SECONDS = 1.1, 2.2


class Mind(NamedTuple, Generic[G]):
    """How COMPUTER plays one of the games."""

    think: Callable[[G, Level], Iterator[None]]
    decide: Callable[[G, Level], Any]
    # The game with a move's dice set aside, and the move not yet made.
    prepare: Callable[[G, Any], G]
    # Whether the last player's turn is still on show.
    turn_is_new: Callable[[G], bool]


class Computer(Generic[G]):
    def __init__(self, app: GameApp[Any, G, Any], mind: Mind[G]) -> None:
        self._app, self._mind = app, mind
        self._thought: Thought[Any] | None = None
        self._thought_about: tuple[G, Level] | None = None
        # The best level whose data can be read.
        self._best_level = max(Level)
        self._shown_since = 0.0
        self._shown: object = None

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
        return self._shown_since + (
            _TURN_SECONDS if self._mind.turn_is_new(self._app.game) else _STEP_SECONDS
        )

    def watch(self) -> None:
        """Called after every action. The wait starts again whenever the screen has changed."""
        app = self._app
        shown = app.play.game, app.top, app.tumble
        if shown != self._shown:
            self._shown, self._shown_since = shown, app.machine.clock.now
        subject = (app.game, min(app.state.seating.level, self._best_level)) if self.to_move else None
        if subject != self._thought_about:
            self._thought_about = subject
            self._thought = subject and Thought(
                self._mind.think(*subject), partial(self._mind.decide, *subject)
            )

    def hold(self) -> None:
        self._shown = None

    def tick(self) -> bool:
        if not self._thought or self.due > self._app.machine.clock.now:
            return False
        if self._thought.answer is not None:
            self.step()
            return True
        try:
            return self._thought.go_on()
        except SolutionError as error:
            self._play_worse(error)
            return False

    def step(self) -> None:
        """Sets its dice aside or, if they are, makes its move."""
        app = self._app
        self.watch()
        assert self._thought
        try:
            move = self._thought.finish()
        except SolutionError as error:
            self._play_worse(error)
            return
        prepared = self._mind.prepare(app.game, move)
        if prepared == app.game:
            app.make(move)
        else:
            app.change_play(game=prepared)
            app.moment += 1
            self._thought_about = prepared, min(app.state.seating.level, self._best_level)

    def _play_worse(self, error: SolutionError) -> None:
        self._best_level = Level(min(self._app.state.seating.level, self._best_level) - 1)
        self._app.notices.warn(f"{error}: COMPUTER plays at {self._best_level.name.capitalize()}")
