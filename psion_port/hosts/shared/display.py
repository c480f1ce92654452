"""Composes what the host shows: the LCD, and around it the case. It touches only what has changed."""

from psion_port.hosts.case import art, layout
from psion_port.hosts.case.colours import BACKDROP, COLOURS
from psion_port.hosts.shared.shades import blend, lcd_colours
from psion_port.machine.canvas import SHADES, Canvas
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import HEIGHT, WIDTH
from psion_port.shell.shell import Shell

_FADE_SECONDS = 0.18
# So that a key shows in its own frame.
_FADE_HEAD_START = 0.45
# A fading pixel has a colour for its pair of shades, old and new. Only the palette moves after that.
_PAIRS = [(old, new) for old in SHADES for new in SHADES]
FADE_COLOURS = range(len(SHADES) + len(COLOURS), len(SHADES) + len(COLOURS) + len(_PAIRS))
_PAIR_COLOURS = bytes(
    new if old == new else colour for (old, new), colour in zip(_PAIRS, FADE_COLOURS, strict=True)
).ljust(256, b"\0")
_LCD_START = layout.LCD.y * layout.CASE.width + layout.LCD.x
# Each row among the LCD's pixels, and its place among the picture's.
_LCD_ROWS = [
    (slice(y * WIDTH, (y + 1) * WIDTH), slice(start := _LCD_START + y * layout.CASE.width, start + WIDTH))
    for y in range(HEIGHT)
]


class Display:
    """The display's picture is always the whole case. A bare window shows just the LCD's part of it."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._machine = shell, shell.machine
        self.picture = Canvas(layout.CASE.width, layout.CASE.height, BACKDROP)
        self._pixels = self.picture.pixels()
        self._case_drawn = False
        self.keys_down: set[str] = set()
        self._shown = bytes(WIDTH * HEIGHT)
        self._fade_start = -_FADE_SECONDS
        self._fading = False

    def update(self, lcd_changed: bool, keys_down: set[str]) -> list[Rect]:
        """Returns the parts of the picture that are new."""
        changed = []
        if self._shell.case_shown and not self._case_drawn:
            art.draw_case(self.picture)
            self._case_drawn = lcd_changed = True
            changed.append(layout.CASE)
        moved, self.keys_down = keys_down ^ self.keys_down, keys_down
        if self._case_drawn and moved:
            changed += [
                art.draw_cap(self.picture, cap, cap.name in keys_down)
                for cap in layout.CAPS
                if cap.name in moved
            ]
        if lcd_changed or (self._fading and self.faded == 1):
            self._copy_lcd()
            changed.append(layout.LCD)
        # The whole case includes all the rest.
        return [layout.CASE] if layout.CASE in changed else changed

    @property
    def faded(self) -> float:
        """Returns how far the crystals have turned, from 0 to 1."""
        return min((self._machine.clock.now - self._fade_start) / _FADE_SECONDS + _FADE_HEAD_START, 1)

    def palette(self) -> list[int]:
        shades = lcd_colours(self._shell.settings)
        return [*shades, *COLOURS, *(blend(shades[old], shades[new], self.faded) for old, new in _PAIRS)]

    def _copy_lcd(self) -> None:
        old, self._shown = self._shown, bytes(self._machine.lcd.pixels())
        pixels = self._shown
        self._fading = self._shell.settings.fade and pixels != old
        if self._fading:
            # As two long numbers, every pixel's pair is worked out at once: no byte carries into the next.
            pairs = int.from_bytes(old) * len(SHADES) + int.from_bytes(pixels)
            pixels = pairs.to_bytes(len(pixels)).translate(_PAIR_COLOURS)
            self._fade_start = self._machine.clock.now
        for row, place in _LCD_ROWS:
            self._pixels[place] = pixels[row]
