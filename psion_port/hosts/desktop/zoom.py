"""Enlarges the picture by any factor with even pixels, which Pyxel can do only by whole numbers.

A window's pixel that lies across an edge mixes the two colours, two parts of the nearer to one of the other.
Each such mix has a place in the palette.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import permutations

from psion_port.hosts.desktop.system import Size
from psion_port.hosts.shared.display import FADE_COLOURS
from psion_port.hosts.shared.shades import blend
from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.geometry import Rect

# Of the screen's limiting side. The rest is for a title bar and a task bar.
_LEAST_SHARE, _MOST_SHARE = 0.855, 0.91

# Two colours make one byte, of four bits each. A pixel that is fading stays as it is, so it counts as clear.
_STEADY = range(FADE_COLOURS.start)
_MIXES = list(permutations((colour for colour in _STEADY if colour != CLEAR), 2))
_MIX_COLOURS = {pair: colour for colour, pair in enumerate(_MIXES, FADE_COLOURS.stop)}
_LOW_HALF = bytes(colour if colour in _STEADY else CLEAR for colour in range(256))
_HIGH_HALF = bytes(half << 4 for half in _LOW_HALF)
_MIXED = bytes(_MIX_COLOURS.get((near, far), near) for near in range(16) for far in range(16))
_FADING = bytes(0 if colour in _STEADY else colour ^ CLEAR for colour in range(256))


def size_for(view: Rect, screen: Size | None, most: float = math.inf) -> Size:
    """Returns a window size that fills the screen well, at that scale at most, or else the view's own."""
    full = min(screen[0] / view.width, screen[1] / view.height) if screen else 1
    # A whole number is best. The mixes render thirds exactly too.
    neat = (math.floor(full * _MOST_SHARE * parts) / parts for parts in (1, 3))
    best = next((scale for scale in neat if scale >= full * _LEAST_SHARE), full * _LEAST_SHARE)
    scale = max(min(best, most), 1)
    return math.ceil(round(view.width * scale, 3)), math.ceil(round(view.height * scale, 3))


def with_mixes(palette: list[int]) -> list[int]:
    return [*palette, *(blend(palette[near], palette[far], 1 / 3) for near, far in _MIXES)]


class _Axis:
    """An axis gives each pixel along one side of the window the two pixels of the picture that it shows."""

    def __init__(self, first: int, length: int, scale: float, room: int) -> None:
        count = round(length * scale)
        self.margin = (room - count) // 2
        self.near: list[int] = []
        self.far: list[int] = []
        for place in range(count):
            before, middle, after = (
                first + min(int((place + part) / scale), length - 1) for part in (1 / 6, 1 / 2, 5 / 6)
            )
            self.near.append(middle)
            self.far.append(after if before == middle else before)

    def showing(self, start: int, end: int) -> slice:
        """Returns the window's pixels that show some part of these pixels of the picture."""
        return slice(bisect_left(self.near, start - 1), bisect_left(self.near, end + 1))


class Zoom:
    """A zoom shows a part of the picture as large as it fits in the middle of a window."""

    def __init__(self, view: Rect, size: Size) -> None:
        self._view, self.size = view, size
        self.scale = min(size[0] / view.width, size[1] / view.height)
        self._across = _Axis(view.x, view.width, self.scale, size[0])
        self._down = _Axis(view.y, view.height, self.scale, size[1])

    def source_of(self, x: int, y: int) -> tuple[int, int]:
        """Returns the place in the picture that a place in the window shows."""
        across, down = (x - self._across.margin) / self.scale, (y - self._down.margin) / self.scale
        return self._view.x + math.floor(across), self._view.y + math.floor(down)

    def paint(self, picture: Canvas, area: Rect, screen: memoryview) -> None:
        across, down = self._across, self._down
        columns, rows = across.showing(area.x, area.right), down.showing(area.y, area.bottom)
        width, height = columns.stop - columns.start, rows.stop - rows.start
        if not (width and height):
            return
        pixels = _sample(picture, across.near[columns], down.near[rows])
        if not self.scale.is_integer():
            pixels = _mix(pixels, _sample(picture, across.far[columns], down.far[rows]))
        for row in range(height):
            start = (down.margin + rows.start + row) * self.size[0] + across.margin + columns.start
            screen[start : start + width] = pixels[row * width : (row + 1) * width]


def _sample(picture: Canvas, columns: Sequence[int], rows: Sequence[int]) -> bytes:
    """Samples by columns and then by rows, which keeps the loops over pixels out of Python."""
    stride, width, top, bottom = picture.area.width, len(columns), min(rows), max(rows) + 1
    band = bytes(picture.pixels()[top * stride : bottom * stride])
    wide = bytearray(width * (bottom - top))
    for place, column in enumerate(columns):
        wide[place::width] = band[column::stride]
    return b"".join(wide[(row - top) * width : (row - top + 1) * width] for row in rows)


def _mix(near: bytes, far: bytes) -> bytes:
    pairs = _combine(near.translate(_HIGH_HALF), far.translate(_LOW_HALF))
    mixed, fading = pairs.translate(_MIXED), near.translate(_FADING)
    return mixed if fading == bytes(len(fading)) else _combine(mixed, fading)


def _combine(one: bytes, other: bytes) -> bytes:
    """Returns the exclusive or of each two bytes, worked out at once on two long numbers."""
    return (int.from_bytes(one) ^ int.from_bytes(other)).to_bytes(len(one))
