"""A picture to draw on: the LCD, a sprite or the case."""

from __future__ import annotations

import pyxel

from psion_port.machine.geometry import Rect

PAPER, GREY, BLACK = SHADES = range(3)
# In a sprite: leaves what is underneath.
CLEAR = 3

_ART_SHADES = str.maketrans(".+#~", "0123")


# A string, the x, y, width and height of its ink, and its room. Plain, since a redraw makes a hundred.
TextNote = tuple[str, int, int, int, int, Rect]


class Canvas:
    def __init__(self, width: int, height: int, shade: int = CLEAR) -> None:
        self.area = Rect(0, 0, width, height)
        self.image = pyxel.Image(width, height)
        self.image.cls(shade)

    @classmethod
    def from_art(cls, art: str) -> Canvas:
        """Reads rows of `.` paper, `+` grey, `#` black, `~` clear, or hexadecimal colours."""
        rows = art.translate(_ART_SHADES).split()
        sprite = cls(len(rows[0]), len(rows))
        sprite.image.set(0, 0, rows)
        return sprite

    def pixels(self) -> memoryview:
        """Returns one byte a pixel, row by row. The view is valid only while this canvas lives."""
        return memoryview(self.image.data_ptr()).cast("B")

    def fill(self, area: Rect, shade: int) -> None:
        self.image.rect(*area, shade)

    def outline(self, area: Rect, shade: int = BLACK) -> None:
        self.image.rectb(*area, shade)

    def across(self, x: int, y: int, length: int, shade: int = BLACK) -> None:
        self.image.rect(x, y, length, 1, shade)

    def down(self, x: int, y: int, length: int, shade: int = BLACK) -> None:
        self.image.rect(x, y, 1, length, shade)

    def line(self, x1: float, y1: float, x2: float, y2: float, shade: int = BLACK) -> None:
        self.image.line(x1, y1, x2, y2, shade)

    def rounded(self, area: Rect, radius: int, shade: int) -> None:
        """Fills an area with round corners. A radius of 1 leaves out just the corner pixels."""
        x, y, width, height = area
        for row in range(radius):
            cut = max(round(radius - (radius**2 - (radius - row - 0.5) ** 2) ** 0.5), row == 0)
            self.image.rect(x + cut, y + row, width - 2 * cut, 1, shade)
            self.image.rect(x + cut, y + height - 1 - row, width - 2 * cut, 1, shade)
        self.image.rect(x, y + radius, width, height - 2 * radius, shade)

    def stamp(self, sprite: Canvas, x: int, y: int) -> None:
        self.image.blt(x, y, sprite.image, 0, 0, sprite.area.width, sprite.area.height, CLEAR)

    def stamp_centred(self, sprite: Canvas, area: Rect) -> None:
        self.stamp(sprite, *area.centre(sprite.area.width, sprite.area.height)[:2])

    def note_text(self, note: TextNote) -> None:
        """Hears of each string drawn. Only the LCD keeps them."""
