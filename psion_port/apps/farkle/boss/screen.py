"""The boss screen: a terminal for the pretend DOS."""

from collections.abc import Callable

from psion_port.apps.farkle.boss.dos import Dos
from psion_port.machine import charset
from psion_port.machine.canvas import BLACK, GREY, PAPER
from psion_port.machine.clock import Clock
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import RETRACT, Key
from psion_port.machine.lcd import HEIGHT, SCREEN, WIDTH, Lcd
from psion_port.ui.commands import PadButton
from psion_port.ui.font import CENTRE, MONO8, write
from psion_port.ui.layer import Layer

_CELL_WIDTH, _CELL_HEIGHT = 8, 9
# The bar at the top never scrolls away. Like the rest, it must not give the game away.
_BAR = SCREEN.with_height(12)
_WAY_BACK = "To return, type EXIT, press Esc or click here"
_AREA = Rect(4, _BAR.bottom + 2, WIDTH - 8, HEIGHT - _BAR.bottom - 3)
_COLUMNS, _ROWS = _AREA.width // _CELL_WIDTH, _AREA.height // _CELL_HEIGHT
_LONGEST_COMMAND = 127


class BossScreen(Layer):
    name = "boss"
    words = "A pretend DOS prompt. Esc, or EXIT and Enter, goes back."
    opaque = stealthy = True

    def __init__(self, clock: Clock, say: Callable[[str], None]) -> None:
        self._say = say
        self._dos = Dos(clock.calendar)
        self._typed = ""

    @property
    def takes_text(self) -> bool:
        return True

    def press(self, key: Key) -> None:
        if key.text:
            # Falling back on the key's name lets a Cyrillic layout type EXIT.
            self._typed += charset.nearest(key.text) or charset.nearest(key.name[:1] or "\0")
            self._typed = self._typed[:_LONGEST_COMMAND]
        elif key.name == "delete" or key == RETRACT:
            self._typed = self._typed[:-1]
        elif key.name == "esc":
            self.closed = not self._typed
            self._typed = ""
        elif key.name == "enter":
            self._enter(self._typed)
        elif key.name == "help":
            self._enter("help")

    def _enter(self, command: str) -> None:
        echoed = len(self._dos.lines) + 1
        self._dos.enter(command)
        for line in filter(None, self._dos.lines[echoed:]):
            self._say(line)
        del self._dos.lines[:-_ROWS]
        self._typed, self.closed = "", self._dos.exited

    def claims(self, key: Key) -> bool:
        return super().claims(key) or key.chord == "help"

    @property
    def focus(self) -> str:
        return self._dos.prompt + self._typed

    def pad(self) -> list[PadButton]:
        return [PadButton("Exit", "action", self.close), PadButton("Enter", "main", Key("enter"))]

    def draw(self, lcd: Lcd) -> None:
        lcd.clear(BLACK)
        lcd.fill(_BAR, GREY)
        write(lcd, _WAY_BACK, _BAR, MONO8, CENTRE)
        lcd.on_click(_BAR, self.close)
        lines = [*self._dos.lines, self._dos.prompt + self._typed]
        rows = [
            line[start : start + _COLUMNS] for line in lines for start in range(0, len(line) + 1, _COLUMNS)
        ]
        rows = rows[-_ROWS:]
        for place, row in enumerate(rows):
            write(lcd, row, _AREA.row(place, _CELL_HEIGHT), MONO8, shade=PAPER)
        if lcd.flash():
            x, y = _AREA.x + len(rows[-1]) * _CELL_WIDTH, _AREA.y + len(rows) * _CELL_HEIGHT
            lcd.fill(Rect(x, y - 2, _CELL_WIDTH - 1, 2), PAPER)
