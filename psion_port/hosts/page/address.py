"""What follows the # in the page's address: it opens an app, and it names the app that is open."""

from contextlib import suppress
from functools import partial

from psion_port.games import kinds, pasted
from psion_port.games.codec import RecordError
from psion_port.shell.events import Start
from psion_port.shell.shell import Shell
from psion_port.ui.dialog import question

_HOME = Start().program
_REVIEWS = "study"
# Any other app is named after its program, or as program-app.
_SHORT_NAMES = {("yahtzee", "daily"): "daily", (_HOME, _HOME): ""}


def address_of(shell: Shell) -> str:
    """Returns the address at which a reload would find what is on the screen."""
    record = shell.app.record_on_show
    return f"review={record}" if record else _name(*shell.front)


def start_for(shell: Shell, address: str, revisited: bool = False) -> Start | None:
    """Returns what the address opens, or None if it means nothing.

    A program's name lets the program choose an app, as a link should. An address that is `revisited`, by a
    reload, Back or Forward, means the very app that it was written for.
    """
    if pasted.has_link(address):
        return Start(_game_of(shell, address), _REVIEWS, record=address)
    for program in shell.programs.values():
        for entry in program.entries:
            if address.lower() == _name(program.name, entry.name):
                is_chosen = revisited or entry.name != program.name
                return Start(program.name, entry.name if is_chosen else "")
    return None


def follow(shell: Shell, address: str, revisited: bool = False) -> None:
    """Opens what the address names. A program that the player has removed waits for a yes."""
    start = start_for(shell, address, revisited)
    if start is None:
        return
    if start.program in shell.settings.removed:
        shell.act(partial(_offer_to_install, shell, start))
        shell.redraw()
    else:
        shell.post(start)


def _name(program: str, entry: str) -> str:
    return _SHORT_NAMES.get((program, entry), program if entry == program else f"{program}-{entry}")


def _game_of(shell: Shell, link: str) -> str:
    """Returns the program for a link. Either's Study passes a record on, and explains one that is damaged."""
    if shell.settings.removed:
        with suppress(RecordError):
            return pasted.read(link).game.kind
    return kinds.NAMES[0]


def _offer_to_install(shell: Shell, start: Start) -> None:
    def install() -> None:
        shell.change_settings(removed=shell.settings.removed - {start.program})
        shell.open(start)

    shell.open(Start())
    title = start.program.capitalize()
    reason = f"This address opens {title}, which was removed."
    shell.app.show(question(f"Install {title}?", [reason], install))
