"""The 480x160 screen. Drawing on it also notes each string, each place that takes a click, and its expiry."""

from collections.abc import Callable
from typing import NamedTuple

from psion_port.machine.canvas import BLACK, PAPER, SHADES, Canvas, TextNote
from psion_port.machine.clock import NEVER, Clock
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key

WIDTH, HEIGHT = 480, 160
SCREEN = Rect(0, 0, WIDTH, HEIGHT)

_INVERSE = bytes(PAPER if shade == BLACK else BLACK for shade in range(256))
_BLANKS = [bytes([shade]) * (WIDTH * HEIGHT) for shade in SHADES]
_FLASH_SECONDS, _FLASH_ON_SECONDS = 1.0, 0.5

# What a click does: it types a key, or calls a function.
ClickAction = Key | Callable[[], None]


class DrawnText(NamedTuple):
    text: str
    # Where it is, and where it was meant to fit.
    ink: Rect
    room: Rect


class Lcd(Canvas):
    def __init__(self, clock: Clock) -> None:
        super().__init__(WIDTH, HEIGHT, PAPER)
        self.clock = clock
        self._notes: list[TextNote] = []
        self.hotspots: list[tuple[Rect, ClickAction]] = []
        # When the picture will be out of date though no key has come.
        self.expiry = NEVER
        # The coach's or the tutor's reason, if one is drawn. A phone repeats it in large type.
        self.reason = ""
        # With no keyboard to hand, hints name none of its keys.
        self.touch = False
        # The last press was a click on the LCD, so its player may have no other way to press a key.
        self.pointed_at = False
        # With the case in view, a mouse can type on its keys.
        self.case_shown = True
        self._flash_start = 0.0
        self._pixels = self.pixels()

    def clear(self, shade: int = PAPER) -> None:
        # Far quicker than Pyxel 2.6.2's cls, which goes pixel by pixel.
        self._pixels[:] = _BLANKS[shade]
        self._notes.clear()
        self.hotspots.clear()
        self.reason = ""
        self.expiry = NEVER

    def note_text(self, note: TextNote) -> None:
        self._notes.append(note)

    @property
    def texts(self) -> list[DrawnText]:
        return [
            DrawnText(text, Rect(x, y, width, height), room)
            for text, x, y, width, height, room in self._notes
        ]

    def invert(self, area: Rect) -> None:
        """Turns black to paper, and any other shade to black."""
        for y in range(area.y, area.bottom):
            row = slice(y * WIDTH + area.x, y * WIDTH + area.right)
            self._pixels[row] = bytes(self._pixels[row]).translate(_INVERSE)

    def on_click(self, area: Rect, action: ClickAction) -> None:
        self.hotspots.append((area, action))

    def action_at(self, x: int, y: int) -> ClickAction | None:
        return next((action for area, action in reversed(self.hotspots) if area.has(x, y)), None)

    def expire_in(self, seconds: float) -> None:
        self.expiry = min(self.expiry, self.clock.now + seconds)

    def flash(self) -> bool:
        """Says whether a cursor or a busy message is to be drawn now. They flash twice a second."""
        phase = (self.clock.now - self._flash_start) % _FLASH_SECONDS
        on = phase < _FLASH_ON_SECONDS
        self.expire_in((_FLASH_ON_SECONDS if on else _FLASH_SECONDS) - phase)
        return on

    def restart_flash(self) -> None:
        self._flash_start = self.clock.now
