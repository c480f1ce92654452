"""The window itself: its size, its case, its mouse, and the cart in it."""

import subprocess
import sys
from pathlib import Path

import pytest
import pyxel
from PIL import Image, ImageChops

from psion_port.apps.farkle import save as farkle_save
from psion_port.games.seats import Level
from psion_port.hosts.case import layout
from psion_port.hosts.desktop.drive import FolderDrive
from tests import needs
from tests.pictures import case_picture, in_colour
from tests.rig import Rig, farkle, yahtzee
from tests.window.desk import PSION_PORT, Desk, eventually, saved


def test_scale_is_window_pixels_to_one_of_the_psion(tmp_path):
    wanted = case_picture(Rig("yahtzee")).resize((1080, 808), Image.NEAREST)
    with Desk("1920x1080") as desk:
        desk.start("yahtzee", "--seed", 1, "--scale", 2, "--data-dir", tmp_path)
        assert eventually(lambda: desk.picture() == wanted)


def test_the_case_fills_a_laptops_screen_takes_clicks_and_follows_the_window(tmp_path):
    with Desk("1366x768") as desk:
        desk.start("yahtzee", "--seed", 1, "--data-dir", tmp_path)
        assert desk.geometry[2:] == [900, 674]
        desk.keys("Return Return")
        x, y, _, _ = next(cap for cap in layout.CAPS if cap.name == "m").area.centre(0, 0)
        desk.click(x * 5 // 3, y * 5 // 3)
        assert eventually(lambda: saved(tmp_path).play.game.filled)
        desk.xdotool("windowsize", desk.window, 540, 404, "key", "Shift_L")
        assert desk.shows(yahtzee().press("m"))


def test_bare_is_the_lcd_alone_names_the_hosts_keys_and_is_not_remembered(desk, tmp_path):
    desk.start("farkle", "--bare", "--scale", 1, "--data-dir", tmp_path)
    assert desk.geometry[2:] == [480, 160]
    rig = Rig("farkle")
    rig.shell.notices.warn("F9 is Menu, F10 Help, F2 System, F4 ◆ and Alt ⊔")
    rig.shell.redraw()
    assert desk.shows(rig)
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
    desk.start("--seed", 1, "--data-dir", tmp_path).click_caps("enter esc enter 2 enter m psion n y 5")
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
    wanted = case_picture(farkle().press("enter tab"))

    def differences():
        return ImageChops.difference(desk.picture(), wanted).getbbox()

    assert eventually(lambda: differences() == (450, 144, 458, 157))
    desk.keys("Shift_L")
    assert eventually(lambda: differences() is None)


def test_a_double_click_does_not_answer_its_own_question(desk, tmp_path):
    desk.start("yahtzee", "--seed", 1, "--data-dir", tmp_path).keys("Return Return")
    rig = yahtzee()
    assert desk.shows(rig)
    # The Yahtzee row, and then its question's Yes.
    assert yahtzee().press("click:260,86 click:260,86").game["boxes"]["l"] == 0
    desk.click(layout.LCD.x + 260, layout.LCD.y + 86, times=2)
    desk.keys("Shift_L")
    assert desk.shows(rig.press("l"))


def test_the_wheel_scrolls_and_alt_0_leaves_no_smear(desk, tmp_path):
    desk.start("farkle", "--data-dir", tmp_path).keys("F10")
    desk.xdotool("mousemove", "--window", desk.window, 9, 9, "click", "--repeat", 2, "--delay", 200, 5)
    desk.hold_alt("0")
    assert eventually(lambda: desk.picture() == case_picture(Rig("farkle").press("help down down")))


def test_pyxels_restart_key_applies_no_start_option_again(desk, tmp_path):
    desk.start("--players", "Ann,Bob", "--level", "good", "--seed", 1, "--data-dir", tmp_path)
    desk.keys("Return Return alt+l Right Return")
    rig = farkle(level="good").press("enter psion-l right enter")
    assert desk.shows(rig)
    x, y, _, _ = desk.geometry
    desk.hold_alt("r")
    wanted = in_colour(Rig("farkle", drive=rig.drive).pixels())
    assert eventually(lambda: desk.grab(*layout.LCD.moved(x, y)) == wanted)
    assert farkle_save.FORMAT.peek(FolderDrive(tmp_path)).seating.level == Level.PERFECT


def test_alt_1_switches_off_and_leaves_nothing_in_the_package(desk, tmp_path):
    desk.start("--data-dir", tmp_path, TMPDIR=str(tmp_path)).hold_alt("1")
    assert desk.shows(Rig().press("psion-1"))
    assert list((needs.ROOT / "psion_port").rglob("*.png")) == []


@pytest.mark.parametrize("release", ["web", "current"])
def test_the_cart_plays_with_only_pyxel_and_shares_its_saves(desk, built, tmp_path, release):
    source = needs.old_pyxel() if release == "web" else Path(pyxel.__file__).parent
    (tmp_path / "only").mkdir()
    (tmp_path / "only" / "pyxel").symlink_to(source)
    # -S leaves out every installed package, this one included.
    play = (sys.executable, "-S", "-m", "pyxel", "play")
    drive = tmp_path / "home" / ".pyxel" / "psion-port"
    subprocess.run([*PSION_PORT, "register", "Ada"], check=True, capture_output=True)
    subprocess.run([*PSION_PORT, "script", "yahtzee", "--data-dir", drive, "--keys", ""], check=True)

    desk.start(built[0], command=play, PYTHONPATH=str(tmp_path / "only"), TMPDIR=str(tmp_path))
    desk.keys("Return Return F4 " + " ".join(f"Return {box} y" for box in "abcdefghijklm"))
    desk.keys("E v e Return")
    assert eventually(lambda: any(score.name.endswith("Eve") for score in saved(drive).scores))
    assert saved(drive).scores[0].marks == {"coach"}
    desk.keys("Return alt+v")
    desk.keys("Escape F2 Right Return Return Return Return Return Return F4 Return")
    assert eventually(lambda: (drive / "OPD" / "farkle.ini").stat().st_size > 60)
    desk.keys("alt+x alt+x")
    assert desk.process.wait(20) == 0
    assert "Traceback" not in desk.kill()
