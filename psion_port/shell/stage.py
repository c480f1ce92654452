"""What an app shares with its parts, so that none of them needs the app itself."""

from psion_port.shell.jobs import Jobs
from psion_port.shell.services import Services
from psion_port.ui.layer import Layer


class Stage:
    """A stage holds one app's layers and jobs, and leads to the shell's services."""

    def __init__(self, shell: Services) -> None:
        self.shell, self.machine, self.notices = shell, shell.machine, shell.notices
        self.jobs = Jobs(shell.machine.clock)
        self.screen_serial = self.throws = 0
        self._layers: list[Layer] = []

    def renew(self) -> None:
        """Notes that the screen offers something new to act on, so that a double press will not act on it."""
        self.screen_serial += 1

    def note_throw(self) -> None:
        """Notes that the screen has new dice, which a double press must leave alone for longer."""
        self.renew()
        self.throws += 1

    @property
    def layers(self) -> list[Layer]:
        """Returns the layers that are open, from the bottom up."""
        return [layer for layer in self._layers if not layer.closed]

    @property
    def top(self) -> Layer | None:
        return next((layer for layer in reversed(self._layers) if not layer.closed), None)

    def show(self, layer: Layer) -> None:
        self._layers.append(layer)

    def drop_closed_layers(self) -> None:
        """Forgets closed layers, but only after an action: a dialog whose action is refused opens again."""
        self._layers = self.layers
