"""The parts of one Series 3a, put together."""

from collections.abc import Callable

from psion_port.files.savefile import SaveFile
from psion_port.machine.buzzer import Buzzer, Tune
from psion_port.machine.clock import Clock
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Keyboard
from psion_port.machine.lcd import Lcd
from psion_port.shell import settings
from psion_port.shell.notices import Notices


class Machine:
    def __init__(self, drive: Drive, cup: DiceCup, clock: Clock | None = None) -> None:
        self.drive, self.cup = drive, cup
        self.clock = clock or Clock()
        self.lcd = Lcd()
        self.keyboard = Keyboard()
        self.buzzer = Buzzer()
        self.notices = Notices(self.clock)
        self.on = True
        # Set by a host that has a window to close.
        self.close_window: Callable[[], None] | None = None
        self._settings_file = SaveFile(drive, settings.FORMAT, self.notices.warn)
        self.settings = self._settings_file.load()
        # Apart from the setting, because --bare lasts for one run.
        self.case_shown = bool(self.settings.case)

    def change_settings(self, **changes: int) -> None:
        self.settings = self._settings_file.save(self.settings._replace(**changes))

    def switch_case(self) -> None:
        self.case_shown = not self.case_shown
        self.change_settings(case=self.case_shown)

    def beep(self, tune: Tune) -> None:
        self.buzzer.play(tune, self.settings.beeps)
