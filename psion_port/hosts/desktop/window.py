"""The desktop window."""

import atexit
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pyxel

from psion_port.apps.shared.icons import icon
from psion_port.games import kinds
from psion_port.hosts.case import layout
from psion_port.hosts.case.colours import BACKDROP
from psion_port.hosts.desktop import system, zoom
from psion_port.hosts.desktop.input import DesktopInput
from psion_port.hosts.desktop.pointer import Pointer
from psion_port.hosts.desktop.system import NoWindow, Size
from psion_port.hosts.shared import rehearsal
from psion_port.hosts.shared.window import FRAMES_A_SECOND, Window, init_pyxel, screen_pixels
from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.drive import Drive
from psion_port.machine.geometry import Rect
from psion_port.shell import settings
from psion_port.shell.shell import Shell
from psion_port.ui.font import PSION

# After the player's last act, every frame is run for this long, so that the next key shows at once.
_ALERT_SECONDS = 2
_CAN_RESIZE = hasattr(pyxel, "resize")


def open_window(
    drive: Drive,
    start_shell: Callable[[], Shell],
    scale: int | None = None,
    bare: bool = False,
    program: str = "",
) -> "DesktopWindow":
    """Opens the window and only then starts the shell, since starting may replace a saved game.

    `program` is the one that it will open, which is worth loading in the meantime.
    """
    case_shown = settings.FORMAT.peek(drive).case and not bare
    view = _view(case_shown)
    # SDL then takes these as it does the close box, even while the window is hidden and no Python runs.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    with _silenced():
        screen = system.screen_size()
        to_fill = None if scale else screen
        size = zoom.size_for(view, to_fill)
        system.load_opengl(meanwhile=rehearsal.openings(program))
        try:
            init_pyxel(Rect(0, 0, *size), 1 if to_fill else scale)
        except BaseException as error:  # A failure inside Pyxel is a Rust panic, which is not an Exception.
            raise NoWindow(f"it needs OpenGL 2.1, and Pyxel says: {str(error).strip()}") from error
    # Pyxel has moved into our package. With no desktop folder, its Alt-1 would leave screenshots there.
    with suppress(OSError):
        os.chdir(tempfile.gettempdir())
    shell = start_shell()
    shell.case_shown = case_shown
    if not case_shown:
        # The case's keys would have told of these.
        shell.notices.warn(f"F9 is Menu, F10 Help, F2 System, F4 ◆ and Alt {PSION}")
    # Pyxel's loop never returns, but it runs these on each of its ways out.
    atexit.register(shell.close)
    return DesktopWindow(shell, view, to_fill)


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
            self.view, self._window_size = _view(self._case_shown), None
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


def _view(case_shown: bool) -> Rect:
    return layout.CASE if case_shown else layout.LCD


def _set_icon(picture: Canvas) -> None:
    digits, width = picture.pixels().hex()[1::2], picture.area.width
    pyxel.icon([digits[start : start + width] for start in range(0, len(digits), width)], 2, CLEAR)


@contextmanager
def _silenced() -> Iterator[None]:
    """Hides what C libraries print, such as ALSA's complaints when there is no sound device."""
    streams = [stream.fileno() for stream in (sys.__stdout__, sys.__stderr__) if stream]
    saved = [os.dup(stream) for stream in streams]
    with open(os.devnull, "wb") as nowhere:
        for stream in streams:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in zip(streams, saved, strict=True):
            os.dup2(copy, stream)
            os.close(copy)
