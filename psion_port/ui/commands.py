"""A command is declared once. Its menu item, hot key, line of help and touch button all come from that."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from psion_port.machine.keys import Key
from psion_port.machine.lcd import ClickAction
from psion_port.ui.font import PSION

Action = Callable[[], None]

_PSION_LEGENDS = {"diamond": "◆"}
_HOST_LEGENDS = {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "delete": "Backspace"}


def nothing() -> None:
    """The action of a button that only closes its dialog."""


class PadButton(NamedTuple):
    """A button of the touch pad. No two that are shown together have the same label."""

    label: str
    # One of die, box, main, action, item, arrow and global.
    group: str
    action: ClickAction = nothing
    face: int = 0
    value: str = ""
    on: bool = False
    # The coach would choose it.
    advised: bool = False
    enabled: bool = True


class Command(NamedTuple):
    label: str
    run: Action
    # The menu shows the first.
    chords: tuple[str, ...] = ()
    # Commands of one family share a line of help, such as the five that keep a die.
    family: str = ""
    rule_above: bool = False
    repeats: bool = False
    # Works under any layer that does not claim its key.
    anywhere: bool = False
    # For a switch: whether it is on.
    is_on: Callable[[], bool] | None = None
    # How its touch button looks now, or None while it has none.
    button: Callable[[], PadButton | None] = lambda: None


class Card(NamedTuple):
    title: str
    commands: Sequence[Command]


def all_commands(cards: Iterable[Card]) -> list[Command]:
    return [command for card in cards for command in card.commands]


def find(commands: Iterable[Command], key: Key) -> Command | None:
    chord = key.chord
    matches = (command for command in commands if chord in command.chords)
    return next((command for command in matches if command.repeats or not key.repeat), None)


def pad_for(commands: Iterable[Command]) -> list[PadButton]:
    return [button._replace(action=command.run) for command in commands if (button := command.button())]


def arrows(*ways: str) -> list[PadButton]:
    return [PadButton(way.capitalize(), "arrow", Key(way)) for way in ways]


def psion_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Ctrl+" * key.control + PSION * key.psion + _PSION_LEGENDS.get(key.name, key.name.capitalize())


def host_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Ctrl+" * key.control + "Alt+" * key.psion + _HOST_LEGENDS.get(key.name, key.name.capitalize())
