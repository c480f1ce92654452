"""The coach, which speaks before a move, and the tutor, which speaks after it."""

from abc import ABC, abstractmethod
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from psion_port.apps.shared import commands
from psion_port.apps.shared.saved import COACH, TUTOR
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.tumbler import Tumbler
from psion_port.games.game import G, M
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.shell.app import Report
from psion_port.shell.jobs import SMALL_FRAME_SHARE
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import sentence

# What one game's coach has to say about a position.
A = TypeVar("A")

BEST = "Best.", ""


class Lesson(NamedTuple):
    """A lesson is what the tutor has to say about a move."""

    # The `tutor` field of `script`.
    report: Report
    # The verdict and the better move, as the screen shows them.
    lines: tuple[str, str]


class Coaching(ABC, Generic[G, M, A]):
    """Each kind of game has one of these, which works out and words what its coach and tutor say."""

    @abstractmethod
    def advise(self, game: G) -> Slices[A]: ...

    @abstractmethod
    def spell(self, advice: A, game: G) -> str: ...

    @abstractmethod
    def report(self, advice: A | None, game: G | None) -> Report:
        """Returns the `coach` field of `script`."""

    @abstractmethod
    def judge(self, before: G, move: M) -> Lesson | None:
        """Returns the lesson of a move, or None if it was no choice."""


class Adviser(Generic[G, M, A]):
    def __init__(
        self, stage: Stage, saved: SavedGame[G], tumbler: Tumbler, coaching: Coaching[G, M, A]
    ) -> None:
        self._stage, self._saved, self._tumbler, self._coaching = stage, saved, tumbler, coaching
        self._advice: A | None = None
        self._advice_is_for: G | None = None
        self._lesson: Lesson | None = None
        # The serial numbers of the screens on which the coach and the tutor last spoke.
        self._advised_at: int | None = None
        self._taught_at: int | None = None

    @property
    def helpers_on(self) -> frozenset[str]:
        state = self._saved.state
        return frozenset(helper for helper, on in ((COACH, state.coach), (TUTOR, state.tutor)) if on)

    @property
    def advice(self) -> A | None:
        """Returns the coach's advice, or None while it is off or thinking, and while the dice tumble."""
        return self._advice if self._saved.state.coach and not self._tumbler.tumble else None

    @property
    def lesson_lines(self) -> tuple[str, str] | None:
        """Returns the tutor's lines, which stay up until the next key or COMPUTER's next step."""
        return self._lesson.lines if self._lesson and self._taught_at == self._stage.screen_serial else None

    def remarks(self) -> list[str]:
        return [] if self.advice is None else [self._remark(self.advice)]

    def report(self) -> dict[str, Report]:
        saved = self._saved
        return {
            "coach": self._coaching.report(self.advice, saved.play.game) if saved.state.coach else None,
            "tutor": self._lesson.report if self._lesson else None,
        }

    def commands(self) -> list[Command]:
        def switch(command: Command, helper: str) -> Command:
            return command._replace(
                run=partial(self._switch, helper), is_on=lambda: helper in self.helpers_on
            )

        def button() -> PadButton:
            return PadButton("Coach", "global", on=self._saved.state.coach)

        return [switch(commands.COACH, COACH)._replace(button=button), switch(commands.TUTOR, TUTOR)]

    def watch(self, even_unasked: bool) -> None:
        """Starts to think about a person's next move, if the position is new. Call it after each action."""
        game, jobs = self._saved.play.game, self._stage.jobs
        if game is None or game.over or game.player.computer or not (self.helpers_on or even_unasked):
            game = None
        if game == self._advice_is_for:
            return
        self._advice, self._advice_is_for = None, game
        if game is None:
            jobs.cancel(self)
            return
        coached = self._saved.state.coach
        jobs.start(self, self._think(game), unseen=not coached, seconds=SMALL_FRAME_SHARE)
        # An answer that nobody is waiting for can stay out of this frame.
        if coached and not self._tumbler.tumble:
            jobs.advance(self)

    def teach(self, before: G, move: M) -> None:
        """Has the tutor judge the move that a person has just made, if the tutor is on."""
        try:
            self._lesson = self._coaching.judge(before, move) if self._saved.state.tutor else None
        except SolutionError as error:
            self._give_up(error)
        if self._lesson:
            verdict, better = self._lesson.lines
            if self._saved.game.current != before.current:
                verdict = f"{before.player.name}: {verdict}"
            self._lesson = self._lesson._replace(lines=(verdict, better))
            self._taught_at = self._stage.screen_serial
            self._stage.notices.say(sentence(f"Tutor: {verdict} {better}".rstrip()))

    def forget_lesson(self) -> None:
        self._lesson = None

    def _think(self, game: G) -> Slices[None]:
        stage = self._stage
        try:
            self._advice = advice = yield from self._coaching.advise(game)
        except SolutionError as error:
            self._give_up(error)
            return
        # Marking a die changes the game, but neither the advice nor the screen's serial number.
        if self._saved.state.coach and self._advised_at != stage.screen_serial and not stage.top:
            self._advised_at = stage.screen_serial
            stage.notices.say(self._remark(advice))

    def _remark(self, advice: A) -> str:
        return f"Coach: {self._coaching.spell(advice, self._saved.game)}"

    def _give_up(self, error: SolutionError) -> None:
        if lost := sorted(self.helpers_on):
            self._saved.change(coach=False, tutor=False)
            self._stage.notices.inform(f"{error}: {' and '.join(lost)} off")

    def _switch(self, helper: str) -> None:
        on = helper not in self.helpers_on
        self._saved.change(**{helper: on})
        self._stage.jobs.cancel(self)
        self._advice = self._advice_is_for = self._advised_at = None
        self._stage.notices.inform(f"{helper.capitalize()} {'on' if on else 'off'}")
