"""The desktop window."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pyxel

from psion_port.apps.shared.icons import icon
from psion_port.hosts.case import art, layout
from psion_port.hosts.desktop.input import DesktopInput
from psion_port.hosts.shared.window import Window, init_pyxel
from psion_port.machine.canvas import CLEAR, Canvas
from psion_port.machine.geometry import Rect
from psion_port.shell.shell import Shell

_UNSEEN_DRIVERS = (b"offscreen", b"dummy", b"evdev")


class NoDisplay(Exception):
    pass


def open_window(shell: Shell, scale: int | None) -> "DesktopWindow":
    view = layout.CASE if shell.case_shown else layout.LCD
    # Every move is already saved, so Ctrl-C can end the process on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with _silenced():
            init_pyxel(view, scale)
    except BaseException as error:  # A failure inside Pyxel is a Rust panic, which is not an Exception.
        raise NoDisplay(f"cannot open a window, perhaps because there is no display: {error}") from error
    if _is_unseen():
        raise NoDisplay("cannot open a window: there is no display (`psion-port script` needs none)")
    # Pyxel has moved into our package. With no desktop folder, its Alt-1 would leave screenshots there.
    with suppress(OSError):
        os.chdir(os.environ.get("TMPDIR", "/tmp"))
    return DesktopWindow(shell, view)


class DesktopWindow(Window):
    def __init__(self, shell: Shell, view: Rect) -> None:
        super().__init__(shell, view)
        self.shell.close_window = pyxel.quit
        self._input = DesktopInput(self.controls)
        self._case_shown = self.shell.case_shown
        # Pyxel hides the host's pointer, and its own would leave a trail on a screen that is not redrawn.
        self._pointer = Canvas.from_art(art.POINTER)
        self._pointer_area: Rect | None = None
        self._mouse: tuple[int, int] | None = None
        pyxel.integer_scale(True)
        self.set_palette()
        _set_icon(icon("yahtzee"))

    def read_input(self) -> None:
        self._input.poll(self.view)

    def present(self, changed: list[Rect]) -> None:
        if self._case_shown != self.shell.case_shown:
            self._switch_view()
            changed = [self.view]
        last, self._mouse = self._mouse, (pyxel.mouse_x, pyxel.mouse_y)
        # The pointer comes when the mouse moves, and goes at a key.
        old = self._pointer_area
        if last is not None and last != self._mouse:
            self._pointer_area = self._pointer.area.moved(*self._mouse).moved(self.view.x, self.view.y)
        elif old and pyxel.input_keys:
            self._pointer_area = None
        if old and old != self._pointer_area:
            changed.append(old)
        self.copy_to_screen(changed)
        if self._pointer_area and (changed or not old):
            pyxel.blt(*self._mouse, self._pointer.image, *self._pointer.area, CLEAR)

    def _switch_view(self) -> None:
        self._case_shown = self.shell.case_shown
        if hasattr(pyxel, "resize"):
            self.view = layout.CASE if self._case_shown else layout.LCD
            pyxel.resize(self.view.width, self.view.height)
        else:
            self.shell.notices.inform(
                f"The case will be {'on' if self._case_shown else 'off'} at the next start"
            )


def _set_icon(picture: Canvas) -> None:
    digits, width = picture.pixels().hex()[1::2], picture.area.width
    pyxel.icon([digits[start : start + width] for start in range(0, len(digits), width)], 2, CLEAR)


def _is_unseen() -> bool:
    """Without a display, SDL on Linux falls back on a driver that shows nothing."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return False
    import ctypes

    try:
        driver = ctypes.CDLL("libSDL2-2.0.so.0").SDL_GetCurrentVideoDriver
    except OSError:
        return not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    driver.restype = ctypes.c_char_p
    return driver() in _UNSEEN_DRIVERS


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
