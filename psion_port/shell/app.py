"""The base of every app: its commands, its menu and help, and the hooks by which the shell runs it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from datetime import date
from typing import Any, ClassVar

from psion_port.files.format import Format
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Key
from psion_port.machine.lcd import Lcd
from psion_port.shell.commands import hinge_commands, machine_commands
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.shell.stage import Stage
from psion_port.shell.typed_words import TypedWords
from psion_port.ui import wording
from psion_port.ui.commands import Command, MenuCard, PadButton, all_commands, check_keys, find, pad_for
from psion_port.ui.help import HelpIndex, Topic, keys_topic
from psion_port.ui.layer import Layer
from psion_port.ui.menu import Menu
from psion_port.ui.readout import Readout

# What `script` prints, as JSON.
Report = dict[str, object] | None


class App(ABC):
    title: str
    # The files that it keeps.
    formats: ClassVar[tuple[Format[Any], ...]] = ()
    help_keys: tuple[str, ...] = ("help", "f1")
    # What a player may ask for that this app does not allow, so that `text` can pass the asking on.
    withheld: ClassVar[tuple[Command, ...]] = ()

    def __init__(self, shell: Services) -> None:
        self.shell, self.machine, self.notices = shell, shell.machine, shell.notices
        self.stage = Stage(shell)
        self.jobs = self.stage.jobs
        # These work in every app, whether or not its menu lists them.
        self.shell_commands = machine_commands(self.stage) + hinge_commands(shell)
        self._cards: dict[Hashable, Sequence[MenuCard]] = {}
        self._last_menu: Menu | None = None

    @classmethod
    def format_of(cls, name: str) -> Format[Any] | None:
        """Returns the format of the app's file that has this name, or None if the file is not the app's."""
        return next((form for form in cls.formats if form.name == name), None)

    @classmethod
    def daily_scores(cls, drive: Drive) -> dict[date, int | None]:
        """Returns the score of the try that counts on each day of a daily game, or None until it ends."""
        return {}

    @abstractmethod
    def declare_cards(self) -> Sequence[MenuCard]: ...

    @abstractmethod
    def help_topics(self) -> list[Topic]: ...

    @abstractmethod
    def draw_screen(self, lcd: Lcd) -> None: ...

    @property
    def menu_mode(self) -> Hashable:
        """Returns whatever its cards depend on. They are declared once for each value."""
        return None

    @property
    def cards(self) -> Sequence[MenuCard]:
        mode = self.menu_mode
        if mode not in self._cards:
            self._cards[mode] = self.declare_cards()
            check_keys(all_commands(self._cards[mode]) + self.shell_commands)
        return self._cards[mode]

    @property
    def commands(self) -> list[Command]:
        return all_commands(self.cards)

    @property
    def top(self) -> Layer | None:
        return self.stage.top

    def show(self, layer: Layer) -> None:
        self.stage.show(layer)

    def press(self, key: Key) -> None:
        """Takes a key that comes while no layer is on top."""
        if key.chord == "menu":
            self._last_menu = Menu(self.cards, self._last_menu if self.shell.reopens_menu else None)
            self.show(self._last_menu)
        elif command := find(self.commands, key):
            command.run()
        else:
            self.press_unbound(key)

    def help_command(self, rule_above: bool = False) -> Command:
        return Command("help", "Help", self._show_help, self.help_keys, rule_above=rule_above, anywhere=True)

    def pad(self) -> list[PadButton]:
        return [*pad_for(self.cards), PadButton("Menu", "global", Key("menu"))]

    def _show_help(self) -> None:
        if self.shell.in_words:
            topics = wording.for_typing(self.help_topics(), self.commands)
        elif self.machine.lcd.touch and not self.shell.case_shown:
            topics = wording.for_touch(self.help_topics(), self.commands)
        else:
            topics = [*self.help_topics(), keys_topic(self.commands)]
        self.show(HelpIndex(f"Help: {self.title}", topics, self.show))

    # Hooks that act. They may raise `Refused`.

    def launch(self, start: Start) -> None:
        """The shell calls this each time that the app is opened."""
        return

    def adopt_saved_game(self) -> bool:
        """Takes up a game that another window has played on, and says whether there was one."""
        return False

    def adopt_loaded_zip(self) -> None:
        """Takes up what a zip has brought. The shell calls this for every app, in front or not."""
        return

    def before_press(self) -> None:
        """The shell calls this before each press, once it has taken in what other windows have saved."""
        return

    def press_unbound(self, key: Key) -> None:
        """Takes a key that is no command's."""
        return

    def after_action(self) -> None:
        """The shell calls this after each launch, press or job, even a refused one, and before saving."""
        return

    # Hooks that describe. They change nothing.

    def preview(self) -> dict[str, int]:
        """Returns the settings that are being tried out."""
        return {}

    @property
    def plays_itself(self) -> bool:
        """Says whether COMPUTER is to move, so that a key only hurries it."""
        return False

    @property
    def takes_faces(self) -> bool:
        """Says whether digits are the faces of real dice now. A host may send a line of them as one key."""
        return False

    @property
    def focus(self) -> str | None:
        """Returns the highlighted item, in words."""
        return None

    @property
    def record_on_show(self) -> str:
        """Returns the record of the game that is being reviewed, if one is, for the page's address."""
        return ""

    @property
    def news(self) -> str:
        """Returns a sentence that may become true while no key is pressed. The narrator says it once."""
        return ""

    def situation(self) -> list[str]:
        """Returns the sentences that tell what the screen shows."""
        return [f"{self.title}."]

    def remarks(self) -> list[str]:
        """Returns what the coach has to say about the situation."""
        return []

    def readouts(self) -> list[Readout]:
        return []

    def enlarged(self) -> Readout | None:
        """Returns the table on the screen, if a phone should show it again in large type."""
        return None

    def typed_words(self) -> TypedWords:
        """Returns what `text` understands here, beyond the names of the commands."""
        return TypedWords()

    def destinations(self) -> list[Command]:
        """Returns the app's other screens, to which `text` goes by name from wherever it is."""
        return []

    def moves(self) -> list[Report]:
        """Returns the `moves` field of `script`."""
        return []

    def report(self) -> dict[str, Report]:
        """Returns the app's own fields of a line of `script`."""
        return {"game": None, "coach": None, "tutor": None}
