"""What lies over a program and takes its keys: a dialog, the menu, a help page."""

from abc import ABC, abstractmethod

from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd


class Layer(ABC):
    # What `script` reports as `dialog`.
    name: str
    closed = False
    # Covers the whole screen, shows no messages and makes no sound.
    stealthy = False
    # Gets even Help and the machine's own keys.
    takes_every_key = False
    # A text field has the focus.
    takes_text = False

    @abstractmethod
    def press(self, key: Key) -> None: ...

    @abstractmethod
    def draw(self, lcd: Lcd) -> None: ...

    def advance(self, now: float) -> bool:
        """Moves with time, and says whether it looks different."""
        return False

    def close(self) -> None:
        self.closed = True
