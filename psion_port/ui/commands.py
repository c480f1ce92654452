"""A command is declared once. Its menu item, hot key, hint, line of help and touch button come from that."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from psion_port.machine.keys import Key
from psion_port.machine.lcd import ClickAction
from psion_port.ui.font import PSION

Action = Callable[[], None]

_PSION_LEGENDS = {"diamond": "◆"}
_HOST_LEGENDS = {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "delete": "Backspace"}


def nothing() -> None:
    """Does nothing, as the action of a button that only closes its dialog."""


class PadButton(NamedTuple):
    """No two buttons that the touch pad shows together may have the same label or the same name."""

    label: str
    # One of die, face, key, box, main, action, item, arrow and global.
    group: str
    action: ClickAction = nothing
    face: int = 0
    value: str = ""
    on: bool = False
    # The coach would choose it.
    advised: bool = False
    enabled: bool = True
    # The id of its command. The buttons of a dialog or a list have none.
    id: str = ""

    @property
    def name(self) -> str:
        """Returns what a `Tap` calls this button."""
        return self.id or self.label


class Command(NamedTuple):
    """A command that a hint or a dialog also names is a constant, to which an app gives an action."""

    # It stays when the label is reworded, and with spaces for its hyphens it is a word of `text`.
    id: str
    label: str
    run: Action = nothing
    # The menu shows the first.
    chords: tuple[str, ...] = ()
    # Commands of one family share a line of help, such as the five that keep a die.
    family: str = ""
    rule_above: bool = False
    repeats: bool = False
    # It is often given several times in quick succession, so the second is not dropped as a double press.
    given_in_runs: bool = False
    # It works under any layer that does not claim its key.
    anywhere: bool = False
    # For a switch, this says whether it is on.
    is_on: Callable[[], bool] | None = None
    # This returns its touch button as that looks now, or None while it has none.
    button: Callable[[], PadButton | None] = lambda: None

    def doing(self, run: Action, button: Callable[[], PadButton | None] | None = None) -> Command:
        return self._replace(run=run, button=button or self.button)

    @property
    def key(self) -> Key:
        return Key.from_chord(self.chords[0])

    @property
    def legend(self) -> str:
        """Returns its key as the Psion writes it."""
        return psion_legend(self.chords[0])


class MenuCard(NamedTuple):
    title: str
    commands: Sequence[Command]
    # Touch buttons that are best made together come from this: one for each command, or none at all.
    buttons: Callable[[], Sequence[PadButton | None]] | None = None


def all_commands(cards: Iterable[MenuCard]) -> list[Command]:
    return [command for card in cards for command in card.commands]


def find(commands: Iterable[Command], key: Key) -> Command | None:
    chord = key.chord
    matches = (command for command in commands if chord in command.chords)
    return next((command for command in matches if command.repeats or not key.repeat), None)


def check_keys(commands: Iterable[Command]) -> None:
    """Raises ValueError if two commands have the same key, since one of them could never be given."""
    owners: dict[str, str] = {}
    for command in commands:
        for chord in command.chords:
            if owners.setdefault(chord, command.id) != command.id:
                raise ValueError(f"The commands {owners[chord]} and {command.id} both have the key {chord}")


def pad_for(cards: Iterable[MenuCard]) -> list[PadButton]:
    pad = []
    for card in cards:
        buttons = card.buttons() if card.buttons else [command.button() for command in card.commands]
        for command, button in zip(card.commands, buttons, strict=False):
            if button:
                pad.append(button._replace(action=command.run, id=button.id or command.id))
    return pad


def arrows(*ways: str) -> list[PadButton]:
    return [PadButton(way.capitalize(), "arrow", Key(way)) for way in ways]


def psion_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Control-" * key.control + PSION * key.psion + _PSION_LEGENDS.get(key.name, key.name.capitalize())


def host_legend(chord: str) -> str:
    key = Key.from_chord(chord)
    return "Ctrl+" * key.control + "Alt+" * key.psion + _HOST_LEGENDS.get(key.name, key.name.capitalize())
