"""Pyxel's frame loop, which the desktop and the page share."""

import inspect
import time
from abc import ABC, abstractmethod
from types import SimpleNamespace

import pyxel

from psion_port.hosts.shared import speaker
from psion_port.hosts.shared.controls import Controls
from psion_port.hosts.shared.display import Display
from psion_port.machine.geometry import Rect
from psion_port.shell.shell import Shell

TITLE = "Psion Port"
FRAMES_A_SECOND = 60


def init_pyxel(view: Rect, scale: int | None) -> None:
    size = view.width, view.height
    # Pyxel moves into its caller's folder, which in the page is inside a zip. It finds that folder through
    # `inspect.stack`, which is slow, since it looks up the path of every module. This caller has no folder.
    real_stack, frames = inspect.stack, [SimpleNamespace(filename="")] * 2
    vars(inspect)["stack"] = lambda: frames
    try:
        # Pyxel would otherwise quit on Esc, double its screenshots, and keep its last ten seconds of frames.
        pyxel.init(*size, TITLE, FRAMES_A_SECOND, pyxel.KEY_NONE, scale, capture_scale=1, capture_sec=0)
    finally:
        inspect.stack = real_stack


def screen_pixels() -> memoryview:
    return memoryview(pyxel.screen.data_ptr()).cast("B")


class Window(ABC):
    """A window needs Pyxel to be initialised at the size of `view`, the part of the case that is shown."""

    # A slow frame counts for no more than this, so that it cannot pull the halves of a double press apart.
    # A host that knows the age of each press has no need of the limit.
    longest_frame = 0.05

    def __init__(self, shell: Shell, view: Rect) -> None:
        self.shell, self.machine, self.view = shell, shell.machine, view
        self.controls = Controls(shell)
        self.display = Display(shell)
        self._picture = self.display.picture.pixels()
        self._last_frame = self.frame_start = time.monotonic()
        self._palette_for: object = None

    @abstractmethod
    def read_input(self) -> None: ...

    @abstractmethod
    def present(self, changed: list[Rect]) -> None:
        """Ends a frame, given the parts of the picture that are new."""

    @property
    def rest(self) -> float:
        """Returns the seconds for which the picture stays as it is, unless the player acts."""
        settled = self.display.faded == 1 and self.display.keys_down == self.controls.keys_down
        return self.shell.rest if settled else 0

    def run(self) -> None:
        # There is nothing to do in `draw`: Pyxel keeps the screen from one frame to the next.
        pyxel.run(self.frame, lambda: None)

    def frame(self) -> None:
        start = self.frame_start = time.monotonic()
        # Time passes before the keys are read, or one that ends a rest would seem to be held all through it.
        self.machine.clock.now += start - self._last_frame
        self.read_input()
        lcd_changed = self.shell.step(0)
        speaker.sound(self.machine.buzzer)
        self.present(self.display.update(lcd_changed, self.controls.take_keys_down()))
        if self._palette_for != (self.shell.settings, self.display.faded):
            self.set_palette()
        self._last_frame = max(start, time.monotonic() - self.longest_frame)

    def palette(self) -> list[int]:
        return self.display.palette()

    def set_palette(self) -> None:
        self._palette_for = self.shell.settings, self.display.faded
        try:
            pyxel.colors[:] = self.palette()
        except TypeError:
            # Pyxel 2.6.2 has no slices here, and later versions print a warning for this.
            pyxel.colors.from_list(self.palette())  # type: ignore[attr-defined]

    def copy_to_screen(self, areas: list[Rect]) -> None:
        """Copies whole rows of the view at a time, which is many times quicker than `blt` in Pyxel 2.6.2."""
        if not areas:
            return
        screen, view, stride = screen_pixels(), self.view, self.display.picture.area.width
        for area in areas:
            top, bottom = max(area.y, view.y), min(area.bottom, view.bottom)
            if view.width == stride:
                screen[top * stride : bottom * stride] = self._picture[top * stride : bottom * stride]
                continue
            for y in range(top, bottom):
                start, source = (y - view.y) * view.width, y * stride + view.x
                screen[start : start + view.width] = self._picture[source : source + view.width]
