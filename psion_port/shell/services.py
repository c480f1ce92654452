"""The side of the shell that an app sees: the machine, messages, saves, settings and the other apps."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import Any

from psion_port.files.saves import Saves
from psion_port.machine import buzzer
from psion_port.machine.machine import Machine
from psion_port.shell.events import Start
from psion_port.shell.notices import Notices
from psion_port.shell.settings import FORMAT, Settings


class Services(ABC):
    def __init__(self, machine: Machine, program_names: Collection[str]) -> None:
        self.machine, self.program_names = machine, program_names
        self.notices = Notices(machine.clock)
        self.saves = Saves(machine.drive, machine.clock, self.notices.warn)
        self._settings = self.saves.open(FORMAT)
        self._preview: dict[str, Any] = {}
        # This is apart from the setting, because --bare lasts for one run.
        self.case_shown = self.saved_settings.case
        # Set by a host that has a window to close, or a way to hand over a link to a record.
        self.close_window: Callable[[], None] | None = None
        self.copy: Callable[[str, str], None] | None = None
        # Set by a host whose player has asked for less motion.
        self.still = False
        # Set by a host whose player types words, and has neither the keys nor the picture.
        self.in_words = False
        # Cleared by a host whose keys are planned unseen, and so must find the menu on its first card.
        self.reopens_menu = True
        # An app is known by the names of its program and its entry.
        self.running: set[tuple[str, str]] = set()
        self.front = self.last_left = Start().program, ""
        # The programs that have shown their opening screens, which each does once.
        self.introduced: set[str] = set()

    @property
    def settings(self) -> Settings:
        """Returns the settings in force, with any that a dialog is trying out."""
        settings = self.saved_settings._replace(**self._preview)
        return settings._replace(fade=False) if self.still else settings

    @property
    def saved_settings(self) -> Settings:
        return self._settings.value

    def change_settings(self, **changes: Any) -> None:
        self._settings.value = self.saved_settings._replace(**changes)

    def switch_case(self) -> None:
        self.case_shown = not self.case_shown
        self.change_settings(case=self.case_shown)

    def beep(self, tune: buzzer.Tune) -> None:
        self.machine.buzzer.play(tune, self.settings.beeps)

    @abstractmethod
    def open(self, start: Start) -> None:
        """Brings an app to the front, and launches it."""

    def leave(self) -> None:
        """Goes to the System screen, and leaves the app running."""
        if self.front[0] != Start().program:
            self.open(Start())

    def go_back(self) -> None:
        """Ends the app, and returns to the one that opened it."""
        self.end_app(Start(*self.last_left))

    def end_app(self, then: Start | None = None) -> None:
        self.running.discard(self.front)
        self.open(then or Start())
