"""The commands that work in every app, and under any layer that does not claim their keys."""

from functools import partial

from psion_port.games import Refused
from psion_port.machine.keys import OTHER_PROGRAMS, Key
from psion_port.machine.lcd import SCREEN, Lcd
from psion_port.shell.events import Start
from psion_port.shell.services import Services
from psion_port.shell.settings import CONTRAST_STEPS
from psion_port.shell.stage import Stage
from psion_port.ui.commands import Command, PadButton
from psion_port.ui.font import CENTRE, write
from psion_port.ui.layer import Layer


def machine_commands(stage: Stage) -> list[Command]:
    """Returns the commands that work the machine itself, which the System screen's menu lists."""
    less, more = (partial(_change_contrast, stage.shell, change) for change in (-1, 1))
    return [
        Command("less-contrast", "Less contrast", less, ("psion-,",), repeats=True),
        Command("more-contrast", "More contrast", more, ("psion-.",), repeats=True),
        Command("case", "Case on/off", stage.shell.switch_case, ("psion-k",)),
        Command("switch-off", "Switch off", lambda: stage.show(Off()), ("psion-1",), rule_above=True),
    ]


def system_command(shell: Services) -> Command:
    """Returns the way to the System screen, which every other app's menu lists."""
    return Command("system-screen", "System screen", shell.leave, ("system",))


def hinge_commands(shell: Services) -> list[Command]:
    """Returns a command for each hinge button. A button opens the program of its name, if there is one."""
    others = [Command(name, name, partial(_open_program, shell, name), (name,)) for name in OTHER_PROGRAMS]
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


def _change_contrast(shell: Services, change: int) -> None:
    step = min(max(shell.settings.contrast + change, 0), CONTRAST_STEPS - 1)
    shell.change_settings(contrast=step)
    shell.notices.inform(f"Contrast {step + 1} of {CONTRAST_STEPS}")


def _open_program(shell: Services, name: str) -> None:
    if name not in shell.program_names or name in shell.settings.removed:
        raise Refused(f"No {name.capitalize()} here: this Psion has only the games")
    shell.open(Start(name))
