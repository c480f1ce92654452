"""A small line chart with a ruled scale."""

from collections.abc import Sequence
from itertools import pairwise

from psion_port.machine.canvas import BLACK, GREY
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS8, write


class Chart:
    """A chart draws its axes as it is made. The ticks ascend, and the first and last bound the scale."""

    def __init__(self, lcd: Lcd, area: Rect, ticks: Sequence[int]) -> None:
        self._lcd, self._low, self._high = lcd, ticks[0], ticks[-1]
        scale, self.plot = area.inset(0, 4).split(SWISS8.width(f"{self._high:,}") + 3)
        for tick in ticks:
            y = self.y_of(tick)
            lcd.across(self.plot.x, y, self.plot.width, BLACK if tick == self._low else GREY)
            write(lcd, f"{tick:,}", Rect(scale.x, y - 3, scale.width - 2, SWISS8.height), SWISS8, RIGHT)
        lcd.down(self.plot.x, self.plot.y, self.plot.height)

    def y_of(self, value: float) -> int:
        _, top, _, height = self.plot
        share = (value - self._low) / (self._high - self._low)
        return top if share > 1 else top + height - 1 - round(share * (height - 1))

    def x_of(self, along: float) -> int:
        return self.plot.x + round(along * (self.plot.width - 1))

    def draw_line(
        self, points: Sequence[tuple[float, float]], heavy: bool = False, shade: int = BLACK
    ) -> None:
        """Joins some points. Each is how far along it is, from 0 to 1, and its value."""
        line = self._lcd.image.line
        places = [(self.x_of(along), self.y_of(value)) for along, value in points]
        for (x1, y1), (x2, y2) in pairwise(places):
            line(x1, y1, x2, y2, shade)
            if heavy:
                line(x1, y1 - 1, x2, y2 - 1, shade)
                line(x1 + 1, y1, x2 + 1, y2, shade)
