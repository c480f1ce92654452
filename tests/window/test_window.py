"""The window itself: its size, its case, and how it opens and closes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import pyxel
from PIL import Image

from psion_port.apps.yahtzee import save
from psion_port.hosts.case import layout
from tests import needs
from tests.pictures import case_picture, in_colour
from tests.rig import Rig, farkle, yahtzee
from tests.window.desk import PSION_PORT, Desk, eventually


@pytest.mark.parametrize(("screen", "scale"), [("1366x768", 1), ("1920x1080", 2)])
def test_the_case_starts_at_a_whole_scale_that_fits(screen, scale, tmp_path):
    wanted = case_picture(Rig("yahtzee")).resize((540 * scale, 404 * scale), Image.NEAREST)
    with Desk(screen) as desk:
        desk.start("yahtzee", "--seed", 1, "--data-dir", tmp_path)
        assert eventually(lambda: desk.picture() == wanted, 5)


def test_bare_is_the_lcd_alone_and_is_not_remembered(desk, tmp_path):
    desk.start("farkle", "--bare", "--scale", 1, "--data-dir", tmp_path)
    assert desk.geometry[2:] == [480, 160]
    assert desk.shows(Rig("farkle"))
    assert list(tmp_path.rglob("*.ini")) == []


def test_hiding_the_case_on_the_device_is_remembered(desk, tmp_path):
    desk.start("farkle", "--data-dir", tmp_path).keys("alt+k")
    assert desk.shows(Rig("farkle"))
    assert eventually(lambda: desk.geometry[2:] == [480, 160])
    desk.kill()
    assert desk.start("--scale", 1, "--data-dir", tmp_path).geometry[2:] == [480, 160]


def test_a_key_of_the_case_is_down_while_its_host_key_is(desk, tmp_path):
    desk.start("yahtzee", "--seed", 1, "--data-dir", tmp_path).xdotool("keydown", "alt", "keydown", "q")
    assert eventually(lambda: desk.picture() == case_picture(Rig("yahtzee"), ["psion", "q"]), 5)
    desk.xdotool("keyup", "q", "keyup", "alt")
    assert eventually(lambda: desk.picture() == case_picture(Rig("yahtzee")), 5)


def test_clicks_on_the_case_type_and_the_psion_key_latches(desk, tmp_path):
    desk.start("--seed", 1, "--data-dir", tmp_path).click_caps("enter enter enter 2 enter m psion n y 5")
    rig = yahtzee().press("2 enter m psion-n y 5")
    assert desk.shows(rig)
    desk.click_caps("psion 1")
    assert desk.shows(rig.press("psion-1"))
    desk.click_caps("esc system right enter psion . word")
    assert desk.shows(rig.press("esc system right enter psion-. word"))


def test_clicks_on_the_lcd_and_a_pointer_that_leaves_no_trail(desk, tmp_path):
    desk.start("--players", "Ann,Bob", "--seed", 1, "--data-dir", tmp_path).keys("Return")
    for x, y in ((420, 34), (420, 113)):
        desk.click(layout.LCD.x + x, layout.LCD.y + y)
    desk.keys("Shift_L")
    assert eventually(lambda: desk.picture() == case_picture(farkle().press("enter tab")), 5)


def test_pyxels_restart_key_does_not_start_the_game_again(desk, tmp_path):
    desk.start("--players", "Ann,Bob", "--seed", 1, "--data-dir", tmp_path).keys("Return Return")
    rig = farkle().press("enter")
    assert desk.shows(rig)
    x, y, _, _ = desk.geometry
    desk.hold_alt("r")
    wanted = in_colour(Rig("farkle", drive=rig.drive).pixels())
    assert eventually(lambda: desk.grab(*layout.LCD.moved(x, y)) == wanted)


def test_alt_1_switches_off_and_leaves_nothing_in_the_package(desk, tmp_path):
    desk.start("--data-dir", tmp_path, TMPDIR=str(tmp_path)).hold_alt("1")
    assert desk.shows(Rig().press("psion-1"))
    assert list((needs.ROOT / "psion_port").rglob("*.png")) == []


def test_exit_closes_the_window_and_nothing_is_printed(desk, tmp_path):
    desk.start("yahtzee", "--data-dir", tmp_path).keys("Escape Escape Escape alt+x alt+x")
    assert desk.process.wait(20) == 0
    assert desk.kill() == ""


def test_ctrl_c_gives_no_traceback(desk, tmp_path):
    desk.start("--data-dir", tmp_path).process.send_signal(signal.SIGINT)
    desk.process.wait(20)
    assert desk.kill() == ""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(PSION_PORT, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "no display" in result.stderr


@pytest.mark.parametrize("release", ["web", "current"])
def test_the_cart_plays_with_only_pyxel_and_shares_its_saves(desk, built, tmp_path, release):
    source = needs.folder(needs.OLD_PYXEL) / "pyxel" if release == "web" else Path(pyxel.__file__).parent
    (tmp_path / "only").mkdir()
    (tmp_path / "only" / "pyxel").symlink_to(source)
    # -S leaves out every installed package, this one included.
    play = (sys.executable, "-S", "-m", "pyxel", "play")
    drive = tmp_path / "home" / ".pyxel" / "psion-port"
    subprocess.run([*PSION_PORT, "register", "Ada"], check=True, capture_output=True)
    subprocess.run([*PSION_PORT, "script", "yahtzee", "--data-dir", drive, "--keys", ""], check=True)

    desk.start(built[0], command=play, PYTHONPATH=str(tmp_path / "only"), TMPDIR=str(tmp_path))
    desk.keys("Return Return F4 " + " ".join(f"Return {box} y" for box in "abcdefghijklm"))
    desk.keys("E v e Return Return")
    desk.hold_alt("v")

    def saved():
        return save.FORMAT.decode((drive / "OPD" / "yahtzee.ini").read_bytes())

    assert eventually(lambda: saved().scores)
    assert saved().scores[0].name.endswith("Eve")
    assert saved().scores[0].marks == {"coach"}
    desk.keys("Escape F2 Right Return Return Return Return Return Return F4 Return")
    assert eventually(lambda: (drive / "OPD" / "farkle.ini").stat().st_size > 60)
    desk.hold_alt("x x")
    assert desk.process.wait(20) == 0
    assert "Traceback" not in desk.kill()
