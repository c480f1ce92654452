"""A game's shareware side: its about box, its nags, and registering, where a name gives a code."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from psion_port.apps.shared import commands
from psion_port.apps.shared.icons import icon
from psion_port.apps.shared.saved import OWNER_LENGTH
from psion_port.files.format import Format
from psion_port.files.savefile import change_file
from psion_port.games import Refused
from psion_port.machine.drive import Drive
from psion_port.shell.stage import Stage
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, Command, nothing
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import DigitField, TextField
from psion_port.ui.font import LEFT
from psion_port.ui.rows import LiveText, Rule, Text

_CODE_DIGITS = 4


def code_for(title: str, name: str) -> str:
    return str(1000 + zlib.crc32(f"{title} {name.upper()}".encode()) % 9000)


class Terms(NamedTuple):
    # The format of the file whose `owner` is the registered name.
    format: Format[Any]
    version: str
    credit: str
    # A game with no nag to open with offers registering in its about box.
    opening_nag: Sequence[str] = ()
    about_keys: tuple[str, ...] = ("psion-a",)


class Shareware:
    def __init__(self, stage: Stage, program: str, title: str, terms: Terms) -> None:
        self._stage, self._program, self._title, self._terms = stage, program, title, terms
        self._file = stage.shell.saves.open(terms.format)

    @property
    def owner(self) -> str:
        return str(self._file.value.owner)

    def register_command(self) -> Command:
        return commands.REGISTER.doing(self._register)

    def about_command(self) -> Command:
        about = Command(f"about-{self._program}", f"About {self._title}", self._show_about)
        return about._replace(chords=self._terms.about_keys, rule_above=True)

    def introduce(self, then: Action) -> None:
        """Shows the screens that the program opens with."""
        if lines := self._terms.opening_nag:
            then = partial(self.nag, f"{self._title} is shareware", lines, then)
        self._show_about(then)

    def nag(self, title: str, lines: Sequence[str], then: Action, otherwise: Action | None = None) -> None:
        """Goes straight on if registered. Otherwise it offers registering, and goes on after that."""
        if self.owner:
            then()
            return
        declined = otherwise or then
        buttons = [
            Button("r", "Register", partial(self._ask_name, then, declined)),
            Button("enter", "Not now", declined),
        ]
        self._stage.show(Dialog("nag", title, [Text(line) for line in lines], buttons, cancel=declined))

    def _show_about(self, then: Action = nothing) -> None:
        lines = [
            self._terms.credit,
            "This is an unofficial re-creation",
            f"Shareware, registered to {self.owner}" if self.owner else "Unregistered shareware",
            "Menu has the commands, and Help the rules",
        ]
        buttons = [Button("enter", "Continue", then)]
        if not (self.owner or self._terms.opening_nag):
            buttons.insert(0, Button("r", "Register free", partial(self._ask_name, then, then)))
        rows = [Text(line, LEFT) for line in lines]
        heading = f"{self._title} {self._terms.version}"
        self._stage.show(Dialog("about", heading, rows, buttons, cancel=then, icon=icon(self._program)))

    def _register(self) -> None:
        if self.owner:
            self._thank()
        else:
            self._ask_name(nothing, nothing)

    def _ask_name(self, then: Action, declined: Action) -> None:
        name = TextField("Name", "", OWNER_LENGTH)
        rows = [Text("It costs nothing. Your name gives you a code."), Rule(), name]
        title, accept = f"Register {self._title}", partial(self._ask_code, name, then, declined)
        self._stage.show(form("code", title, rows, accept, declined, ("Cancel", "Get code")))

    def _ask_code(self, name: TextField, then: Action, declined: Action) -> None:
        if not name.value:
            raise Refused("Type a name first")
        title, code = self._title, DigitField("Code", "", _CODE_DIGITS)

        def offer(name: str) -> str:
            return f"The code for {name} is {code_for(title, name)}" if name else "Type a name first"

        def check() -> None:
            if not name.value or code.value != code_for(title, name.value):
                code.selected = True
                raise Refused("That is not the code for this name")
            self._file.value = self._file.value._replace(owner=name.value)
            self._thank()
            then()

        line = LiveText(lambda: offer(name.value), longest=offer("W" * OWNER_LENGTH))
        dialog = form("register", f"Register {title}", [line, Rule(), name, code], check, declined)
        dialog.go_to(code)
        self._stage.show(dialog)

    def _thank(self) -> None:
        self._stage.notices.inform(f"Registered to {self.owner}. Thank you!")


def register(drive: Drive, form: Format[Any], name: str, warn: Callable[[str], None]) -> str:
    """Registers a game that is not open. Returns why that did not reach the drive, if it did not."""
    return change_file(drive, form, warn, lambda saved: saved._replace(owner=name))
