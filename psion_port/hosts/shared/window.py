"""Pyxel's frame loop, which the desktop and the page share."""

import time
from abc import ABC, abstractmethod

import pyxel

from psion_port.hosts.shared import speaker
from psion_port.hosts.shared.controls import Controls
from psion_port.hosts.shared.display import Display
from psion_port.machine.geometry import Rect
from psion_port.shell.shell import Device

TITLE = "Psion Port"
FRAMES_A_SECOND = 60
# After a stall or a hidden tab, time moves on by no more than this, so no message goes unseen.
_LONGEST_FRAME = 0.1


def init_pyxel(view: Rect, scale: int | None) -> None:
    # Pyxel would otherwise keep its last ten seconds of frames, and quit on Esc.
    pyxel.init(view.width, view.height, TITLE, FRAMES_A_SECOND, pyxel.KEY_NONE, scale, capture_sec=0)


class Window(ABC):
    """Needs Pyxel to be initialised at the size of `view`, the part of the case that is shown."""

    def __init__(self, device: Device, view: Rect) -> None:
        self.device, self.machine, self.view = device, device.machine, view
        self.controls = Controls(self.machine)
        self.display = Display(self.machine)
        self._picture = self.display.picture.pixels()
        self._last_frame = time.monotonic()
        self._palette_for: object = None

    @abstractmethod
    def read_input(self) -> None: ...

    @abstractmethod
    def present(self, changed: list[Rect]) -> None:
        """Ends a frame, given the parts of the picture that are new."""

    def run(self) -> None:
        # There is nothing to do in `draw`: Pyxel keeps the screen from one frame to the next.
        pyxel.run(self.frame, lambda: None)

    def frame(self) -> None:
        last, self._last_frame = self._last_frame, time.monotonic()
        self.read_input()
        lcd_changed = self.device.update(min(self._last_frame - last, _LONGEST_FRAME))
        speaker.sound(self.machine.buzzer)
        self.present(self.display.update(lcd_changed, self.controls.take_keys_down()))
        if self._palette_for != (self.machine.settings, self.display.faded):
            self.set_palette()

    def set_palette(self) -> None:
        self._palette_for = self.machine.settings, self.display.faded
        try:
            pyxel.colors[:] = self.display.palette()
        except TypeError:
            # Pyxel 2.6.2 has no slices here, and later versions print a warning for this.
            pyxel.colors.from_list(self.display.palette())  # type: ignore[attr-defined]

    def copy_to_screen(self, areas: list[Rect]) -> None:
        """Row by row, which is many times quicker than `blt` in Pyxel 2.6.2."""
        if not areas:
            return
        screen, view, stride = (
            memoryview(pyxel.screen.data_ptr()).cast("B"),
            self.view,
            self.display.picture.area.width,
        )
        for area in areas:
            left, right = max(area.x, view.x), min(area.right, view.right)
            for y in range(max(area.y, view.y), min(area.bottom, view.bottom) if left < right else 0):
                start = (y - view.y) * view.width + left - view.x
                screen[start : start + right - left] = self._picture[y * stride + left : y * stride + right]
