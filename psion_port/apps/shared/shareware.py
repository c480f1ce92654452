"""The base of both games: one saved state, registration, the coach's switch and the tumble of the dice."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic

from psion_port.apps.shared import registration
from psion_port.apps.shared.profile import OWNER_LENGTH, State
from psion_port.files.savefile import Format, SaveFile
from psion_port.games.refusal import Refused
from psion_port.games.solution import SolutionError
from psion_port.machine.canvas import Canvas
from psion_port.machine.machine import Machine
from psion_port.shell.app import App
from psion_port.ui.commands import Card, Command
from psion_port.ui.dialog import Action, Button, Dialog, nothing
from psion_port.ui.dice import Tumble
from psion_port.ui.font import LEFT
from psion_port.ui.rows import Text

# Called with True to end the program, or False to leave it running behind the System screen.
Leave = Callable[[bool], None]


class Shareware(App, Generic[State]):
    def __init__(self, machine: Machine, form: Format[State], leave: Leave) -> None:
        super().__init__(machine)
        self.leave = leave
        self.tumble: Tumble | None = None
        self._file = SaveFile(machine.drive, form, machine.notices.warn)
        self.state = self._file.load()

    @abstractmethod
    def show_about(self) -> None: ...

    @abstractmethod
    def consult_coach(self) -> None:
        """Brings the coach's advice up to date. Called after every action."""

    def act(self, action: Action) -> None:
        try:
            super().act(action)
        finally:
            self.consult_coach()
            self.state = self._file.save(self.state)

    def refresh(self) -> None:
        """Takes in the scores and registration that another window may have saved."""
        self.state = self._file.refresh(self.state)

    def advance(self) -> bool:
        changed = super().advance()
        if self.tumble and self.tumble.advance(self.machine.clock.now):
            if self.tumble.done:
                self.end_tumble()
            return True
        return changed

    def interrupt(self) -> None:
        if self.tumble:
            self.end_tumble()

    def end_tumble(self) -> None:
        self.tumble = None

    def coach_command(self) -> Command:
        return Command("Coach on/off", self.switch_coach, ("psion-c", "diamond"))

    def switch_coach(self) -> None:
        self.state = self.state._replace(coach=not self.state.coach)
        self.machine.notices.inform("Coach on" if self.state.coach else "Coach off")

    def lose_coach(self, error: SolutionError) -> None:
        self.state = self.state._replace(coach=False)
        self.machine.notices.inform(f"{error}: coach off")

    def special_card(self, options: Sequence[Command], about_keys: tuple[str, ...]) -> Card:
        return Card(
            "Special",
            [
                *options,
                Command("Register", self._register_by_choice, ("psion-g",)),
                Command("Help", self.show_help, ("help",), rule_above=True),
                Command("System screen", partial(self.leave, False), ("system",)),
                Command(f"About {self.title}", self.show_about, about_keys, rule_above=True),
                Command("Exit", partial(self.leave, True), ("psion-x",)),
            ],
        )

    def show_credits(
        self, version: str, credit: str, icon: Canvas, then: Action, offer_registration: bool = False
    ) -> None:
        owner = self.state.owner
        lines = [
            credit,
            "This is an unofficial re-creation",
            f"Shareware, registered to {owner}" if owner else "Unregistered shareware",
            "In the game, F9 is the menu and F10 is help",
        ]
        buttons = [Button("enter", "Continue", then)]
        if offer_registration and not owner:
            buttons.insert(0, Button("r", "Register free", partial(self._register, then, then)))
        title = f"{self.title} {version}"
        self.show(
            Dialog("about", title, [Text(line, LEFT) for line in lines], buttons, cancel=then, icon=icon)
        )

    def nag(self, title: str, lines: Sequence[str], then: Action, otherwise: Action | None = None) -> None:
        """Goes straight on if registered. Otherwise it offers registering, and goes on after that."""
        self.refresh()
        if self.state.owner:
            then()
            return
        declined = otherwise or then
        buttons = [
            Button("r", "Register", partial(self._register, then, declined)),
            Button("enter", "Not now", declined),
        ]
        self.show(Dialog("nag", title, [Text(line) for line in lines], buttons, cancel=declined))

    def _register_by_choice(self) -> None:
        self.refresh()
        if self.state.owner:
            self._say_registered()
        else:
            self._register(nothing, nothing)

    def _register(self, then: Action, declined: Action) -> None:
        def accept(name: str) -> None:
            self.state = self.state._replace(owner=name)
            self._say_registered()
            # There may be nothing to undo after all, and that must not keep the Register dialog open.
            with suppress(Refused):
                then()

        registration.begin(self.title, OWNER_LENGTH, self.show, accept, declined)

    def _say_registered(self) -> None:
        self.machine.notices.inform(f"Registered to {self.state.owner}. Thank you!")
