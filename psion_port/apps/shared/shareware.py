"""A game's shareware side: its about box, its nags, and registering, where a name gives a code."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from psion_port.apps.shared import commands, people
from psion_port.apps.shared.icons import icon
from psion_port.apps.shared.saved import OWNER_LENGTH
from psion_port.files.format import Format
from psion_port.files.savefile import change_file
from psion_port.games import Refused
from psion_port.games.seats import seat_name
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Key
from psion_port.shell.stage import Stage
from psion_port.ui.buttons import Button
from psion_port.ui.commands import Action, Command, nothing
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import DigitField, TextField
from psion_port.ui.font import LEFT
from psion_port.ui.hints import Hint, Hints
from psion_port.ui.rows import LiveText, Rule, Text

_CODE_DIGITS = 4
_STAND_IN = seat_name("", 0)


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


class _NameField(TextField):
    """This field keeps the code beside it filled in for whatever name it holds."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__("Name", name, OWNER_LENGTH, id="name")
        self._title = title
        self.code = DigitField("Code", code_for(title, name), _CODE_DIGITS, id="code")
        self.was_typed = False

    def set(self, value: str) -> None:
        super().set(value)
        self._fill_code()

    def press(self, key: Key) -> bool:
        if used := super().press(key):
            self._fill_code()
        return used

    def _fill_code(self) -> None:
        self.was_typed = True
        self.code.set(code_for(self._title, self.value) if self.value else "")


class _Requirement(Dialog):
    """Enter registers here, and so does R, as on every other nag screen."""

    def press(self, key: Key) -> None:
        super().press(Key("enter") if key.chord == "r" else key)


class Shareware:
    def __init__(self, stage: Stage, program: str, title: str, terms: Terms) -> None:
        self._stage, self._program, self._title, self._terms = stage, program, title, terms
        self._file = stage.shell.saves.open(terms.format)

    @property
    def owner(self) -> str:
        return str(self._file.value.owner)

    def adopt_registration(self) -> None:
        """Registers this game if another is registered, so that nobody has to do it twice."""
        if not self.owner and (owner := people.owner_elsewhere(self._stage.shell, self._program)):
            self._file.value = self._file.value._replace(owner=owner)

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
            Button("r", "Register", partial(self._ask_name, then, declined), id="register"),
            Button("enter", "Not now", declined),
        ]
        self._stage.show(Dialog("nag", title, [Text(line) for line in lines], buttons, cancel=declined))

    def require(
        self, title: str, lines: Sequence[str], then: Action, declined: Action, names: Sequence[str]
    ) -> None:
        """Nags before a step that needs registering, for which it suggests one of these names."""
        if self.owner:
            then()
            return
        buttons = [
            Button("esc", "Not now", declined),
            Button("enter", "Register", partial(self._ask_name, then, declined, names), id="register"),
        ]
        self._stage.show(_Requirement("nag", title, [Text(line) for line in lines], buttons))

    def _show_about(self, then: Action = nothing) -> None:
        lines = [
            self._terms.credit,
            "This is an unofficial re-creation",
            f"Shareware, registered to {self.owner}" if self.owner else "Unregistered shareware",
            "Menu has the commands, and Help the rules",
        ]
        buttons = [Button("enter", "Continue", then)]
        if not (self.owner or self._terms.opening_nag):
            buttons.insert(
                0, Button("r", "Register free", partial(self._ask_name, then, then), id="register")
            )
        rows = [Text(line, LEFT) for line in lines]
        heading = f"{self._title} {self._terms.version}"
        self._stage.show(Dialog("about", heading, rows, buttons, cancel=then, icon=icon(self._program)))

    def _register(self) -> None:
        # Whoever registered as Player 1 may still give a name.
        if self.owner and self.owner != _STAND_IN:
            self._thank()
        else:
            self._ask_name(nothing, nothing)

    def _ask_name(self, then: Action, declined: Action, names: Sequence[str] = ()) -> None:
        """Shows the form, filled in. After a name has been typed, Enter first stops at its code."""
        known = [*filter(people.is_own_name, names), *people.names_used(self._stage.shell), _STAND_IN]
        name = _NameField(known[0], self._title)

        def offer(name: str) -> str:
            return f"The code for {name} is {code_for(self._title, name)}" if name else "Type a name first"

        def show(dialog_name: str, accept: Action, focus: TextField) -> None:
            line = LiveText(lambda: offer(name.value), longest=offer("W" * OWNER_LENGTH))
            rows = [
                line,
                Rule(),
                name,
                name.code,
                Rule(),
                Hints(Hint("Enter registers", "enter", "Register")),
            ]
            dialog = form(
                dialog_name, "Register both games, free", rows, accept, declined, ("Cancel", "Register")
            )
            dialog.go_to(focus)
            self._stage.show(dialog)

        def accept_name() -> None:
            if name.was_typed and name.focused and name.value:
                show("register", check, name.code)
            else:
                check()

        def check() -> None:
            if not name.value:
                raise Refused("Type a name first")
            if name.code.value != code_for(self._title, name.value):
                name.code.select_all()
                raise Refused("That is not the code for this name")
            self._file.value = self._file.value._replace(owner=name.value)
            self._thank()
            then()

        show("code", accept_name, name)

    def _thank(self) -> None:
        self._stage.notices.inform(f"Registered to {self.owner}. Thank you!")


def register(drive: Drive, form: Format[Any], name: str, warn: Callable[[str], None]) -> str:
    """Registers a game that is not open. Returns why that did not reach the drive, if it did not."""
    return change_file(drive, form, warn, lambda saved: saved._replace(owner=name))
