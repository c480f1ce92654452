"""The base of every game: its state, the one way to make a move, the coach, the tutor and the tumble."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from psion_port.apps.shared import links, recording
from psion_port.apps.shared.log.logger import Logger
from psion_port.apps.shared.saved import COACH, TUTOR, G, Play, S
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.shared.thought import Thought
from psion_port.files.format import Format
from psion_port.games.record import Record
from psion_port.games.refusal import Refused
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.machine.clock import NEVER
from psion_port.shell.app import App, Report
from psion_port.shell.commands import system_command
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell
from psion_port.ui.commands import Action, Card, Command, PadButton
from psion_port.ui.dialog import Button, Dialog, question
from psion_port.ui.dice import Tumble

Advice = TypeVar("Advice")

BEST = "Best.", ""
_OVERTAKEN = "Another window has played on: this is the game now"


class Lesson(NamedTuple):
    """What the tutor has to say about a move."""

    cost: float
    # As `script` writes it, and as the screen does.
    better: object
    lines: tuple[str, str]


class GameApp(App, Generic[S, G, Advice]):
    # The first is the game's own.
    formats: ClassVar[tuple[Format[Any], ...]]
    shareware: Shareware

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.file = shell.saves.open(self.formats[0])
        self.launched = False
        self._logger = Logger(shell, self.title.lower())
        self.tumble: Tumble | None = None
        self.lesson: Lesson | None = None
        self._thought: Thought[Advice] | None = None
        self._thought_about: G | None = None
        self._advised_at: int | None = None
        # To tell when another window has moved.
        self._known = self.play.game
        self._overtaken = False
        self._question: Dialog | None = None

    @abstractmethod
    def introduce(self, then: Action) -> None:
        """Shows what the program starts with."""

    @abstractmethod
    def begin(self, start: Start) -> Action:
        """Applies the options. Returns what is left to do once the player has the screen."""

    @abstractmethod
    def advise(self, game: G) -> Slices[Advice]: ...

    @abstractmethod
    def judge(self, game: G, move: Any) -> Lesson | None: ...

    @abstractmethod
    def tell(self, before: G, move: Any) -> None:
        """Shows, sounds and says the move that has just been made."""

    @abstractmethod
    def report_game(self) -> Report: ...

    @abstractmethod
    def report_coach(self) -> Report: ...

    @classmethod
    def finished_record(cls, state: S) -> Record | None:
        """Of the game to look back on."""
        return recording.record_of(play) if (play := state.play.finished) else None

    @property
    def state(self) -> S:
        state: S = self.file.value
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
    def advice(self) -> Advice | None:
        """None while the coach is off, is thinking, or should keep quiet."""
        shown = self.state.coach and not self.tumble
        return self._thought.answer if self._thought and shown else None

    @property
    def wants_thought(self) -> bool:
        return self.state.coach or self.state.tutor

    def change(self, **changes: Any) -> None:
        self.file.value = self.state._replace(**changes)

    def change_play(self, **changes: Any) -> None:
        self.change(play=replace(self.play, **changes))

    def start_game(self, game: G) -> None:
        self.change(play=self.play.followed_by(game))
        self.forget_position()
        self.notices.say("New game.", *self.situation())

    def make(self, move: Any) -> None:
        before = self.game
        after = self.after(move)
        marks = self.play.marks
        if not before.player.computer:
            self._tutor(before, move)
            switches = {COACH: self.state.coach, TUTOR: self.state.tutor}
            marks |= {mark for mark, on in switches.items() if on}
        self.change_play(game=after, marks=marks, last=None)
        self.moment += 1
        self.tell(before, move)
        if after.over and self.shell.settings.log:
            self._logger.add(self._finished_record())

    def after(self, move: Any) -> G:
        return self.game.play(move, self.machine.cup.throw)

    def by_hand(self, move: Action) -> Action:
        """Every command that plays goes through here."""

        def run() -> None:
            self.require_seen()
            move()

        return run

    def require_seen(self) -> None:
        if self._overtaken:
            raise Refused(_OVERTAKEN)

    def ask(self, title: str, line: str, yes: Action) -> None:
        """A question about the game as it stands."""
        self._question = question(title, [line], yes)
        self.show(self._question)

    def ask_to_abandon(self, at_stake: bool, then: Action) -> None:
        if at_stake:
            self.ask("New game", "Abandon the game in progress?", then)
        else:
            then()

    def study_card(self) -> Card:
        def coach_button() -> PadButton:
            return PadButton("Coach", "global", on=self.state.coach)

        switches = [
            Command(
                "Coach on/off", partial(self._switch, COACH), ("psion-c", "diamond"), button=coach_button
            ),
            Command("Tutor on/off", partial(self._switch, TUTOR), ("psion-t",)),
        ]
        return Card("Study", [*switches, *self.study_commands()])

    def study_commands(self) -> list[Command]:
        return [
            Command("Every move", self._show_moves, ("psion-e",), rule_above=True),
            Command("Copy link", self.copy_link, ("psion-y",)),
            Command(
                "Log and drills", partial(self.shell.open, Start(self.title.lower(), "study")), ("psion-w",)
            ),
        ]

    def moves_button(self) -> Button:
        return Button("psion-e", "Every move", self._show_moves)

    def copy_link(self) -> None:
        links.copy(self.shell, self._finished_record(), self.result_line())

    def result_line(self) -> str:
        """What goes with a link."""
        return ""

    def special_card(self, options: Sequence[Command], about: Action, about_keys: tuple[str, ...]) -> Card:
        commands = [
            Command("Register", self.shareware.register, ("psion-g",)),
            self.help_command(rule_above=True),
            system_command(self.shell),
            Command(f"About {self.title}", about, about_keys, rule_above=True),
            Command("Exit", self.shell.end_app, ("psion-x",)),
        ]
        return Card("Special", [*options, *commands])

    def start_tumble(self, moving: Sequence[bool]) -> None:
        self.tumble = Tumble(moving, self.machine.clock.now)
        if self.shell.still:
            self.end_tumble()

    def end_tumble(self) -> None:
        self.tumble = None

    def forget_position(self) -> None:
        """Drops all that belonged to the game as it stood, now that another has taken its place."""
        self.tumble = None
        self.moment += 1
        if self._question:
            self._question.close()

    def launch(self, start: Start) -> None:
        self.catch_up()
        then = self.begin(start)
        self.launched = True
        if self.shell.settings.log:
            self._logger.resume()
        if self.title not in self.shell.introduced:
            self.shell.introduced.add(self.title)
            self.introduce(then)
        elif not self.top:
            then()

    def catch_up(self) -> bool:
        if self.play.game == self._known:
            return False
        self._known = self.play.game
        self.forget_position()
        self.notices.inform(_OVERTAKEN)
        self.notices.say(*self.situation())
        return True

    def before_press(self) -> None:
        self.lesson = None
        if self.tumble:
            self.end_tumble()
        self._overtaken = self.catch_up()

    def after_action(self) -> None:
        game = self._known = self.play.game
        subject = game if game and not game.over and not game.player.computer and self.wants_thought else None
        if subject != self._thought_about:
            self._thought_about = subject
            self._thought = Thought(self.advise(subject)) if subject else None
            # An answer that nobody is waiting for can stay out of this frame.
            if self.state.coach:
                self._think()

    @property
    def due(self) -> float:
        if self._logger.task.busy or (self._thought and self._thought.answer is None):
            return 0
        return self.tumble.end if self.tumble else NEVER

    def tick(self) -> bool:
        if self.catch_up():
            return True
        if self.tumble and self.tumble.end <= self.machine.clock.now:
            self.end_tumble()
            return True
        if self._logger.task.busy:
            self._logger.task.go_on()
            return False
        return self._think()

    def report(self) -> dict[str, Report]:
        lesson = self.lesson
        return {
            "game": self.report_game(),
            "coach": self.report_coach() if self.state.coach else None,
            "tutor": lesson and {"cost": lesson.cost, "better": lesson.better},
        }

    def say_advice(self, advice: Advice) -> None:
        """For a player who cannot see the coach's marks."""
        return

    def _finished_record(self) -> Record:
        if (record := self.finished_record(self.state)) is None:
            raise Refused("That comes when the game is over")
        return record

    def _show_moves(self) -> None:
        self.shell.open(Start(self.title.lower(), "study", record=self._finished_record().to_text()))

    def _think(self) -> bool:
        """Says whether the screen has anything new to show."""
        if not self._thought or self._thought.answer is not None:
            return False
        try:
            self._thought.go_on()
        except SolutionError as error:
            self._thought = None
            return self._lose_helpers(error)
        if self._thought.answer is None or not self.state.coach:
            return False
        # Marking a die changes the game, but not the advice.
        if self._advised_at != self.moment:
            self._advised_at = self.moment
            self.say_advice(self._thought.answer)
        return True

    def _tutor(self, before: G, move: Any) -> None:
        try:
            self.lesson = self.judge(before, move) if self.state.tutor else None
        except SolutionError as error:
            self._lose_helpers(error)
        if self.lesson:
            self.notices.say(f"Tutor: {' '.join(self.lesson.lines)}".rstrip())

    def _lose_helpers(self, error: SolutionError) -> bool:
        lost = [helper for helper in (COACH, TUTOR) if getattr(self.state, helper)]
        if lost:
            self.change(coach=False, tutor=False)
            self.notices.inform(f"{error}: {' and '.join(lost)} off")
        return bool(lost)

    def _switch(self, helper: str) -> None:
        on = not getattr(self.state, helper)
        self.change(**{helper: on})
        self._thought_about = self._thought = self._advised_at = None
        self.notices.inform(f"{helper.capitalize()} {'on' if on else 'off'}")
