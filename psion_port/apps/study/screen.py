"""The base of Study's screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from psion_port.apps.shared.typed import Target
from psion_port.games.slices import Slices
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.jobs import FRAME_SHARE
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.readout import Readout


def fixed_button(label: str, group: str) -> Callable[[], PadButton]:
    """Returns the `button` of a command whose touch button never changes."""
    return lambda: PadButton(label, group)


BACK = Command("back", "Back", chords=("esc",), rule_above=True, button=fixed_button("Back", "global"))


class Screen(ABC):
    # `script` reports this as `study.screen`.
    name: str
    # Digits are the faces of real dice here.
    takes_faces = False
    # How many seconds of each frame its work may take.
    frame_share = FRAME_SHARE

    @abstractmethod
    def cards(self) -> list[MenuCard]: ...

    @abstractmethod
    def draw(self, lcd: Lcd) -> None: ...

    @abstractmethod
    def situation(self) -> list[str]: ...

    def update(self) -> None:
        """Takes in the log and the rules as they now stand. It must be quick."""
        return

    def work(self) -> Slices[None] | None:
        """Returns the long work that the screen still lacks, if any.

        The desk asks after every change and when work ends, so work that was dropped is asked for again.
        """
        return None

    def step_back(self) -> bool:
        """Goes back within the screen, and says whether there was anywhere to go."""
        return False

    def press_unbound(self, key: Key) -> None:
        return

    def pad(self) -> list[PadButton]:
        """Returns the buttons that are not a command's."""
        return []

    @property
    def focus(self) -> str | None:
        return None

    @property
    def record_text(self) -> str:
        """Returns the record of the game that the screen reviews, if it reviews one."""
        return ""

    def target(self) -> Target[Any] | None:
        """Returns the position whose dice the words of `text` act on, if the screen has one."""
        return None

    def readouts(self) -> list[Readout]:
        return []
