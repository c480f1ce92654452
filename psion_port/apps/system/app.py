"""The System screen: an icon for each game, and the status window."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from psion_port import __version__
from psion_port.apps.shared.icons import SIZE, icon
from psion_port.apps.system import controls
from psion_port.games.refusal import Refused
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, WIDTH, Lcd
from psion_port.machine.machine import Machine
from psion_port.shell.app import App
from psion_port.shell.settings import STATUS_WIDTHS
from psion_port.ui import frames, hints, status
from psion_port.ui.commands import Card, Command
from psion_port.ui.dialog import notice
from psion_port.ui.fields import next_match
from psion_port.ui.font import CENTRE, PSION, SWISS13, SWISS13_BOLD, write
from psion_port.ui.help import Topic
from psion_port.ui.rows import highlight_area

_COLUMN_WIDTH = 76
_HINTS = (("← → choose", "right"), ("Enter opens", "enter"), *hints.MENU_AND_HELP)


class SystemApp(App):
    title = "System"

    def __init__(
        self,
        machine: Machine,
        games: Sequence[str],
        open_game: Callable[[str], None],
        running: Container[str],
    ) -> None:
        super().__init__(machine)
        self.machine_commands = controls.machine_commands(machine)
        self._games, self._open_game, self._running = games, open_game, running
        self._selected = 0
        self._time = machine.clock.calendar()

    def select(self, program: str) -> None:
        if program in self._games:
            self._selected = self._games.index(program)

    def declare_cards(self) -> Sequence[Card]:
        machine = self.machine
        games = [
            Command(game.capitalize(), partial(self._open_game, game), (f"psion-{game[0]}",))
            for game in self._games
        ]
        settings = [
            Command("Screen", lambda: self.show(controls.screen_dialog(machine)), ("psion-l",)),
            Command("Sound", lambda: self.show(controls.sound_dialog(machine)), ("psion-s",)),
            Command("Status window", partial(controls.next_status_window, machine), ("control-menu",)),
        ]
        special = [
            Command("Help", self.show_help, ("help",)),
            Command("About Psion Port", self._show_about, ("psion-a",), rule_above=True),
            Command("Exit", self._exit, ("psion-x",)),
        ]
        return [
            Card("Apps", games),
            Card("Control", settings + self.machine_commands),
            Card("Special", special),
        ]

    def help_topics(self) -> list[Topic]:
        basics = [
            "Choose a game with the arrow keys, and press Enter to open it.",
            "The System button (F2) comes back here at any time. A game in progress waits as you left it, "
            "even after the machine is closed.",
            "Menu (F9) lists every command with its hot key.",
            f"{PSION} is the Psion key: hold Alt or Option, and press the letter.",
        ]
        dialogs = [
            "Up and Down move between the lines of a dialog. "
            "Left and Right change a choice, and Tab lists them all. "
            "Enter accepts and Esc cancels.",
            "Typing replaces a highlighted name.",
            "Each button shows its key. Buttons, menus, icons and dice take a click or a touch too.",
        ]
        case = [
            "Click or touch a key on the case to type it. "
            f"{PSION}, Shift and Control stay down for the next key. "
            f"{PSION} with a key does what is written above it in yellow.",
            "The Control menu sets the screen and the sound, hides the case and switches off. "
            "Esc switches on again.",
        ]
        return [Topic("Basics", basics), Topic("Dialogs", dialogs), Topic("The case, screen and sound", case)]

    def press_on_screen(self, key: Key, command: Command | None) -> None:
        steps = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
        if command:
            command.run()
        elif key.chord == "enter":
            self._open_game(self._games[self._selected])
        elif key.chord in steps:
            self._selected = (self._selected + steps[key.chord]) % len(self._games)
        elif len(key.chord) == 1:
            self._selected = next_match(self._games, self._selected, key.name)

    def advance(self) -> bool:
        was, self._time = self._time, self.machine.clock.calendar()
        return super().advance() or was[:5] != self._time[:5]

    def draw_screen(self, lcd: Lcd) -> None:
        window = SCREEN
        if status_width := STATUS_WIDTHS[self.machine.settings.status_window]:
            window, side = SCREEN.split(WIDTH - status_width)
            status.draw(lcd, side, self.title, icon("system"), self._time)
        frames.WINDOW.draw(lcd, window)
        for place, game in enumerate(self._games):
            self._draw_game(lcd, game, Rect(14 + place * _COLUMN_WIDTH, 3, _COLUMN_WIDTH, 66), place)
        lcd.across(8, 141, window.width - 16, GREY)
        width = (window.width - 16) // len(_HINTS)
        hints.draw(lcd, _HINTS, [Rect(8 + place * width, 142, width, 15) for place in range(len(_HINTS))])

    def _draw_game(self, lcd: Lcd, game: str, column: Rect, place: int) -> None:
        name, font = game.capitalize(), SWISS13_BOLD if game in self._running else SWISS13
        label = Rect(column.x, 55, column.width, SWISS13.height).centre(font.width(name) + 5, SWISS13.height)
        lcd.stamp_centred(icon(game), column.row(0, SIZE))
        if place == self._selected:
            lcd.rounded(highlight_area(label).moved(0, -1), 1, BLACK)
        write(lcd, name, label, font, CENTRE, PAPER if place == self._selected else BLACK)
        lcd.on_click(column, partial(self._open_game, game))

    def _show_about(self) -> None:
        lines = ("An unofficial re-creation of the Psion Series 3a", "It uses no ROM and no original code")
        self.show(notice("about", f"Psion Port {__version__}", *lines, icon=icon("system")))

    def _exit(self) -> None:
        if self.machine.close_window is None:
            raise Refused("There is no window to close: leave when you like")
        self.machine.close_window()
