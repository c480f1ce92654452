"""What Study's screens share: the subject, the log, the rules, and the stack of screens with its one job."""

from collections.abc import Callable
from typing import Generic

from psion_port.apps.study.log_keeper import LogKeeper
from psion_port.apps.study.screen import Screen
from psion_port.apps.study.subject import Subject
from psion_port.games import Refused
from psion_port.games.game import G, M, R
from psion_port.games.slices import Slices
from psion_port.games.solution import SolutionError
from psion_port.shell.stage import Stage


class Desk(Generic[G, M, R]):
    def __init__(self, stage: Stage, subject: Subject[G, M, R], make_home: Callable[[], Screen]) -> None:
        self.stage, self.subject, self.kind = stage, subject, subject.kind
        self.shell, self.machine, self.notices = stage.shell, stage.machine, stage.notices
        self.log = LogKeeper(stage, self.kind.name, subject.saved_games)
        self.rule_book = subject.rule_book(stage)
        self.screens: list[Screen] = []
        self._make_home = make_home
        self._chosen_rules = ""

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def busy(self) -> bool:
        return self in self.stage.jobs

    @property
    def rules(self) -> R:
        """Returns the rules of deals and of asking: those last played, until the player chooses."""
        book = self.log.book
        last_logged = book[-1].rules if book else self.kind.rule_names[0]
        name = self._chosen_rules or self.subject.rules_last_played(self.shell) or last_logged
        return self.rule_book.rules(name)

    def switch_rules(self) -> None:
        names = self.kind.rule_names
        self.choose_rules(names[(names.index(self.rules.name) + 1) % len(names)])

    def choose_rules(self, name: str) -> None:
        self._chosen_rules = name
        self.notices.inform(self.rule_book.line(name))
        self.changed()

    def go_home(self) -> None:
        self.screens = [self._make_home()]

    def go_to(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.stage.renew()
        self.changed()

    def close_screen(self) -> None:
        self.screens.pop()
        self.stage.renew()
        self.changed()

    def changed(self) -> None:
        """Brings the screen up to date, and tells what it shows as soon as that is known."""
        self.refresh()
        if not self.busy:
            self.notices.say(*self.screen.situation())

    def refresh(self) -> None:
        """Starts whatever work the screen lacks, in place of any that was under way."""
        self.stage.jobs.cancel(self)
        self.screen.update()
        if self.log.is_reading:
            self.stage.jobs.start(self, self.log.read(), self._carry_on)
        elif work := self.screen.work():
            self.stage.jobs.start(
                self, self._or_give_up(work), self._carry_on, seconds=self.screen.frame_share
            )

    def _carry_on(self, _: None) -> None:
        self.refresh()
        if not (self.busy or self.stage.top):
            notices = self.notices
            notices.say(*(line for line in self.screen.situation() if not notices.has_just_said(line)))

    def _or_give_up(self, work: Slices[None]) -> Slices[None]:
        """Leaves a screen whose work fails, so that it does not wait for ever."""
        try:
            yield from work
        except (SolutionError, Refused) as error:
            self.notices.warn(str(error))
            self.go_home()
            self.stage.renew()
            self.screen.update()
