"""What Pyxel does not tell: whether there is a screen, how large it is, and when the next event comes.

On Linux the answers come from the SDL that Pyxel has loaded. Elsewhere that is out of reach, inside Pyxel.
"""

import ctypes
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Thread

import pyxel

Size = tuple[int, int]

_SDL_VIDEO, _SDL_END_OF_POLL = 0x20, 0x7F00
_FIRST_PYXEL_FOR_WAYLAND = [2, 7, 7]
_UNSEEN_DRIVERS = (b"offscreen", b"dummy", b"evdev")
# A key that comes in a nap waits until its end.
_LONGEST_NAP = 0.035
# A wait ends with an event, but a signal's handler runs only afterwards.
_LONGEST_WAIT = 0.5
_X_ERROR_HANDLER = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(lambda display, error: 0)


class NoWindow(OSError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"cannot open a window: {reason} (`psion-port text` plays without one)")


def screen_size() -> Size | None:
    """Returns the main screen's size, or None if that is unknown. Call it before Pyxel starts."""
    if sys.platform == "win32":
        windows = ctypes.windll.user32
        # Neither Python nor SDL declares this, so a scaled desktop would stretch the window and blur it.
        windows.SetProcessDPIAware()
        return windows.GetSystemMetrics(0), windows.GetSystemMetrics(1)
    if sys.platform == "darwin":
        graphics = ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
        main = graphics.CGMainDisplayID()
        return graphics.CGDisplayPixelsWide(main), graphics.CGDisplayPixelsHigh(main)
    # With no OpenGL driver, Xlib's own handler would end the process before anything could be said.
    with suppress(OSError):
        ctypes.CDLL("libX11.so.6").XSetErrorHandler(_X_ERROR_HANDLER)
    if sdl := _sdl():
        return _ask_sdl_for_screen(sdl)
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise NoWindow("there is no display")
    return None


@contextmanager
def loading_opengl() -> Iterator[None]:
    """Loads OpenGL in a thread during other work, since Pyxel would hold Python up while it did so."""
    sdl = _sdl()
    if not (sdl and sdl.SDL_WasInit(_SDL_VIDEO)):
        yield
        return
    loading = Thread(target=sdl.SDL_GL_LoadLibrary, args=(None,))
    loading.start()
    try:
        yield
    finally:
        loading.join()


def window_size() -> Size | None:
    sdl = _sdl()
    if not (sdl and (window := sdl.SDL_GL_GetCurrentWindow())):
        return None
    width, height = ctypes.c_int(), ctypes.c_int()
    sdl.SDL_GetWindowSize(ctypes.c_void_p(window), ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def rest(seconds: float) -> None:
    """Sleeps for at most that long. Where no event can end the sleep, it is only a nap."""
    sdl = _sdl()
    if sdl and sdl.SDL_GL_GetCurrentWindow():
        sdl.SDL_WaitEventTimeout(None, int(1000 * min(seconds, _LONGEST_WAIT)))
        # Waiting leaves this mark ahead of the event, which Pyxel would then get a frame late.
        sdl.SDL_FlushEvent(_SDL_END_OF_POLL)
    else:
        time.sleep(min(seconds, _LONGEST_NAP))


@cache
def _sdl() -> ctypes.CDLL | None:
    try:
        sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    except OSError:
        return None
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    return sdl


def _ask_sdl_for_screen(sdl: ctypes.CDLL) -> Size:
    failed = not _start_wayland(sdl) and sdl.SDL_InitSubSystem(_SDL_VIDEO) < 0
    # Without a display, SDL falls back on a driver that shows nothing.
    if failed or (sdl.SDL_GetCurrentVideoDriver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER")):
        raise NoWindow("there is no display")
    bounds = (ctypes.c_int * 4)()
    sdl.SDL_GetDisplayBounds(0, bounds)
    if os.getenv("WAYLAND_DISPLAY"):
        # Pyxel will want to choose its own driver.
        sdl.SDL_QuitSubSystem(_SDL_VIDEO)
    return bounds[2], bounds[3]


def _start_wayland(sdl: ctypes.CDLL) -> bool:
    """Starts SDL on Wayland if Pyxel will choose that, and says whether it did.

    SDL's own choice is X11, which on a scaled desktop may measure the screen in other units than Wayland.
    """
    version = [int(number) for number in pyxel.VERSION.split(".")[:3]]
    chosen = os.getenv("XDG_SESSION_TYPE") == "wayland" and "SDL_VIDEODRIVER" not in os.environ
    if not chosen or version < _FIRST_PYXEL_FOR_WAYLAND:
        return False
    os.environ["SDL_VIDEODRIVER"] = "wayland"
    started: bool = sdl.SDL_InitSubSystem(_SDL_VIDEO) == 0
    del os.environ["SDL_VIDEODRIVER"]
    return started
