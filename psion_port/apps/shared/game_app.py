"""The base of every game: its state, the one way to make a move, and keeping up with other windows."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from psion_port.apps.shared import links, recording
from psion_port.apps.shared.adviser import Advice, Adviser, Lesson
from psion_port.apps.shared.saved import G, Play, S
from psion_port.apps.shared.shareware import Shareware
from psion_port.apps.shared.task import Task
from psion_port.files.format import Format
from psion_port.games import Refused
from psion_port.games.record import Record
from psion_port.games.slices import Slices
from psion_port.machine.clock import NEVER
from psion_port.shell.app import App, Report
from psion_port.shell.commands import system_command
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.dialog import Button, Dialog, question
from psion_port.ui.dice import Tumble

if TYPE_CHECKING:
    from psion_port.log.logger import Logger

_OVERTAKEN = "Another window has played on: this is the game now"


class GameApp(App, Generic[S, G, Advice]):
    # The first is the game's own.
    formats: ClassVar[tuple[Format[Any], ...]]
    shareware: Shareware

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self.file = shell.saves.open(self.formats[0])
        self.launched = False
        self._logging = Task()
        self.tumble: Tumble | None = None
        self.adviser = Adviser(self)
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
    def spell_advice(self, advice: Advice) -> str: ...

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
    def wants_thought(self) -> bool:
        return bool(self.adviser.helpers_on)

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
            marks |= self.adviser.helpers_on
        self.change_play(game=after, marks=marks, last=None)
        self.stage.renew()
        # The tutor speaks first, or it would seem to mean the next throw.
        if not before.player.computer:
            self.adviser.teach(before, move)
        self.tell(before, move)
        if after.over and self.shell.settings.log:
            self._logger.add(self._finished_record())
            self._logging.start(self._logger.tidy())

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

    def when_over(self, label: str, group: str) -> Callable[[], PadButton | None]:
        """For a command that has a touch button only once the game is over."""
        return lambda: PadButton(label, group) if self.play.game and self.game.over else None

    def study_card(self) -> MenuCard:
        return MenuCard("Study", [*self.adviser.commands(), *self.study_commands()])

    def study_commands(self) -> list[Command]:
        return [
            Command("every-move", "Every move", self._show_moves, ("psion-e",), rule_above=True),
            Command("copy-link", "Copy link", self.copy_link, ("psion-y",)),
            Command("log-and-drills", "Log and drills", self._open_study, ("psion-w",)),
        ]

    def moves_button(self) -> Button:
        return Button("psion-e", "Every move", self._show_moves)

    def copy_link(self) -> None:
        links.copy(self.shell, self._finished_record(), self.result_line())

    def result_line(self) -> str:
        """What goes with a link."""
        return ""

    def special_card(
        self, options: Sequence[Command], about: Action, about_keys: tuple[str, ...]
    ) -> MenuCard:
        commands = [
            Command("register", "Register", self.shareware.register, ("psion-g",)),
            self.help_command(rule_above=True),
            system_command(self.shell),
            Command(f"about-{self.title.lower()}", f"About {self.title}", about, about_keys, rule_above=True),
            Command("exit", "Exit", self.shell.end_app, ("psion-x",)),
        ]
        return MenuCard("Special", [*options, *commands])

    def start_tumble(self, moving: Sequence[bool]) -> None:
        self.tumble = Tumble(moving, self.machine.clock.now, seed=self.stage.screen_serial)
        if self.shell.still:
            self.end_tumble()

    def end_tumble(self) -> None:
        self.tumble = None

    def forget_position(self) -> None:
        """Drops all that belonged to the game as it stood, now that another has taken its place."""
        self.tumble = None
        self.stage.renew()
        if self._question:
            self._question.close()

    def launch(self, start: Start) -> None:
        self.adopt_saved_game()
        then = self.begin(start)
        self.launched = True
        if self.shell.settings.log:
            self._logging.start(self._logger.tidy())
        if self.title not in self.shell.introduced:
            self.shell.introduced.add(self.title)
            self.introduce(then)
        elif not self.top:
            then()

    def adopt_saved_game(self) -> bool:
        if self.play.game == self._known:
            return False
        self._known = self.play.game
        self.forget_position()
        self.notices.inform(_OVERTAKEN)
        self.notices.say(*self.situation())
        return True

    def before_press(self) -> None:
        self.adviser.lesson = None
        if self.tumble:
            self.end_tumble()
        self._overtaken = self.adopt_saved_game()

    def after_action(self) -> None:
        self._known = self.play.game
        self.adviser.watch()

    @property
    def due(self) -> float:
        if self._logging.busy or self.adviser.thinking:
            return 0
        return self.tumble.end if self.tumble else NEVER

    def tick(self) -> bool:
        if self.adopt_saved_game():
            return True
        if self.tumble and self.tumble.end <= self.machine.clock.now:
            self.end_tumble()
            return True
        if self._logging.busy:
            self._logging.go_on()
            return False
        return self.adviser.tick()

    def remarks(self) -> list[str]:
        advice = self.adviser.advice
        return [f"Coach: {self.spell_advice(advice)}"] if advice else []

    def report(self) -> dict[str, Report]:
        lesson = self.adviser.lesson
        return {
            "game": self.report_game(),
            "coach": self.report_coach() if self.state.coach else None,
            "tutor": lesson and {"cost": lesson.cost, "better": lesson.better},
        }

    @cached_property
    def _logger(self) -> "Logger":
        """Its code loads only once the log is on, which keeps start-up short."""
        from psion_port.log.logger import Logger

        return Logger(self.title.lower(), self.machine, self.shell.saves, self.notices.warn)

    def _finished_record(self) -> Record:
        if (record := self.finished_record(self.state)) is None:
            raise Refused("That comes when the game is over")
        return record

    def _show_moves(self) -> None:
        self._open_study(self._finished_record().to_text())

    def _open_study(self, record: str = "") -> None:
        self.shell.open(Start(self.title.lower(), "study", record=record))
