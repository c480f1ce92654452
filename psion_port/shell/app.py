"""The base of every app: its commands, its menu and help, and the layers on top of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from psion_port.files.format import Format
from psion_port.machine.clock import NEVER
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.events import Start
from psion_port.ui.commands import Card, Command, PadButton, all_commands, find, pad_for
from psion_port.ui.help import HelpIndex, Topic, keys_topic
from psion_port.ui.layer import Layer
from psion_port.ui.menu import Menu
from psion_port.ui.sheet import Sheet

if TYPE_CHECKING:
    from psion_port.shell.shell import Shell

# What `script` prints, as JSON.
Report = dict[str, object] | None


class App(ABC):
    title: str
    # The files that it keeps.
    formats: ClassVar[tuple[Format[Any], ...]] = ()
    help_keys: tuple[str, ...] = ("help", "f1")
    # What a player may ask for that this app does not allow, and the keys that would have given it.
    withheld: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def __init__(self, shell: Shell) -> None:
        self.shell, self.machine, self.notices = shell, shell.machine, shell.notices
        # Goes up whenever the screen offers something new to act on, such as a throw.
        self.moment = 0
        self._layers: list[Layer] = []
        self._last_menu: Menu | None = None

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
        return next((layer for layer in reversed(self._layers) if not layer.closed), None)

    def show(self, layer: Layer) -> None:
        self._layers.append(layer)

    def drop_closed_layers(self) -> None:
        """Only once an action is over, since a dialog whose action is refused opens again."""
        self._layers = [layer for layer in self._layers if not layer.closed]

    def press(self, key: Key) -> None:
        """Gets the keys that come while no layer is on top."""
        if key.chord == "menu":
            self._last_menu = Menu(self.cards, self._last_menu if self.shell.reopens_menu else None)
            self.show(self._last_menu)
        elif command := find(self.commands, key):
            command.run()
        else:
            self.press_unbound(key)

    def help_command(self, rule_above: bool = False) -> Command:
        return Command("Help", self._show_help, self.help_keys, rule_above=rule_above, anywhere=True)

    def pad(self) -> list[PadButton]:
        return [*pad_for(self.commands), PadButton("Menu", "global", Key("menu"))]

    def _show_help(self) -> None:
        topics = [*self.help_topics(), keys_topic(self.commands)]
        self.show(HelpIndex(f"Help: {self.title}", topics, self.show))

    # The rest are hooks.

    def launch(self, start: Start) -> None:
        """Called each time that the app is opened."""
        return

    def preview(self) -> dict[str, int]:
        """Settings that are being tried out."""
        return {}

    def press_unbound(self, key: Key) -> None:
        return

    def catch_up(self) -> bool:
        """Says whether another window has played since this one last showed the game."""
        return False

    def before_press(self) -> None:
        """Called once what other windows have saved is taken in."""
        return

    def after_action(self) -> None:
        """Called after each launch, press or tick, even a refused one, and before saving."""
        return

    @property
    def due(self) -> float:
        """When it next has work to do by itself."""
        return NEVER

    def tick(self) -> bool:
        """Does the work that is due, and says whether the screen looks different."""
        return False

    @property
    def plays_itself(self) -> bool:
        """Whether COMPUTER is to move, so that a key only hurries it."""
        return False

    @property
    def focus(self) -> str | None:
        return None

    def situation(self) -> list[str]:
        """The sentences that tell what the screen shows."""
        return [f"{self.title}."]

    def remarks(self) -> list[str]:
        """What the coach has to say about that."""
        return []

    def sheets(self) -> list[Sheet]:
        return []

    def report(self) -> dict[str, Report]:
        return {"game": None, "coach": None, "tutor": None}
