"""The desktop window."""

import time

import pyxel

from psion_port.apps.shared.icons import icon
from psion_port.games import kinds
from psion_port.hosts.case import layout
from psion_port.hosts.case.colours import BACKDROP
from psion_port.hosts.desktop import system, zoom
from psion_port.hosts.desktop.input import DesktopInput
from psion_port.hosts.desktop.pointer import Pointer
from psion_port.hosts.desktop.system import Size
from psion_port.hosts.shared.window import FRAMES_A_SECOND, Window, screen_pixels
from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.geometry import Rect
from psion_port.shell.shell import Shell

# After the player's last act, every frame is run for this long, so that the next key shows at once.
_ALERT_SECONDS = 2
_CAN_RESIZE = hasattr(pyxel, "resize")


class DesktopWindow(Window):
    """The window enlarges its own picture if it has a screen to fill. If not, Pyxel's screen is the view."""

    def __init__(self, shell: Shell, view: Rect, to_fill: Size | None) -> None:
        super().__init__(shell, view)
        shell.close_window = self._close
        self._input = DesktopInput(self.controls)
        self._case_shown = shell.case_shown
        self._to_fill = to_fill
        self._zoom = zoom.Zoom(view, (pyxel.width, pyxel.height))
        self._window_size: Size | None = self._zoom.size
        self._pointer = Pointer()
        self._alert_until = 0.0
        self._has_news = True
        pyxel.integer_scale(True)
        pyxel.cls(BACKDROP)
        self.set_palette()
        _set_icon(icon(kinds.NAMES[0]))

    def run(self) -> None:
        pyxel.run(self.frame, self._rest)

    def read_input(self) -> None:
        self._input.poll(self.view, self._zoom.source_of(pyxel.mouse_x, pyxel.mouse_y))
        # Alt-0 switches it on, and it would smear a screen that is not redrawn.
        pyxel.perf_monitor(False)

    def present(self, changed: list[Rect]) -> None:
        pointer_moved = self._pointer.follow()
        if pointer_moved or pyxel.input_keys or pyxel.mouse_wheel:
            self._alert_until = time.monotonic() + _ALERT_SECONDS
        if self._refit():
            changed = [self.view]
        if changed or pointer_moved:
            self._has_news = True
            with self._pointer.lifted():
                self.copy_to_screen(changed)

    def copy_to_screen(self, areas: list[Rect]) -> None:
        if self._zoom.size == (self.view.width, self.view.height):
            super().copy_to_screen(areas)
            return
        for area in areas:
            self._zoom.paint(self.display.picture, area, screen_pixels())

    def palette(self) -> list[int]:
        self._has_news = True
        return zoom.with_mixes(super().palette())

    def _rest(self) -> None:
        """Puts frames off while they would be alike, since Pyxel draws the whole window in every one."""
        has_news, self._has_news = self._has_news, False
        seconds = self.rest - 1 / FRAMES_A_SECOND
        if seconds > 0 and not has_news and time.monotonic() > self._alert_until:
            system.rest(seconds)

    def _refit(self) -> bool:
        """Follows the case's going or coming, and the window's size. Says whether all must be painted."""
        if self._case_shown != self.shell.case_shown:
            self._case_shown = self.shell.case_shown
            if not _CAN_RESIZE:
                self.shell.notices.inform(
                    f"The case will be {'on' if self._case_shown else 'off'} at the next start"
                )
                return False
            self.view, self._window_size = view_for(self._case_shown), None
            self._resize(zoom.size_for(self.view, self._to_fill, self._zoom.scale))
            return True
        size = system.window_size() if self._to_fill and _CAN_RESIZE else None
        if size is None or size == self._window_size:
            return False
        self._window_size = size
        self._resize((max(size[0], self.view.width), max(size[1], self.view.height)))
        return True

    def _resize(self, size: Size) -> None:
        pyxel.resize(*size)
        pyxel.cls(BACKDROP)
        self._zoom, self._pointer = zoom.Zoom(self.view, size), Pointer()

    def _close(self) -> None:
        # Before 2.8.5, Pyxel runs nothing on its way out.
        self.shell.close()
        pyxel.quit()


def view_for(case_shown: bool) -> Rect:
    return layout.CASE if case_shown else layout.LCD


def _set_icon(picture: Canvas) -> None:
    digits, width = picture.pixels().hex()[1::2], picture.area.width
    pyxel.icon([digits[start : start + width] for start in range(0, len(digits), width)], 2, CLEAR)
