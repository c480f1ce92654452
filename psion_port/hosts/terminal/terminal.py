"""Reads lines from a player or a pipe, and prints the answers."""

import shutil
import sys
import textwrap
from contextlib import suppress

from psion_port.hosts.terminal.conversation import Conversation
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell


def run(shell: Shell, start: Start) -> None:
    conversation = Conversation(shell, _print)
    at_keyboard = sys.stdin.isatty()
    if at_keyboard:
        _edit_lines(conversation)
    try:
        conversation.open(start)
        while not conversation.over:
            conversation.answer(input("> " if at_keyboard else "").removeprefix("\ufeff"))
    except (EOFError, KeyboardInterrupt):
        if at_keyboard:
            print()


def _print(text: str) -> None:
    if sys.stdout.isatty():
        text = textwrap.fill(text, shutil.get_terminal_size().columns, break_on_hyphens=False)
    print(text, flush=True)


def _edit_lines(conversation: Conversation) -> None:
    """Lets Tab finish a word. Windows has no readline, but its console edits lines by itself."""

    def complete(begun: str, number: int) -> str | None:
        matches = [word for word in conversation.words if word.startswith(begun.lower())]
        return matches[number] if number < len(matches) else None

    with suppress(ImportError):
        import readline

        readline.set_completer(complete)
        readline.set_completer_delims("")
        readline.parse_and_bind(
            "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
        )
