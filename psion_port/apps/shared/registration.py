"""Registering a game: a name gives a code, and the two together unlock it."""

import zlib
from collections.abc import Callable

from psion_port.games.refusal import Refused
from psion_port.ui.dialog import Action, Button, Dialog, form
from psion_port.ui.fields import Entry
from psion_port.ui.rows import Rule, Text

_CODE_DIGITS = 4


def code_for(title: str, name: str) -> str:
    return str(1000 + zlib.crc32(f"{title} {name.upper()}".encode()) % 9000)


def begin(
    title: str, length: int, show: Callable[[Dialog], None], accept: Callable[[str], None], cancel: Action
) -> None:
    """Shows the first of two dialogs, which asks for a name. The second shows its code and takes it."""
    name = Entry("Name", "", length)
    code = Entry("Code", "", _CODE_DIGITS)

    def give_code() -> None:
        if not name.value:
            raise Refused("Type a name first")
        rows = [Text(f"The code for {name.value} is {code_for(title, name.value)}"), Rule(), name, code]
        dialog = form("register", f"Register {title}", rows, check_code, cancel)
        dialog.focus(code)
        show(dialog)

    def check_code() -> None:
        if not name.value or code.value != code_for(title, name.value):
            code.selected = True
            raise Refused("That is not the code for this name")
        accept(name.value)

    rows = [Text("It costs nothing. Your name gives you a code."), Rule(), name]
    buttons = [Button("esc", "Cancel", cancel), Button("enter", "Get code", give_code)]
    show(Dialog("code", f"Register {title}", rows, buttons))
