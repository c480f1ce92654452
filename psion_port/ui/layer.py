"""What lies over an app and takes its keys: a dialog, the menu, a help page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.readout import Readout


class Layer(ABC):
    # What `script` reports as `dialog`.
    name: str
    closed = False
    # Hides the whole screen, so that is not drawn.
    opaque = False
    # Shows no messages and makes no sound.
    stealthy = False
    # It is one of a run of dialogs that a player may hurry through, so Enter is never half of a double press.
    is_a_step = False
    # What it shows, if that is a table.
    readout: Readout | None = None
    # These are not drawn and have no key. Only `text` reaches them, by their ids.
    typed_commands: Sequence[Command] = ()

    @property
    @abstractmethod
    def words(self) -> str:
        """Returns what is said when the layer comes up."""

    @property
    def key_words(self) -> str:
        """Returns what is said after `words` to a player who has keys."""
        return ""

    @property
    def all_words(self) -> str:
        return f"{self.words} {self.key_words}".rstrip()

    @abstractmethod
    def press(self, key: Key) -> None: ...

    @abstractmethod
    def draw(self, lcd: Lcd) -> None: ...

    def draw_covered(self, lcd: Lcd) -> None:
        """Draws what is seen of the layer while another lies over it."""
        return

    @abstractmethod
    def pad(self) -> list[PadButton]: ...

    def enlarged(self) -> Readout | None:
        """Returns the table that it shows, if a phone should show that again in large type."""
        return self.readout

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def takes_digits(self) -> bool:
        return False

    def claims(self, key: Key) -> bool:
        """Says whether the layer takes this key ahead of the commands that work anywhere."""
        return self.takes_text and len(key.chord) == 1

    @property
    def inner_layer(self) -> object:
        """Returns whatever has opened inside this layer, such as a dialog's list."""
        return None

    @property
    def focus(self) -> str | None:
        """Returns the highlighted item or field, in words."""
        return None

    def close(self) -> None:
        self.closed = True
