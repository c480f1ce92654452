"""The chart of what a player's choices have cost, beside what COMPUTER loses at Easy and at Good."""

import math
from collections.abc import Sequence

from psion_port.games.seats import Level
from psion_port.machine.canvas import BLACK
from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.chart import Chart
from psion_port.ui.font import RIGHT, SWISS8, write

# The yardstick's labels stand to the right of the chart.
_LABEL_WIDTH = 36


def draw(lcd: Lcd, area: Rect, values: Sequence[float], yardstick: dict[Level, float], caption: str) -> None:
    """Draws a dot for each value, oldest first, and a dotted line for each level."""
    top = 10 * math.floor(max(*values, *yardstick.values(), 0) / 10 + 1)
    chart = Chart(lcd, area.with_height(area.height - 8).split(-_LABEL_WIDTH)[0], (0, top // 2, top))
    _draw_yardstick(lcd, chart, yardstick)
    points = [((place + 0.5) / len(values), value) for place, value in enumerate(values)]
    chart.draw_line(points)
    for along, value in points:
        lcd.fill(Rect(chart.x_of(along) - 1, chart.y_of(value) - 1, 3, 3), BLACK)
    write(lcd, caption, Rect(area.x, area.bottom - 9, area.width, SWISS8.height), SWISS8, RIGHT)


def _draw_yardstick(lcd: Lcd, chart: Chart, losses: dict[Level, float]) -> None:
    below = chart.plot.bottom + SWISS8.height
    for level, loss in sorted(losses.items(), reverse=True):
        y = chart.y_of(loss)
        for x in range(chart.plot.x + 2, chart.plot.right, 3):
            lcd.across(x, y, 1)
        # Where the lines are close, the upper label makes way.
        below = min(y - 3, below - SWISS8.height)
        label = Rect(chart.plot.right + 2, below, _LABEL_WIDTH, SWISS8.height)
        write(lcd, f"{level.name.capitalize()} {loss:.0f}", label, SWISS8)
