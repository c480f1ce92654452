"""The coach, which speaks before a move, and the tutor, which speaks after it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from psion_port.apps.shared.saved import COACH, TUTOR, G
from psion_port.apps.shared.thought import Thought
from psion_port.games.solution import SolutionError
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import sentence

if TYPE_CHECKING:
    from psion_port.apps.shared.game_app import GameApp

Advice = TypeVar("Advice")

BEST = "Best.", ""


class Lesson(NamedTuple):
    """What the tutor has to say about a move."""

    cost: float
    # As `script` writes it, and as the screen does.
    better: object
    lines: tuple[str, str]


class Adviser(Generic[G, Advice]):
    def __init__(self, app: GameApp[Any, G, Advice]) -> None:
        self._app = app
        self.lesson: Lesson | None = None
        self._lines, self._taught_at = BEST, 0
        self._thought: Thought[Advice] | None = None
        self._thought_about: G | None = None
        self._spoke_at: int | None = None

    @property
    def helpers_on(self) -> frozenset[str]:
        return frozenset(helper for helper in (COACH, TUTOR) if getattr(self._app.state, helper))

    @property
    def advice(self) -> Advice | None:
        """None while the coach is off or is thinking, and while the dice tumble."""
        shown = self._app.state.coach and not self._app.tumble
        return self._thought.answer if self._thought and shown else None

    @property
    def lesson_lines(self) -> tuple[str, str] | None:
        """They stay up until the next key, or COMPUTER's next step."""
        return self._lines if self.lesson and self._taught_at == self._app.stage.screen_serial else None

    @property
    def thinking(self) -> bool:
        return self._thought is not None and self._thought.answer is None

    def commands(self) -> list[Command]:
        def switch(helper: str, *chords: str) -> Command:
            label, run = f"{helper.capitalize()} on/off", partial(self._switch, helper)
            return Command(helper, label, run, chords, is_on=lambda: helper in self.helpers_on)

        def button() -> PadButton:
            return PadButton("Coach", "global", on=self._app.state.coach)

        return [switch(COACH, "psion-c", "diamond")._replace(button=button), switch(TUTOR, "psion-t")]

    def watch(self) -> None:
        """Called after every action."""
        app, game = self._app, self._app.play.game
        wanted = game and not game.over and not game.player.computer and app.wants_thought
        subject = game if wanted else None
        if subject != self._thought_about:
            self._thought_about = subject
            self._thought = Thought(app.advise(subject)) if subject else None
            # An answer that nobody is waiting for can stay out of this frame.
            if app.state.coach and not app.tumble:
                self.tick()

    def tick(self) -> bool:
        """Says whether the screen has anything new to show."""
        app, thought = self._app, self._thought
        if thought is None or thought.answer is not None:
            return False
        try:
            thought.go_on()
        except SolutionError as error:
            self._thought = None
            return self._give_up(error)
        if thought.answer is None or not app.state.coach:
            return False
        # Marking a die changes the game, but not the advice.
        if self._spoke_at != app.stage.screen_serial and not app.top:
            self._spoke_at = app.stage.screen_serial
            app.notices.say(f"Coach: {app.spell_advice(thought.answer)}")
        return True

    def teach(self, before: G, move: Any) -> None:
        """About the move that has just been made."""
        app = self._app
        try:
            self.lesson = app.judge(before, move) if app.state.tutor else None
        except SolutionError as error:
            self._give_up(error)
        if self.lesson:
            verdict, better = self.lesson.lines
            whose = "" if app.game.current == before.current else f"{before.player.name}: "
            self._lines, self._taught_at = (whose + verdict, better), app.stage.screen_serial
            app.notices.say(sentence(f"Tutor: {whose}{verdict} {better}".rstrip()))

    def _give_up(self, error: SolutionError) -> bool:
        lost = sorted(self.helpers_on)
        if lost:
            self._app.change(coach=False, tutor=False)
            self._app.notices.inform(f"{error}: {' and '.join(lost)} off")
        return bool(lost)

    def _switch(self, helper: str) -> None:
        on = helper not in self.helpers_on
        self._app.change(**{helper: on})
        self._thought_about = self._thought = self._spoke_at = None
        self._app.notices.inform(f"{helper.capitalize()} {'on' if on else 'off'}")
