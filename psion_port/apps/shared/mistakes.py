"""The list of a game's costliest moves, in either review."""

from collections.abc import Mapping, Sequence

from psion_port.machine.geometry import Rect
from psion_port.machine.lcd import Lcd
from psion_port.ui.font import RIGHT, SWISS8, SWISS11, Font, write

# Each heading, and how far along it is. The cost follows, at the right.
Columns = Mapping[str, int]


def draw(lcd: Lcd, area: Rect, columns: Columns, lines: Sequence[Sequence[str]], pitch: int) -> list[Rect]:
    """Returns the row of each line."""

    def draw_line(row: Rect, font: Font, *cells: str) -> None:
        for cell, x in zip(cells[:-1], columns.values(), strict=True):
            write(lcd, cell, row.split(x)[1], font)
        write(lcd, cells[-1], row, font, RIGHT)

    draw_line(area.with_height(SWISS8.height), SWISS8, *columns, "Cost")
    rows = [area.moved(0, SWISS8.height + 1).row(place, pitch) for place in range(len(lines))]
    for row, line in zip(rows, lines, strict=True):
        draw_line(row, SWISS11, *line)
    return rows
