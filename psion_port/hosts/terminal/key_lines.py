"""Reads a line of keys, written as for `script`, and checks all of them before any is pressed."""

from collections.abc import Sequence
from contextlib import suppress

from psion_port.games import Refused
from psion_port.hosts.headless import script
from psion_port.machine.keys import Key
from psion_port.shell.app import App
from psion_port.shell.events import Click
from psion_port.ui.commands import find

# A move may bring up a question, which these answer.
_ANSWERS = ("y", "n", "enter", "esc")


def parse(line: str) -> list[Key | Click]:
    """Returns the line's keys, or none unless every word is one."""
    with suppress(script.UnknownKey):
        return [script.parse_key(word) for word in line.split()]
    return []


def check(keys: Sequence[Key | Click], app: App) -> None:
    """Refuses a line with a key that the app has no use for.

    The check ends at the first key that opens a menu or a dialog, since what follows is meant for that.
    """
    if app.top or len(keys) == 1:
        return
    may_have_asked = False
    for key in keys:
        if isinstance(key, Click) or (len(key.chord) > 1 and key.chord != "enter"):
            return
        command = find(app.commands, key)
        if command is None and not (may_have_asked and key.chord in _ANSWERS):
            advice = 'To name dice by their faces, type "keep" first.' if key.name.isdecimal() else ""
            raise Refused(
                f'"{key.name}" is not a key here, so nothing was done. '
                + (advice or 'Type "help" for the words.')
            )
        if command and command.anywhere:
            return
        may_have_asked = not key.name.isdecimal()
