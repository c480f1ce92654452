"""Study itself: a stack of screens, and the log that they share."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar

from psion_port.apps.shared.seating import RULE_NAMES
from psion_port.apps.shared.task import Task
from psion_port.apps.study import help, switch
from psion_port.apps.study.home import Home
from psion_port.apps.study.review import ReviewScreen
from psion_port.apps.study.screen import Screen, padded
from psion_port.apps.study.subject import Subject
from psion_port.games.record import Record, RecordError
from psion_port.games.solution import SolutionError
from psion_port.log import pages
from psion_port.log.book import Book, read_book
from psion_port.log.entry import Entry
from psion_port.log.logger import Logger
from psion_port.machine.clock import NEVER
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.app import App, Report
from psion_port.shell.commands import system_command
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell
from psion_port.ui.commands import Command, MenuCard, PadButton, all_commands
from psion_port.ui.help import Topic
from psion_port.ui.sheet import Sheet

ENTRY = "study"


class Study(App):
    title = "Study"
    subject: ClassVar[Subject[Any]]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.programs = shell.programs
        self.kind = self.subject.kind
        self.logger = Logger(self.kind, self.machine, shell.saves, self.notices.warn)
        self.tidying = Task()
        self.book = Book()
        self.reading = Task()
        self._page_read: pages.Page | None = None
        # Since it was last opened.
        self._has_read = False
        self._warnings: set[str] = set()
        self._chosen_rules = ""
        self._screens: list[Screen] = []
        # The game that opened this, to which the last Esc goes back.
        self._caller: Start | None = None

    @abstractmethod
    def declare_ask(self) -> Screen: ...

    @cached_property
    def ask_screen(self) -> Screen:
        """It is kept, with all that was typed into it."""
        return self.declare_ask()

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    @property
    def rules(self) -> Any:
        """For dealt drills and for asking: those of the last game logged, until the player chooses."""
        latest = self.book[-1].rules if self.book else RULE_NAMES[0]
        return self.subject.rule_sets[self._chosen_rules or latest]

    def launch(self, start: Start) -> None:
        program, entry = self.shell.last_left
        self._caller = None if program in ("", "system") or entry == ENTRY else Start(program, entry)
        self._page_read, self._has_read = None, False
        self.tidying.start(self.logger.tidy())
        if self._screens and not (start.record or self._caller):
            return
        while self.top:
            self.top.close()
        self._screens = [Home(self)]
        if start.record:
            self._open_link(start.record)

    def go_to(self, screen: Screen) -> None:
        self._screens.append(screen)
        self._arrive()

    def close_screen(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop()
            self._arrive()
        else:
            self._exit(self._caller)

    def tell(self) -> None:
        """A screen that is still at work is told once it has finished."""
        if not (self.reading.busy or self.screen.task.busy):
            self.notices.say(*self.screen.situation())

    def delete(self, entry: Entry) -> None:
        self._page_read = None
        self.logger.page.value = self.logger.page.value.without([entry])
        for form in self.book.full_pages_with(entry):
            pages.delete(self.machine.drive, form, entry, self._warn_once)

    def declare_cards(self) -> Sequence[MenuCard]:
        special = [
            Command(
                "log",
                "Log on/off",
                partial(switch.toggle, self),
                ("psion-l",),
                is_on=lambda: self.shell.settings.log,
            ),
            Command("original/boxed-rules", "Original/boxed rules", self._switch_rules, ("psion-b",)),
            *self.further_commands(),
            self.help_command(rule_above=True),
            system_command(self.shell),
            padded("Back", self.screen.back, ("esc",), "Back", "global")._replace(rule_above=True),
            Command("exit", "Exit", self._exit, ("psion-x",)),
        ]
        return [*self.screen.cards(), MenuCard("Special", special)]

    def further_commands(self) -> list[Command]:
        return []

    # Each screen has its own, so these are not cached.

    @property
    def cards(self) -> Sequence[MenuCard]:
        return self.declare_cards()

    @property
    def commands(self) -> list[Command]:
        return all_commands(self.cards)

    def help_topics(self) -> list[Topic]:
        return help.topics(self.subject)

    def press_unbound(self, key: Key) -> None:
        self.screen.press_unbound(key)

    def pad(self) -> list[PadButton]:
        return super().pad() + self.screen.pad()

    def draw_screen(self, lcd: Lcd) -> None:
        self.screen.draw(lcd)

    @property
    def focus(self) -> str | None:
        return self.screen.focus if self._has_read else None

    def situation(self) -> list[str]:
        return [] if self.reading.busy or self.screen.task.busy else self.screen.situation()

    def sheets(self) -> list[Sheet]:
        return self.screen.sheets()

    def report(self) -> dict[str, Report]:
        return {**super().report(), "study": {"screen": self.screen.name, "games": len(self.book)}}

    def after_action(self) -> None:
        if self.logger.page.value != self._page_read:
            self._page_read = self.logger.page.value
            self.reading.start(self._read_log())

    @property
    def due(self) -> float:
        return 0 if self.reading.busy or self.screen.task.busy or self.tidying.busy else NEVER

    def tick(self) -> bool:
        if self.reading.busy:
            ended = self.reading.go_on()
            if ended:
                self.screen.refresh()
        elif self.screen.task.busy:
            ended = self._go_on_screen()
        else:
            self.tidying.go_on()
            return False
        if ended and not self.top:
            self.notices.say(*(line for line in self.situation() if not self.notices.has_just_said(line)))
        return ended

    def _go_on_screen(self) -> bool:
        try:
            return self.screen.task.go_on()
        except SolutionError as error:
            self.notices.warn(str(error))
            self._screens = [Home(self)]
            self._arrive()
            return True

    def _read_log(self) -> Iterator[None]:
        page = self.logger.page
        unsaved = page.value if page.unsaved else None
        self.book = yield from read_book(self.machine.drive, self.kind, self._warn_once, unsaved, mend=True)
        self._has_read = True

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self.notices.warn(warning)

    def _open_link(self, text: str) -> None:
        try:
            record = Record.from_text(text)
        except RecordError as error:
            self.notices.warn(str(error))
            return
        if record.game.kind != self.kind:
            self.shell.end_app(Start(record.game.kind, ENTRY, record=text))
            return
        if self._caller:
            self._screens.clear()
        self.go_to(ReviewScreen(self, record))

    def _arrive(self) -> None:
        self.stage.renew()
        self.screen.refresh()
        self.tell()

    def _switch_rules(self) -> None:
        self._chosen_rules = RULE_NAMES[(RULE_NAMES.index(self.rules.name) + 1) % len(RULE_NAMES)]
        self.notices.inform(f"{self._chosen_rules.capitalize()} rules, for asking and for dealt drills")
        self.screen.refresh()
        self.tell()

    def _exit(self, to: Start | None = None) -> None:
        self._screens = [Home(self)]
        self.shell.end_app(to)
