"""A window that cannot open changes nothing, and one that closes loses nothing."""

import signal
import sys

import pytest

from psion_port.hosts.desktop.drive import FolderDrive
from tests.command import run, script
from tests.window.desk import eventually, saved

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="these faults are made through X and Mesa")


def assert_it_fails_cleanly(folder, cause, **variables):
    script("--players", "A,B", "--data-dir", folder, keys="enter enter")
    before = (folder / "OPD" / "farkle.ini").read_bytes()
    result = run(
        "--players", "C,D", "--data-dir", folder, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, **variables
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr
    assert (folder / "OPD" / "farkle.ini").read_bytes() == before


@on_linux
def test_with_no_display(tmp_path):
    assert_it_fails_cleanly(tmp_path, "no display", DISPLAY=None, XDG_RUNTIME_DIR=None)


@on_linux
def test_with_an_old_opengl(desk, tmp_path):
    old = {"MESA_GL_VERSION_OVERRIDE": "1.4", "MESA_GLES_VERSION_OVERRIDE": "1.1"}
    assert_it_fails_cleanly(tmp_path, "needs OpenGL", DISPLAY=desk.display, **old)


@on_linux
def test_with_no_opengl_driver(desk, tmp_path):
    assert_it_fails_cleanly(tmp_path, "needs OpenGL", DISPLAY=desk.display, LIBGL_DRIVERS_PATH=str(tmp_path))


WAYS_OUT = {
    "Psion-X": lambda desk: desk.keys("alt+x alt+x"),
    "Alt-R": lambda desk: desk.xdotool("keydown", "alt", "key", "r"),
    "Ctrl-C": lambda desk: desk.process.send_signal(signal.SIGINT),
    "the close box": lambda desk: desk.close_box(),
    "SIGTERM": lambda desk: desk.process.send_signal(signal.SIGTERM),
}


@pytest.mark.parametrize("way_out", WAYS_OUT)
def test_each_way_out_is_quiet_and_has_a_last_try_at_saving(desk, tmp_path, way_out):
    with FolderDrive(tmp_path).locked(0):
        desk.start("yahtzee", "--data-dir", tmp_path).keys("Return Return m alt+k")
        assert eventually(lambda: desk.geometry[3] < 404)
        desk.process.send_signal(signal.SIGSTOP)
    with desk.stopped():
        WAYS_OUT[way_out](desk)
    assert desk.process.wait() == 0
    assert desk.kill() == ""
    assert saved(tmp_path).play.game.filled == 1
