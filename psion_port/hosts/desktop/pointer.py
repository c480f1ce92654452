"""The mouse's pointer. Pyxel hides the host's, and its own leaves a trail on a screen that is not redrawn."""

from collections.abc import Iterator
from contextlib import contextmanager

import pyxel

from psion_port.hosts.case import art
from psion_port.machine.canvas import CLEAR, Canvas


class Pointer:
    """The pointer appears when the mouse moves, and goes at a key."""

    def __init__(self) -> None:
        self._sprite = Canvas.from_art(art.POINTER)
        self._under = Canvas(self._sprite.area.width, self._sprite.area.height)
        self._mouse: tuple[int, int] | None = None
        # Where it should be, and where it is on the screen.
        self._wanted: tuple[int, int] | None = None
        self._drawn: tuple[int, int] | None = None

    def follow(self) -> bool:
        """Says whether it must be drawn anew."""
        last, self._mouse = self._mouse, (pyxel.mouse_x, pyxel.mouse_y)
        if last is not None and last != self._mouse:
            inside = 0 <= pyxel.mouse_x < pyxel.width and 0 <= pyxel.mouse_y < pyxel.height
            self._wanted = self._mouse if inside else None
        elif pyxel.input_keys:
            self._wanted = None
        return self._wanted != self._drawn

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """Takes it off the screen while that is painted."""
        area = self._sprite.area
        if self._drawn:
            pyxel.blt(*self._drawn, self._under.image, *area)
        yield
        self._drawn = self._wanted
        if self._drawn:
            self._under.image.blt(0, 0, pyxel.screen, *area.moved(*self._drawn))
            pyxel.blt(*self._drawn, self._sprite.image, *area, CLEAR)
