"""An X server of our own, with real key presses, real clicks and screenshots."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from PIL import ImageGrab

from psion_port.apps.yahtzee import save
from psion_port.hosts.case import layout
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.hosts.shared import shades
from tests import needs
from tests.pictures import in_colour

PSION_PORT = (sys.executable, "-m", "psion_port")
# Control with Q, by its place. No screen has a use for it.
_IDLE_KEY = "ctrl+24"
_CLIENT_MESSAGE = 33


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()) and time.monotonic() < deadline:
        time.sleep(0.03)
    return result


def saved(folder):
    return save.FORMAT.peek(FolderDrive(folder))


class Desk:
    def __init__(self, size="560x420", *options):
        """The default screen is so small that nothing is enlarged."""
        self._xdotool = needs.program("xdotool")
        command = [needs.program("Xvfb"), "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset"]
        self._server = subprocess.Popen(
            [*command, "-nolisten", "tcp", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = ":" + self._server.stdout.readline().strip()
        self.process = self._last_key = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self._server.terminate()
        self._server.communicate()

    @property
    def environment(self):
        hidden = ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "SDL_VIDEODRIVER")
        kept = {name: value for name, value in os.environ.items() if name not in hidden}
        return kept | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}

    def run(self, *words):
        return subprocess.run([*map(str, words)], env=self.environment, capture_output=True, text=True).stdout

    def xdotool(self, *words):
        return self.run(self._xdotool, *words)

    def start(self, *arguments, command=PSION_PORT, **variables):
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            env=self.environment | variables,
            cwd="/",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
        assert eventually(self._has_picture), self.kill()
        self._last_key = None
        return self.focus()

    def focus(self):
        self.xdotool("windowfocus", "--sync", self.window)
        # SDL drops keys until it has taken the focus in.
        time.sleep(0.3)
        return self

    def kill(self):
        """Returns what the program printed."""
        process, self.process = self.process, None
        if process:
            # The whole group, since Pyxel's restart leaves a child in its place.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            return process.communicate()[0]
        return None

    @contextmanager
    def stopped(self):
        """All that is done meanwhile reaches the program in one frame."""
        self.process.send_signal(signal.SIGSTOP)
        yield
        self.process.send_signal(signal.SIGCONT)

    @property
    def geometry(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return [int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]

    def keys(self, keys, delay=25):
        """None is taken for the second half of a double press, however the machine's load bunches them."""
        parted = []
        for key in keys.split():
            parted += [_IDLE_KEY, key] if key == self._last_key else [key]
            self._last_key = key
        self.xdotool("key", "--delay", delay, *parted)

    def hold_alt(self, keys):
        """Slowly. Pyxel's own shortcuts fire on any key that shares a frame with Alt, and only on those."""
        pause = ("sleep", 0.3)
        self.xdotool(*pause, "keydown", "alt", "key", *keys.split(), *pause, "keyup", "alt", *pause)

    def click(self, x, y, times=1):
        """Pyxel keeps one click and one place of the mouse in a frame."""
        move = ("mousemove", "--window", self.window, x, y)
        self.xdotool(*move, "sleep", 0.1, "click", "--repeat", times, "--delay", 100, 1, "sleep", 0.1)

    def click_caps(self, names):
        for name in names.split():
            self.click(*next(cap for cap in layout.CAPS if cap.name == name).area.centre(0, 0)[:2])

    def close_box(self):
        """Sends what a window manager does when the box is clicked."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display, window = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode())), int(self.window)
        protocols, delete = (
            x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
        )
        # An XClientMessageEvent of 32-bit data, in which each field takes a long's room.
        event = (ctypes.c_long * 24)(_CLIENT_MESSAGE, 0, 0, 0, window, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_long(window), 0, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)

    def picture(self):
        return self.grab(*self.geometry)

    def grab(self, x, y, width, height):
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")

    def lcd(self):
        picture, box = self.picture(), layout.LCD
        return picture.crop((box.x, box.y, box.right, box.bottom)) if picture.width == 540 else picture

    def shows(self, rig):
        """Says whether the window comes to show exactly what this windowless machine does."""
        wanted = in_colour(rig.pixels(), shades.lcd_colours(rig.shell.settings))
        return eventually(lambda: self.lcd() == wanted, 10)

    def _has_picture(self):
        self.window = "".join(self.xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()[-1:])
        return self.window and len(self.picture().getcolors(1 << 16)) > 2
