"""The machine's own commands and settings dialogs."""

from functools import partial

from psion_port.machine import buzzer
from psion_port.machine.machine import Machine
from psion_port.shell.settings import CONTRAST_STEPS, STATUS_WIDTHS
from psion_port.ui.commands import Command
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import Choice


def machine_commands(machine: Machine) -> list[Command]:
    """Commands that work in every program."""
    return [
        Command("Less contrast", partial(_change_contrast, machine, -1), ("psion-,",), repeats=True),
        Command("More contrast", partial(_change_contrast, machine, 1), ("psion-.",), repeats=True),
        Command("Case on/off", machine.switch_case, ("psion-k",)),
        Command("Switch off", partial(setattr, machine, "on", False), ("psion-1",), rule_above=True),
    ]


def next_status_window(machine: Machine) -> None:
    machine.change_settings(status_window=(machine.settings.status_window + 1) % len(STATUS_WIDTHS))


def screen_dialog(machine: Machine) -> Dialog:
    settings = machine.settings
    choices = {
        "contrast": Choice("Contrast", [str(step + 1) for step in range(CONTRAST_STEPS)], settings.contrast),
        "high_contrast": Choice("Shades", ("Original green", "High contrast"), settings.high_contrast),
        "fade": Choice("Slow crystal", ("Off", "On"), settings.fade),
    }
    return _settings_form(machine, "screen", choices)


def sound_dialog(machine: Machine) -> Dialog:
    choices = {
        "key_clicks": Choice("Key clicks", buzzer.VOLUMES, machine.settings.key_clicks),
        "beeps": Choice("Beeps", buzzer.VOLUMES, machine.settings.beeps),
    }
    return _settings_form(machine, "sound", choices)


def _settings_form(machine: Machine, name: str, choices: dict[str, Choice]) -> Dialog:
    def accept() -> None:
        machine.change_settings(**{setting: choice.index for setting, choice in choices.items()})

    return form(name, f"Set {name}", list(choices.values()), accept)


def _change_contrast(machine: Machine, change: int) -> None:
    step = min(max(machine.settings.contrast + change, 0), CONTRAST_STEPS - 1)
    machine.change_settings(contrast=step)
    machine.notices.inform(f"Contrast {step + 1} of {CONTRAST_STEPS}")
