"""A command is declared once. Its menu item, hot key and line of help all come from that."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from psion_port.machine.keys import Key
from psion_port.ui.font import PSION

_PSION_LEGENDS = {"diamond": "◆"}
_HOST_LEGENDS = {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "delete": "Backspace"}


class Command(NamedTuple):
    label: str
    run: Callable[[], None]
    # The menu shows the first.
    chords: tuple[str, ...] = ()
    # Commands of one family share a line of help, such as the five that keep a die.
    family: str = ""
    rule_above: bool = False
    repeats: bool = False


class Card(NamedTuple):
    title: str
    commands: Sequence[Command]


def all_commands(cards: Iterable[Card]) -> list[Command]:
    return [command for card in cards for command in card.commands]


def find(commands: Iterable[Command], key: Key) -> Command | None:
    chord = key.chord
    matches = (command for command in commands if chord in command.chords)
    return next((command for command in matches if command.repeats or not key.repeat), None)


def psion_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Ctrl+" * key.control + PSION * key.psion + _PSION_LEGENDS.get(key.name, key.name.capitalize())


def host_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Ctrl+" * key.control + "Alt+" * key.psion + _HOST_LEGENDS.get(key.name, key.name.capitalize())
