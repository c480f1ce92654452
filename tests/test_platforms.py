"""What Windows, a Mac, Wayland and older releases of Pyxel do differently, acted out on this machine."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace
from unittest import mock

import pytest
import pyxel

from psion_port.hosts.case import layout
from psion_port.hosts.desktop import input as desktop_input
from psion_port.hosts.desktop import system
from psion_port.hosts.headless import script
from psion_port.hosts.shared import speaker
from psion_port.hosts.shared.controls import Controls
from psion_port.machine import buzzer
from tests.command import COMMAND, run
from tests.rig import farkle

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
# Python gives pipes such a code page on Windows.
WINDOWS_PIPES = {"PYTHONIOENCODING": "cp1252"}


def type_on_a_mac(monkeypatch, rig, *frames):
    """Gives the window each frame's keys, and the text that SDL on a Mac reports with them."""
    seen = SimpleNamespace(**vars(pyxel) | {"mouse_wheel": 0})
    seen.btn = seen.btnp = seen.btnr = lambda code: False
    monkeypatch.setattr(desktop_input, "pyxel", seen)
    monkeypatch.setattr(desktop_input, "sys", SimpleNamespace(platform="darwin"))
    keyboard = desktop_input.DesktopInput(Controls(rig.shell))
    for keys, seen.input_text in frames:
        seen.input_keys = [getattr(pyxel, f"KEY_{key.upper()}") for key in keys.split()]
        keyboard.poll(layout.CASE)
        script.settle(rig.shell)
    return rig


@pytest.mark.parametrize(
    ("typing", "name"),
    [
        ([("return", "˜")], "Ann"),
        ([("return", ""), ("shift a", "Ã"), ("l", "l")], "Al"),
        ([("return", ""), ("shift j", "˜J"), ("o", "o")], "Jo"),
        ([("return", "˜"), ("shift z", "Z"), ("o", "o"), ("alt u", ""), ("e", "ë")], "Zoë"),
    ],
)
def test_the_accent_of_a_mac_s_option_n_does_not_reach_a_name(monkeypatch, typing, name):
    rig = farkle()
    type_on_a_mac(monkeypatch, rig, ("alt n", ""), *typing)
    assert rig.shell.takes_text
    assert name in rig.text


def test_windows_is_asked_for_real_pixels_before_the_screen_is_measured(monkeypatch):
    windows = mock.Mock()
    real, scaled = (1920, 1080), (1280, 720)
    windows.GetSystemMetrics = lambda side: (real if windows.SetProcessDPIAware.called else scaled)[side]
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=windows), raising=False)
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="win32"))
    assert system.screen_size() == (1920, 1080)


class ScaledDesktop:
    """Stands in for SDL on a desktop that is scaled twice, where X11's programs are given real pixels."""

    def __init__(self, drivers):
        self._drivers = drivers

    def SDL_InitSubSystem(self, parts):
        self._driver = os.getenv("SDL_VIDEODRIVER", "x11")
        return 0 if self._driver in self._drivers else -1

    def SDL_GetCurrentVideoDriver(self):
        return self._driver.encode()

    def SDL_GetDisplayBounds(self, display, bounds):
        bounds[2:] = (1920, 1080) if self._driver == "wayland" else (3840, 2160)

    def SDL_QuitSubSystem(self, parts):
        self._driver = None


@pytest.mark.skipif(sys.platform != "linux", reason="SDL is asked only on Linux")
@pytest.mark.parametrize(
    ("version", "drivers", "width"),
    [("2.9.9", "x11 wayland", 1920), ("2.9.9", "x11", 3840), ("2.6.2", "x11 wayland", 3840)],
)
def test_the_screen_is_measured_with_the_driver_that_pyxel_will_use(monkeypatch, version, drivers, width):
    monkeypatch.setenv("XDG_SESSION_TYPE", "wayland")
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    monkeypatch.setattr(pyxel, "VERSION", version)
    monkeypatch.setattr(system, "_sdl", lambda: ScaledDesktop(drivers))
    assert system.screen_size()[0] == width
    assert "SDL_VIDEODRIVER" not in os.environ


def test_a_tie_names_its_note_since_pyxel_before_2_4_9_cannot_read_a_length_alone():
    tunes = [value for value in vars(buzzer).values() if isinstance(value, tuple) and value]
    tunes = [tune for tune in tunes if isinstance(tune[0], buzzer.Note)]
    after_ties = {part[0] for tune in tunes for part in speaker.to_mml(tune, buzzer.LOUD).split("&")[1:]}
    assert after_ties == {"A"}


@pytest.mark.parametrize("command", ["text", "script"])
def test_piped_input_is_utf_8_with_or_without_a_byte_order_mark(tmp_path, command):
    def output(start, folder):
        words = [*COMMAND, command, "farkle", "--seed", "1", "--data-dir", tmp_path / folder]
        lines = "enter\nenter\në\nenter\nenter\n".encode()
        result = subprocess.run(
            words, input=start + lines, capture_output=True, env=os.environ | WINDOWS_PIPES
        )
        assert result.stderr == b""
        return result.stdout.decode("cp1252")

    plain = output(b"", "one")
    assert "ë" in plain or "\\u00eb" in plain
    assert output(BYTE_ORDER_MARK, "two") == plain


def test_the_log_for_excel_is_the_csv_in_utf_8_after_a_byte_order_mark(tmp_path):
    run("log", "--on", "--data-dir", tmp_path)
    game = ("farkle", "--players", "Zoë,Bob", "--limit", 2000, "--dice", "111111", "--keys", "enter enter p")
    run("script", *game, "--data-dir", tmp_path)

    def listed(form):
        words = [*COMMAND, "log", "--format", form, "--data-dir", tmp_path]
        return subprocess.check_output(words, env=os.environ | WINDOWS_PIPES)

    csv = listed("csv").decode("cp1252")
    assert csv.startswith("game,") and "Zoë" in csv
    assert listed("excel") == BYTE_ORDER_MARK + csv.encode()
