"""The parts of one Series 3a, put together."""

from psion_port.machine.buzzer import Buzzer
from psion_port.machine.clock import Clock
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import Drive
from psion_port.machine.keys import Keyboard
from psion_port.machine.lcd import Lcd


class Machine:
    def __init__(self, drive: Drive, cup: DiceCup, clock: Clock | None = None) -> None:
        self.drive, self.cup = drive, cup
        self.clock = clock or Clock()
        self.lcd = Lcd(self.clock)
        self.keyboard = Keyboard(self.clock)
        self.buzzer = Buzzer()
