"""The System screen's dialogs: the screen, the sound, the programs and the files."""

from collections.abc import Sequence

from psion_port.games import Refused
from psion_port.machine import buzzer, charset
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Key
from psion_port.shell.services import Services
from psion_port.shell.settings import CONTRAST_STEPS
from psion_port.ui.buttons import Button
from psion_port.ui.dialog import Dialog, form
from psion_port.ui.fields import Choice
from psion_port.ui.font import RIGHT
from psion_port.ui.help import HelpPage, Topic, two_columns

_OFF_ON = ("Off", "On")
_FILE_NAME_LENGTH = 24


class SettingsForm(Dialog):
    """This form shows each change at once, and Enter keeps it. It follows a change made by other means."""

    def __init__(self, shell: Services, name: str, choices: dict[str, Choice]) -> None:
        self._shell, self._choices = shell, choices
        buttons = [Button("esc", "Cancel"), Button("enter", "Confirm", self._accept)]
        super().__init__(name, f"Set the {name}", list(choices.values()), shortcuts=buttons)
        self._saved = shell.saved_settings

    def preview(self) -> dict[str, int]:
        saved = self._shell.saved_settings
        for setting, choice in self._choices.items():
            if getattr(saved, setting) != getattr(self._saved, setting):
                choice.index = int(getattr(saved, setting))
        self._saved = saved
        return {setting: choice.index for setting, choice in self._choices.items()}

    def _accept(self) -> None:
        self._shell.change_settings(**self.preview())


class SoundForm(SettingsForm):
    """The machine beeps at each volume as it is chosen."""

    def press(self, key: Key) -> None:
        beeps = self._choices["beeps"]
        before = beeps.index
        super().press(key)
        if beeps.index != before:
            self._shell.machine.buzzer.play(buzzer.BEEP, beeps.index)


def screen(shell: Services) -> SettingsForm:
    settings = shell.saved_settings
    choices = {
        "contrast": Choice("Contrast", [str(step + 1) for step in range(CONTRAST_STEPS)], settings.contrast),
        "high_contrast": Choice("Shades", ("Original green", "High contrast"), settings.high_contrast),
        "fade": Choice("Slow crystal", _OFF_ON, settings.fade),
    }
    return SettingsForm(shell, "screen", choices)


def sound(shell: Services) -> SettingsForm:
    choices = {
        "key_clicks": Choice("Key clicks", buzzer.VOLUMES, shell.saved_settings.key_clicks),
        "beeps": Choice("Beeps", buzzer.VOLUMES, shell.saved_settings.beeps),
    }
    return SoundForm(shell, "sound", choices)


def install(shell: Services, removed: Sequence[str]) -> Dialog:
    if not removed:
        raise Refused("Every program is installed")
    program = Choice("Program", [name.capitalize() for name in removed], 0)

    def accept() -> None:
        shell.change_settings(removed=shell.settings.removed - {removed[program.index]})
        shell.notices.inform(f"{program.value} installed")

    return form("install", "Install application", [program], accept)


def files(drive: Drive) -> HelpPage:
    try:
        sizes = drive.sizes()
    except OSError as error:
        raise Refused(f"Cannot list the files: {drive.explain(error)}") from error
    if not sizes:
        raise Refused("No files yet: a game makes its own")
    lines = [(charset.fit_name(name, _FILE_NAME_LENGTH), f"{size:,} bytes") for name, size in sizes.items()]
    return HelpPage(Topic("Files in M:\\OPD", two_columns(lines, RIGHT)), "files")
