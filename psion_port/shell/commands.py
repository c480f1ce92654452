"""The commands that work in every app, and under any layer that does not claim their keys."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from psion_port.games import Refused
from psion_port.machine.keys import OTHER_PROGRAMS, Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.shell.settings import CONTRAST_STEPS
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import CENTRE, write
from psion_port.ui.layer import Layer

if TYPE_CHECKING:
    from psion_port.shell.shell import Shell


def machine_commands(shell: Shell) -> list[Command]:
    """The System screen's menu lists these."""
    return [
        Command("Less contrast", partial(_change_contrast, shell, -1), ("psion-,",), repeats=True),
        Command("More contrast", partial(_change_contrast, shell, 1), ("psion-.",), repeats=True),
        Command("Case on/off", shell.switch_case, ("psion-k",)),
        Command("Switch off", lambda: shell.app.show(Off()), ("psion-1",), rule_above=True),
    ]


def system_command(shell: Shell) -> Command:
    """Each other app's menu lists this."""
    return Command("System screen", shell.leave, ("system",))


def hinge_commands(shell: Shell) -> list[Command]:
    others = [Command(name, partial(_refuse_to_open, name), (name,)) for name in OTHER_PROGRAMS]
    return [system_command(shell), *others]


class Off(Layer):
    name = "off"
    words = "Off. Esc switches on."
    opaque = stealthy = True

    def claims(self, key: Key) -> bool:
        return True

    def press(self, key: Key) -> None:
        self.closed = key.name == "esc"

    def draw(self, lcd: Lcd) -> None:
        write(lcd, self.words, SCREEN, align=CENTRE)
        lcd.on_click(SCREEN, Key("esc"))

    def pad(self) -> list[PadButton]:
        return [PadButton("Switch on", "main", Key("esc"))]


def _change_contrast(shell: Shell, change: int) -> None:
    step = min(max(shell.settings.contrast + change, 0), CONTRAST_STEPS - 1)
    shell.change_settings(contrast=step)
    shell.notices.inform(f"Contrast {step + 1} of {CONTRAST_STEPS}")


def _refuse_to_open(name: str) -> None:
    raise Refused(f"No {name.capitalize()} here: this Psion has only the games")
