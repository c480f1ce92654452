"""The base of Study's screens."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from psion_port.apps.shared.task import Task
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Action, Command, MenuCard, PadButton
from psion_port.ui.sheet import Sheet

if TYPE_CHECKING:
    from psion_port.apps.study.app import Study


class Screen(ABC):
    # What `script` reports as `study.screen`.
    name: str

    def __init__(self, study: Study) -> None:
        self.study, self.subject = study, study.subject
        # It runs once the log has been read. When it ends, the screen is drawn and told again.
        self.task = Task()

    @abstractmethod
    def cards(self) -> list[MenuCard]: ...

    @abstractmethod
    def draw(self, lcd: Lcd) -> None: ...

    @abstractmethod
    def situation(self) -> list[str]: ...

    # The rest are hooks.

    def refresh(self) -> None:
        """Called when it comes up, and when the log or the rules have changed."""
        return

    def back(self) -> None:
        self.study.close_screen()

    def press_unbound(self, key: Key) -> None:
        return

    def pad(self) -> list[PadButton]:
        """The buttons that are not a command's."""
        return []

    @property
    def focus(self) -> str | None:
        return None

    def sheets(self) -> list[Sheet]:
        return []


def padded(label: str, run: Action, chords: tuple[str, ...], button: str, group: str) -> Command:
    """A command whose touch button never changes."""
    return Command(
        label.lower().replace(" ", "-"), label, run, chords, button=lambda: PadButton(button, group)
    )
