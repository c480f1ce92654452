"""The System screen: an icon for each program with its apps listed under it, and the status window."""

from collections.abc import Sequence
from functools import partial

from psion_port import __version__
from psion_port.apps.shared.icons import SIZE, icon
from psion_port.apps.system import dialogs, help, memory
from psion_port.apps.system.highlight import Highlight
from psion_port.games import Refused
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.lcd import SCREEN, WIDTH, Lcd
from psion_port.shell.app import App
from psion_port.shell.commands import machine_commands
from psion_port.shell.events import Start
from psion_port.shell.programs import AppEntry, Program
from psion_port.shell.settings import STATUS_WIDTHS
from psion_port.shell.shell import Shell
from psion_port.ui import frames, hints, status
from psion_port.ui.commands import Command, MenuCard, PadButton
from psion_port.ui.dialog import notice, question
from psion_port.ui.font import CENTRE, PSION, SWISS13, SWISS13_BOLD, write
from psion_port.ui.help import Topic
from psion_port.ui.hints import Hint
from psion_port.ui.rows import PITCH, highlight_area

_FIRST_COLUMN, _COLUMN_WIDTH = 21, 70
_LIST_TOP = 55
_HINT_WIDTH, _HINT_HEIGHT = 44, 15


class System(App):
    title = "System"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._programs = [program for program in shell.programs.values() if program.name != "system"]
        self._highlight = Highlight(lambda: self._installed)
        self._in_progress: set[tuple[str, str]] = set()
        # The apps that were exited from here. Their games are kept, but they no longer count as running.
        self._exited: set[tuple[str, str]] = set()
        # This is None in the Normal mode.
        self._memory: memory.Use | None = None

    def launch(self, start: Start) -> None:
        """Selects the app that was left, and notes which have a game in progress."""
        self._highlight.go_to(*self.shell.last_left)
        self._exited -= {self.shell.last_left}
        saved = {
            (program.name, entry.name)
            for program in self._programs
            for entry in program.entries
            if self._has_game(entry)
        }
        self._in_progress = self.shell.running | (saved - self._exited)

    def after_action(self) -> None:
        if self._memory:
            self._memory = memory.measure(self.machine.drive)

    def declare_cards(self) -> Sequence[MenuCard]:
        shell = self.shell
        apps = [self._open_command(program) for program in self._programs]
        apps += [
            Command("install", "Install", self._install, ("psion-i",), rule_above=True),
            Command("remove", "Remove", self._ask_remove, ("psion-/",)),
            Command(
                "files",
                "Files",
                lambda: self.show(dialogs.files(self.machine.drive)),
                ("psion-d", "tab"),
                rule_above=True,
            ),
        ]
        control = [
            Command("screen", "Screen", lambda: self.show(dialogs.screen(shell)), ("psion-l",)),
            Command("sound", "Sound", lambda: self.show(dialogs.sound(shell)), ("psion-s",)),
            Command("status-window", "Status window", self._next_status_window, ("control-menu",)),
            *machine_commands(self.stage),
        ]
        special = [
            self.help_command(),
            Command("about-psion-port", "About Psion Port", self._show_about, ("psion-a",), rule_above=True),
            Command("exit", "Exit", self._exit, ("psion-x",)),
        ]
        cards = {"Apps": apps, "Control": control, "Special": special, "◆": self._modes}
        return [MenuCard(title, commands) for title, commands in cards.items()]

    def help_topics(self) -> list[Topic]:
        return help.topics()

    def press_unbound(self, key: Key) -> None:
        if key.chord == "diamond":
            self._set_mode(memory_mode=not self._memory)
            return
        if not self._installed:
            raise Refused(f"No program is installed: press {PSION}I")
        program, entry = self._highlight.place
        if key.chord == "enter":
            self._open(program.name, entry.name)
        elif key.chord == "delete":
            self._ask_exit(program, entry)
        else:
            self._highlight.press(key)

    def preview(self) -> dict[str, int]:
        top = self.top
        return top.preview() if isinstance(top, dialogs.SettingsForm) else {}

    def pad(self) -> list[PadButton]:
        entries = [
            PadButton(_full_name(program, entry), "item", partial(self._open, program.name, entry.name))
            for program in self._installed
            for entry in program.entries
        ]
        return entries + super().pad()

    @property
    def focus(self) -> str | None:
        return _full_name(*self._highlight.place) if self._installed else None

    def situation(self) -> list[str]:
        return ["System screen." + " Arrows choose, and Enter opens." * self.notices.name_keys]

    def draw_screen(self, lcd: Lcd) -> None:
        window = SCREEN
        if status_width := STATUS_WIDTHS[self.shell.settings.status_window]:
            window, side = SCREEN.split(WIDTH - status_width)
            modes = status.Modes(self._modes, current=self._memory is not None)
            status.draw(lcd, side, self.title, modes, self.machine.clock.calendar())
        frames.SYSTEM_WINDOW.draw(lcd, window)
        for place, program in enumerate(self._installed):
            column = Rect(_FIRST_COLUMN + place * _COLUMN_WIDTH, 3, _COLUMN_WIDTH, _LIST_TOP)
            self._draw_program(lcd, program, column)
        if not self._installed:
            hints.draw(lcd, [Hint(f"No programs. {PSION}I installs one.", "psion-i")], [window.row(0, 140)])
        if self._memory:
            memory.draw(lcd, window, self._memory)
        if not (self.shell.case_shown or lcd.touch):
            # A mouse has no other way to these keys.
            first = Rect(window.right - _HINT_WIDTH - 4, 4, _HINT_WIDTH, _HINT_HEIGHT)
            hints.draw(lcd, hints.MENU_AND_HELP, [first, first.moved(0, _HINT_HEIGHT)])

    @property
    def _modes(self) -> list[Command]:
        return [
            Command("normal", "Normal", partial(self._set_mode, memory_mode=False), ("psion-n",)),
            Command("memory", "Memory", partial(self._set_mode, memory_mode=True), ("psion-m",)),
        ]

    @property
    def _installed(self) -> list[Program]:
        return [program for program in self._programs if program.name not in self.shell.settings.removed]

    def _has_game(self, entry: AppEntry) -> bool:
        try:
            saved = bool(entry.file) and self.machine.drive.exists(entry.file)
        except OSError:
            return False
        forms = entry.load().formats if saved else ()
        return any(form.game(form.peek(self.machine.drive)) for form in forms)

    def _draw_program(self, lcd: Lcd, program: Program, column: Rect) -> None:
        lcd.stamp_centred(icon(program.name), column.row(0, SIZE))
        lcd.on_click(column, partial(self._open, program.name, program.name))
        for place, entry in enumerate(program.entries):
            name, selected = entry.name.capitalize(), (program, entry) == self._highlight.place
            font = SWISS13_BOLD if (program.name, entry.name) in self._in_progress else SWISS13
            row = Rect(column.x, _LIST_TOP + place * PITCH, column.width, SWISS13.height)
            label = row.centre(font.width(name) + 3, SWISS13.height)
            if selected:
                lcd.rounded(highlight_area(label), 1, BLACK)
            write(lcd, name, label, font, CENTRE, PAPER if selected else BLACK)
            lcd.on_click(highlight_area(row), partial(self._open, program.name, entry.name))

    def _open_command(self, program: Program) -> Command:
        name, chords = program.name, (program.hot_key,) if program.hot_key else ()
        return Command(name, name.capitalize(), partial(self._open, name, name), chords)

    def _open(self, program: str, entry: str) -> None:
        if program in self.shell.settings.removed:
            raise Refused(f"{program.capitalize()} is not installed: press {PSION}I")
        self.shell.open(Start(program, entry))

    def _install(self) -> None:
        removed = [program.name for program in self._programs if program not in self._installed]
        self.show(dialogs.install(self.shell, removed))

    def _ask_remove(self) -> None:
        if not self._installed:
            raise Refused("No program is installed")
        name = self._highlight.place[0].name

        def remove() -> None:
            self.shell.change_settings(removed=self.shell.settings.removed | {name})

        line = f"Its saved files stay, and {PSION}I installs it again"
        self.show(question(f'Remove "{name.capitalize()}" application?', [line], remove))

    def _ask_exit(self, program: Program, entry: AppEntry) -> None:
        app, name = (program.name, entry.name), entry.name.capitalize()
        if app not in self._in_progress:
            raise Refused(f"{name} is not running")

        def exit_app() -> None:
            self._exited.add(app)
            self._in_progress.discard(app)
            self.shell.running.discard(app)

        self.show(question(f'Exit "{name}"?', [], exit_app))

    def _set_mode(self, memory_mode: bool) -> None:
        self._memory = memory.measure(self.machine.drive) if memory_mode else None
        self.notices.say(". ".join(self._memory.words) + "." if self._memory else "Normal mode.")

    def _next_status_window(self) -> None:
        self.shell.change_settings(status_window=(self.shell.settings.status_window + 1) % len(STATUS_WIDTHS))

    def _show_about(self) -> None:
        lines = ("An unofficial re-creation of the Psion Series 3a", "It uses no ROM and no original code")
        self.show(notice("about", f"Psion Port {__version__}", *lines, icon=icon("system")))

    def _exit(self) -> None:
        if self.shell.close_window is None:
            raise Refused("There is no window to close: leave when you like")
        self.shell.close_window()


def _full_name(program: Program, entry: AppEntry) -> str:
    return program.name.capitalize() + ("" if entry.name == program.name else f" {entry.name}")
