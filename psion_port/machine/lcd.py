"""The 480x160 screen: its pixels, the strings drawn on it, and the places that take a click."""

from collections.abc import Callable

from psion_port.machine.canvas import PAPER, Canvas, DrawnText
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key

WIDTH, HEIGHT = 480, 160
SCREEN = Rect(0, 0, WIDTH, HEIGHT)

# What a click does: it types a key, or calls a function.
ClickAction = Key | Callable[[], None]


class Lcd(Canvas):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT, PAPER)
        self.texts: list[DrawnText] = []
        self.hotspots: list[tuple[Rect, ClickAction]] = []
        self._pixels = self.pixels()

    def clear(self, shade: int = PAPER) -> None:
        # Far quicker than Pyxel 2.6.2's cls, which goes pixel by pixel.
        self._pixels[:] = bytes([shade]) * (WIDTH * HEIGHT)
        self.texts.clear()
        self.hotspots.clear()

    def note_text(self, drawn: DrawnText) -> None:
        self.texts.append(drawn)

    def on_click(self, area: Rect, action: ClickAction) -> None:
        self.hotspots.append((area, action))

    def action_at(self, x: int, y: int) -> ClickAction | None:
        return next((action for area, action in reversed(self.hotspots) if area.has(x, y)), None)
