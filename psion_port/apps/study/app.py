"""Study as an app. It passes keys to the screen on top of its desk, and has the commands common to all."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property, partial
from typing import Generic

from psion_port.apps.study import help, log_switch
from psion_port.apps.study.desk import Desk
from psion_port.apps.study.home import Home
from psion_port.apps.study.review import ReviewScreen
from psion_port.apps.study.screen import BACK, Screen
from psion_port.apps.study.subject import Subject
from psion_port.games import pasted
from psion_port.games.codec import RecordError
from psion_port.games.game import G, M, R
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import App, Report
from psion_port.shell.commands import system_command
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.shell.typed_words import TypedWords
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.help import Topic
from psion_port.ui.readout import Readout

ENTRY = "study"


class Study(App, Generic[G, M, R]):
    title = "Study"
    subject: Subject[G, M, R]

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self.desk: Desk[G, M, R] = Desk(self.stage, self.subject, self._make_home)
        # The last Esc goes back to the game that opened Study.
        self._caller: Start | None = None

    @abstractmethod
    def make_ask(self) -> Screen: ...

    def further_commands(self) -> list[Command]:
        return []

    def launch(self, start: Start) -> None:
        program, app = self.shell.last_left
        self._caller = None if program in ("", "system") or app == ENTRY else Start(program, app)
        self.desk.log.reopen()
        log_switch.start(self.desk)
        if self.desk.screens and not (start.record or self._caller):
            return
        while self.top:
            self.top.close()
        self.desk.go_home()
        if start.record:
            self._open_link(start.record)

    def declare_cards(self) -> Sequence[MenuCard]:
        special = [
            log_switch.command(self.desk),
            Command("next-rules", "Next set of rules", self.desk.switch_rules, ("psion-b",)),
            *self.further_commands(),
            self.help_command(rule_above=True),
            system_command(self.shell),
            BACK.doing(self._back),
            Command("exit", "Exit", partial(self._exit, None), ("psion-x",)),
        ]
        return [*self.desk.screen.cards(), MenuCard("Special", special)]

    @property
    def cards(self) -> Sequence[MenuCard]:
        """Returns the cards afresh, since they change with the screen."""
        return self.declare_cards()

    def help_topics(self) -> list[Topic]:
        return help.topics(self.subject)

    def press(self, key: Key) -> None:
        if not log_switch.keeps_it_on(self.desk, key):
            super().press(key)

    def press_unbound(self, key: Key) -> None:
        self.desk.screen.press_unbound(key)

    def adopt_loaded_zip(self) -> None:
        self.desk.log.reopen()

    def after_action(self) -> None:
        if self.desk.log.is_stale:
            self.desk.refresh()

    def pad(self) -> list[PadButton]:
        return super().pad() + self.desk.screen.pad()

    def draw_screen(self, lcd: Lcd) -> None:
        self.desk.screen.draw(lcd)

    @property
    def takes_faces(self) -> bool:
        return self.desk.screen.takes_faces

    @property
    def focus(self) -> str | None:
        return self.desk.screen.focus if self.desk.log.is_read else None

    @property
    def record_on_show(self) -> str:
        return self.desk.screen.record_text

    def situation(self) -> list[str]:
        return [] if self.desk.busy else self.desk.screen.situation()

    def typed_words(self) -> TypedWords:
        return self.subject.typed_words(lambda: self.commands, self.desk.screen.target())

    def destinations(self) -> list[Command]:
        return self._make_home().destinations()

    def readouts(self) -> list[Readout]:
        return self.desk.screen.readouts()

    def report(self) -> dict[str, Report]:
        study: Report = {"screen": self.desk.screen.name, "games": len(self.desk.log.book)}
        return {**super().report(), "study": study}

    @cached_property
    def _ask(self) -> Screen:
        """Returns the one screen for asking, which keeps all that was typed into it."""
        return self.make_ask()

    def _make_home(self) -> Home[G, M, R]:
        return Home(self.desk, lambda: self._ask)

    def _open_link(self, link: str) -> None:
        try:
            record = pasted.read(link)
        except RecordError as error:
            self.notices.warn(str(error))
            return
        if not self.subject.kind.owns(record.game):
            self.shell.end_app(Start(record.game.kind, ENTRY, record=link))
            return
        if self._caller:
            self.desk.screens.clear()
        self.desk.go_to(ReviewScreen(self.desk, record))

    def _back(self) -> None:
        if self.desk.screen.step_back():
            return
        if len(self.desk.screens) > 1:
            self.desk.close_screen()
        else:
            self._exit(self._caller)

    def _exit(self, to: Start | None) -> None:
        self.desk.go_home()
        self.shell.end_app(to)
