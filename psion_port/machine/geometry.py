"""Rectangles in pixels."""

from __future__ import annotations

from typing import NamedTuple

# Twice as quick as calling `Rect`, and a redraw makes hundreds.
_new = tuple.__new__


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, across: int, down: int = 0) -> Rect:
        return _new(Rect, (self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down))

    def moved(self, across: int, down: int) -> Rect:
        return _new(Rect, (self.x + across, self.y + down, self.width, self.height))

    def with_width(self, width: int) -> Rect:
        return _new(Rect, (self.x, self.y, width, self.height))

    def with_height(self, height: int) -> Rect:
        return _new(Rect, (self.x, self.y, self.width, height))

    def centre(self, width: int, height: int) -> Rect:
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def split(self, width: int) -> tuple[Rect, Rect]:
        """Returns the left and right parts. A negative width is that of the right part."""
        x, y, whole, height = self
        width %= whole
        return _new(Rect, (x, y, width, height)), _new(Rect, (x + width, y, whole - width, height))

    def row(self, index: int, pitch: int) -> Rect:
        return _new(Rect, (self.x, self.y + index * pitch, self.width, pitch))

    def has(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom
