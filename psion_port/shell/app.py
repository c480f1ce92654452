"""The base of every program: its commands, its menu and help, and the layers on top of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property

from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.machine.machine import Machine
from psion_port.ui.commands import Card, Command, all_commands, find
from psion_port.ui.help import HelpIndex, Topic, keys_topic
from psion_port.ui.layer import Layer
from psion_port.ui.menu import Menu

# What `script` prints, as JSON.
Report = dict[str, object] | None


class App(ABC):
    title: str

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self._layers: list[Layer] = []

    @abstractmethod
    def declare_cards(self) -> Sequence[Card]: ...

    @abstractmethod
    def help_topics(self) -> list[Topic]: ...

    @abstractmethod
    def draw_screen(self, lcd: Lcd) -> None: ...

    @cached_property
    def cards(self) -> Sequence[Card]:
        return self.declare_cards()

    @cached_property
    def commands(self) -> list[Command]:
        return all_commands(self.cards)

    @property
    def top(self) -> Layer | None:
        return self._layers[-1] if self._layers else None

    @property
    def beeps(self) -> bool:
        """Whether a refusal is heard as well as seen."""
        return True

    def show(self, layer: Layer) -> None:
        self._layers.append(layer)

    def act(self, action: Callable[[], None]) -> None:
        """Runs what a key, a click or the passing of time does, and tidies up even if it is refused."""
        try:
            action()
        finally:
            self._layers = [layer for layer in self._layers if not layer.closed]

    def press(self, key: Key) -> None:
        top, command = self.top, find(self.commands, key)
        # F1 is Help too, unless the program has a use for it.
        if key.chord == "f1" and command is None:
            key = Key("help")
        if key.chord == "help" and not (top and (top.stealthy or top.name == "help")):
            self.show_help()
        elif top:
            top.press(key)
        elif key.chord == "menu":
            self.show(Menu(self.cards))
        else:
            self.press_on_screen(key, command)

    def press_on_screen(self, key: Key, command: Command | None) -> None:
        if command:
            command.run()

    def show_help(self) -> None:
        topics = [*self.help_topics(), keys_topic(self.commands)]
        self.show(HelpIndex(f"Help: {self.title}", topics, self.show))

    def advance(self) -> bool:
        """Moves with time, and says whether the screen looks different."""
        return bool(self._layers) and self._layers[-1].advance(self.machine.clock.now)

    def draw(self, lcd: Lcd) -> None:
        """Draws the screen and the top layer. The other layers wait unseen."""
        top = self.top
        if not (top and top.stealthy):
            self.draw_screen(lcd)
        if top:
            lcd.hotspots.clear()
            top.draw(lcd)

    # The rest are hooks that only the games need.

    def come_forward(self) -> None:  # noqa: B027
        """Called each time the program is switched to."""

    def interrupt(self) -> None:  # noqa: B027
        """Ends any animation. Called before each key or click."""

    def settle(self) -> None:  # noqa: B027
        """Finishes at once the work that is spread over time, such as computer turns."""

    def report_game(self) -> Report:
        return None

    def report_coach(self) -> Report:
        return None
