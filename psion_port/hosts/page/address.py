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


def address_of(shell: Shell) -> str:
    """Returns the address at which a reload would find what is on the screen."""
    record = shell.app.record_on_show
    return f"review={record}" if record else _addresses(shell)[shell.front]


def start_for(shell: Shell, address: str, revisited: bool = False) -> Start | None:
    """Returns what the address opens, or None if it means nothing.

    A program's name lets the program choose an app, as a link should. An address that is `revisited`, by a
    reload, Back or Forward, means the very app that it was written for.
    """
    if pasted.has_link(address):
        return Start(_game_of(shell, address), _REVIEWS, record=address)
    for (program, entry), known in _addresses(shell).items():
        if address.lower() == known:
            is_chosen = revisited or entry != program
            return Start(program, entry if is_chosen else "")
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


def _addresses(shell: Shell) -> dict[tuple[str, str], str]:
    """Returns the address of each app, by the names of its program and its entry."""
    addresses = {}
    for program in shell.programs.values():
        for entry in program.entries:
            usual = program.name if entry.name == program.name else f"{program.name}-{entry.name}"
            addresses[program.name, entry.name] = entry.address or usual
    return addresses | {(_HOME, _HOME): ""}


def _game_of(shell: Shell, link: str) -> str:
    """Returns the program whose Study opens a link. Any Study will pass it on, or say that it is damaged."""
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
