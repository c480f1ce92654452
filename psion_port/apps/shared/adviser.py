"""The coach, which speaks before a move, and the tutor, which speaks after it."""

from functools import partial
from typing import Generic

from psion_port.apps.shared import commands, why
from psion_port.apps.shared.coaching import A, Coaching, Verdict
from psion_port.apps.shared.saved import COACH, TUTOR
from psion_port.apps.shared.saved_game import SavedGame
from psion_port.apps.shared.tumbler import Tumbler
from psion_port.games import Refused
from psion_port.games.game import AnyGame, G, M
from psion_port.games.reason import Reason
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.shell.app import Report
from psion_port.shell.jobs import LARGE_FRAME_SHARE, SMALL_FRAME_SHARE
from psion_port.shell.stage import Stage
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import sentence

# The adviser itself owns the coach's job, which may run at the same time as this one.
_TUTORS_JOB = "tutor"


def awaits_a_person(game: AnyGame) -> bool:
    return not (game.over or game.wanted or game.player.computer)


class Adviser(Generic[G, M, A]):
    def __init__(
        self, stage: Stage, saved: SavedGame[G], tumbler: Tumbler, coaching: Coaching[G, M, A]
    ) -> None:
        self._stage, self._saved, self._tumbler, self._coaching = stage, saved, tumbler, coaching
        self._kind = coaching.kind
        self._advice: A | None = None
        self._reason: Reason | None = None
        self._advice_is_for: G | None = None
        # A verdict stays up until a person's next move, but `script` reports it only until the next key.
        self._verdict: Verdict | None = None
        self._verdict_is_news = False
        # The serial number of the screen on which the coach last spoke.
        self._advised_at: int | None = None

    @property
    def helpers_on(self) -> frozenset[str]:
        state = self._saved.state
        return frozenset(helper for helper, on in ((COACH, state.coach), (TUTOR, state.tutor)) if on)

    @property
    def advice(self) -> A | None:
        """Returns the coach's advice, or None while it is off or thinking, and while the dice tumble."""
        return self._advice if self._saved.state.coach and not self._tumbler.tumble else None

    @property
    def reason(self) -> Reason | None:
        return None if self.advice is None else self._reason

    @property
    def verdict(self) -> Verdict | None:
        return self._verdict if self._saved.state.tutor else None

    def remarks(self) -> list[str]:
        return [] if self.advice is None else [self._remark(self.advice)]

    def report(self) -> dict[str, Report]:
        coach: Report = None
        if self._saved.state.coach:
            fields = self._coaching.report(self.advice, self._saved.play.game) or {}
            coach = {**fields, "why": self.reason and self.reason.sentence}
        return {
            "coach": coach,
            "tutor": self._verdict.report if self._verdict and self._verdict_is_news else None,
        }

    def why_commands(self) -> list[Command]:
        """Returns the key for the figures, which is there only while the coach or the tutor is on."""

        def button() -> PadButton:
            return PadButton("Why", "global", enabled=bool(self.reason or self.verdict))

        return [why.WHY.doing(self._show_figures, button)] if self.helpers_on else []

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
        if not (game and awaits_a_person(game) and (self.helpers_on or even_unasked)):
            game = None
        if game == self._advice_is_for:
            return
        self._advice, self._advice_is_for = None, game
        if game is None:
            jobs.cancel(self)
            return
        coached = self._saved.state.coach
        seconds = LARGE_FRAME_SHARE if self._kind.thinks_long(game) else SMALL_FRAME_SHARE
        jobs.start(self, self._think(game), unseen=not coached, seconds=seconds)
        # An answer that nobody is waiting for can stay out of this frame.
        if coached and not self._tumbler.tumble:
            jobs.advance(self)

    def think_again(self) -> None:
        """Drops the coach's advice, so that the next `watch` works it out anew."""
        self._stage.jobs.cancel(self)
        self._advice = self._advice_is_for = self._advised_at = None

    def teach(self, before: G, move: M) -> None:
        """Has the tutor judge the move that a person has just made, if the tutor is on."""
        jobs = self._stage.jobs
        self.forget_verdict()
        if self._saved.state.tutor and self._kind.is_choice(before):
            must_wait = self in jobs and self._kind.thinks_long(before)
            jobs.start(_TUTORS_JOB, self._teach(before, move), seconds=LARGE_FRAME_SHARE)
            # The tutor speaks before the next throw is told, unless the move came before the coach's answer.
            if not must_wait:
                jobs.finish(_TUTORS_JOB)

    def note_key(self) -> None:
        self._verdict_is_news = False

    def forget_verdict(self) -> None:
        self._stage.jobs.cancel(_TUTORS_JOB)
        self._verdict = None

    def _teach(self, before: G, move: M) -> Slices[None]:
        try:
            verdict = yield from self._coaching.judge(before, move)
        except SolutionError as error:
            self._give_up(error)
            return
        if self._saved.game.current != before.current:
            verdict = verdict._replace(headline=f"{before.player.name}: {verdict.headline}")
        self._verdict, self._verdict_is_news = verdict, True
        words = sentence(f"Tutor: {verdict.headline} {verdict.better}".rstrip())
        # The coach has already said why the best move is best.
        needs_reason = verdict.habit or not self._saved.state.coach
        self._stage.notices.say(f"{words} {verdict.reason.sentence}" if needs_reason else words)

    def _think(self, game: G) -> Slices[None]:
        stage = self._stage
        try:
            yield from self._kind.think(game)
            if self.helpers_on:
                # For the tutor alone, this does the slow part of its reason before the move is made.
                self._reason = yield from self._kind.explain(game)
            if not self._saved.state.coach:
                return
            self._advice = advice = yield from self._coaching.advise(game)
        except SolutionError as error:
            self._give_up(error)
            return
        if self._kind.is_choice(game):
            # A player who has read the advice has had help, even if the coach is off for the move.
            self._saved.change_play(marks=self._saved.play.marks | {COACH})
        # Marking a die changes the game, but neither the advice nor the screen's serial number.
        if self._advised_at != stage.screen_serial and not stage.top:
            self._advised_at = stage.screen_serial
            stage.notices.say(self._remark(advice))

    def _remark(self, advice: A) -> str:
        game = self._saved.game
        reason = self._reason.sentence if self._reason and self._kind.is_choice(game) else ""
        return f"Coach: {self._coaching.spell(advice, game)} {reason}".rstrip()

    def _show_figures(self) -> None:
        if self.reason:
            onward = [Button("tab", "The last move", self._show_verdict)] if self.verdict else []
            title = "The coach's reason (Tab: the last move)" if onward else "The coach's reason"
            self._stage.show(why.dialog(title, self.reason, shortcuts=onward))
        else:
            self._show_verdict()

    def _show_verdict(self) -> None:
        if self.verdict is None:
            raise Refused(
                "The coach is still thinking" if self in self._stage.jobs else "No move to explain yet"
            )
        self._stage.show(
            why.dialog(f"Tutor: {self.verdict.headline}", self.verdict.reason, self.verdict.habit)
        )

    def _give_up(self, error: SolutionError) -> None:
        if lost := sorted(self.helpers_on):
            self._saved.change(coach=False, tutor=False)
            self._stage.notices.inform(f"{error}: {' and '.join(lost)} off")

    def _switch(self, helper: str) -> None:
        on = helper not in self.helpers_on
        self._saved.change(**{helper: on})
        self.think_again()
        self._stage.notices.inform(f"{helper.capitalize()} {'on' if on else 'off'}")
