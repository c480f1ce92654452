"""Real key presses in the real window. Each test compares its pixels with a windowless machine's."""

from contextlib import nullcontext

import pytest

from psion_port.apps.shared import shareware
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.shell import settings
from tests import needs
from tests.rig import Rig, farkle, yahtzee
from tests.window.desk import eventually, saved


def start_yahtzee(desk, folder):
    desk.start("yahtzee", "--seed", 1, "--data-dir", folder).keys("Return Return")
    rig = yahtzee()
    assert desk.shows(rig)
    return rig


def all_in_one_frame(desk, keys):
    with desk.stopped():
        desk.keys(keys, delay=5)


def test_a_whole_yahtzee_game_and_a_name_that_survives_a_kill(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    for box in "abcdefghijklm":
        keys = f"1 3 enter {box}"
        if rig.press(keys).dialog == "confirm":
            keys += " y"
            rig.press("y")
        desk.keys(keys.replace("enter", "Return"))
    desk.run(needs.program("setxkbmap"), "us", "-variant", "intl")
    desk.keys("Return Z o dead_diaeresis e Return", delay=60)
    assert desk.shows(rig.press("enter Z o ë enter"))
    assert desk.kill() == ""
    assert saved(tmp_path).scores == (("Zoë", rig.game["total"], set()),)


def test_a_whole_farkle_game(desk, tmp_path):
    desk.start("farkle", "--seed", 1, "--data-dir", tmp_path)
    desk.keys("Return Return A n n Return B o b Return 2 Return")
    rig = farkle(limit=2000)
    while rig.game["winner"] is None:
        key = "p" if rig.game["turn"] >= 750 else "r"
        rig.press(key)
        desk.keys(key)
    assert desk.shows(rig)


def test_keys_that_arrive_in_one_frame_keep_their_order(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    all_in_one_frame(desk, "1 1 2 Return")
    assert desk.shows(rig.press("2 enter"))
    assert saved(tmp_path).play.game.hand[1:] == ((False, True, False, False, False), 2)


def test_alt_belongs_to_one_key_of_a_burst(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    all_in_one_frame(desk, "m alt+n y 4")
    assert desk.shows(rig.press("m psion-n y 4"))


def test_a_burst_that_opens_a_dialog_types_into_it(desk, tmp_path):
    start_yahtzee(desk, tmp_path)
    all_in_one_frame(desk, "alt+g B o b space B Return " + " ".join(shareware.code_for("Yahtzee", "Bob B")))
    desk.keys("Return")
    assert eventually(lambda: saved(tmp_path).owner == "Bob B")


def test_holding_enter_rolls_once_and_dismisses_one_dialog(desk, tmp_path):
    desk.start("yahtzee", "--seed", 1, "--data-dir", tmp_path)
    rig = Rig("yahtzee")
    for _ in range(3):
        desk.xdotool("keydown", "Return", "sleep", 0.9, "keyup", "Return")
        assert desk.shows(rig.press("enter"))


def test_a_held_letter_repeats_in_a_name_but_not_in_play(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    desk.xdotool("keydown", "2", "sleep", 1.05, "keyup", "2")
    desk.hold_alt("g")
    desk.xdotool("keydown", "x")
    assert desk.shows(rig.press("2 psion-g").type("x" * 17))
    desk.xdotool("keyup", "x", "key", "Return")
    desk.keys(" ".join(shareware.code_for("Yahtzee", "x" * 16)) + " Return")
    assert eventually(lambda: saved(tmp_path).owner == "x" * 16)
    assert saved(tmp_path).play.game.hand.held == (False, True, False, False, False)


def test_alt_enter_does_not_roll(desk, tmp_path):
    start_yahtzee(desk, tmp_path)
    desk.hold_alt("Return")
    desk.focus().keys("3")
    assert eventually(lambda: saved(tmp_path).play.game.hand.held[2])
    assert saved(tmp_path).play.game.hand.rolls == 1


def test_at_rest_a_message_still_goes_and_the_waking_key_counts_once(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    desk.keys("alt+period F10")
    desk.xdotool("sleep", 3.4, "keydown", "Down", "sleep", 0.2, "keyup", "Down")
    assert desk.shows(rig.press("psion-. help down"))
    desk.keys("alt+comma")
    assert desk.shows(rig.press("psion-,"))
    rig.shell.notices.see_key()
    rig.shell.step(0)
    assert desk.shows(rig)


def test_a_double_enter_rolls_once(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    with desk.stopped():
        desk.xdotool("key", "3", "Return", "Return", "1")
    assert desk.shows(rig.press("3 enter 1"))


def test_a_key_with_super_does_nothing(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    desk.xdotool("keydown", "super", "sleep", 0.1, "key", "m", "Return", "sleep", 0.1, "keyup", "super")
    desk.keys("1")
    assert desk.shows(rig.press("1"))
    all_in_one_frame(desk, "super+m 2")
    assert desk.shows(rig.press("2"))


def test_both_contrast_keys_on_azerty(desk, tmp_path):
    desk.run(needs.program("setxkbmap"), "fr")
    desk.start("--data-dir", tmp_path)
    # The comma is at place 58, and the full stop is Shift with the semicolon at 59.
    for key, contrast in (("alt+58", 7), ("alt+shift+59", 8)):
        desk.keys(key)
        assert eventually(lambda: settings.FORMAT.peek(FolderDrive(tmp_path)).contrast == contrast)  # noqa: B023


def test_caps_lock_shift_and_the_keypad(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    # 87 and 89 are the keypad's 1 and 3.
    desk.keys("Caps_Lock 87 Num_Lock 89 KP_Enter 58 shift+2")
    assert desk.shows(rig.press("1 3 enter m 2"))
    desk.keys("alt+32")
    assert desk.shows(rig.press("psion-o"))


@pytest.mark.parametrize(
    ("host_layout", "m", "n", "y"),
    [("fr", 47, 57, 29), ("de", 58, 57, 52), ("ru", 58, 57, 29)],
    ids=["AZERTY", "QWERTZ", "Cyrillic"],
)
def test_host_layouts(desk, tmp_path, host_layout, m, n, y):
    """The numbers are the places of keys. Those from 10 are the digit row."""
    desk.run(needs.program("setxkbmap"), host_layout)
    rig = start_yahtzee(desk, tmp_path)
    desk.keys(f"{m} alt+{n}")
    assert desk.shows(rig.press("m psion-n"))
    desk.keys(f"{y} 10 11 12 13 14 11")
    assert desk.shows(rig.press("y 1 3 4 5"))


def test_letters_outside_code_page_850_in_a_name(desk, tmp_path):
    desk.run(needs.program("setxkbmap"), "cz")
    start_yahtzee(desk, tmp_path)
    # On a Czech keyboard the key at place 14 is ř.
    desk.hold_alt("g")
    desk.keys("a 14 Return")
    desk.keys(" ".join(f"KP_{digit}" for digit in shareware.code_for("Yahtzee", "ar")) + " Return")
    assert eventually(lambda: saved(tmp_path).owner == "ar")


def test_function_keys_and_the_backtick(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    desk.keys("F9 Right")
    assert desk.shows(rig.press("menu right"))
    desk.keys("grave F10")
    assert desk.shows(rig.press("menu help"))
    desk.keys("Escape F4 F2 Return F1")
    assert desk.shows(rig.press("esc diamond system enter help"))


def test_shift_selects_and_the_delete_key_erases_to_the_right(desk, tmp_path):
    desk.start("farkle", "--data-dir", tmp_path).keys("Return Return Home Delete End")
    desk.xdotool("keydown", "shift", "sleep", 0.2, "key", "Left", "Left", "sleep", 0.2, "keyup", "shift")
    assert desk.shows(Rig("farkle").press("enter enter home shift-delete end shift-left shift-left"))
    desk.click_caps("shift left x")
    desk.keys("Shift_L")
    assert desk.shows(Rig("farkle").press("enter enter l a y e x"))


@pytest.mark.parametrize("pause", [0.2, 0], ids=["held first", "in one frame"])
def test_altgr_types_in_a_name_and_runs_no_command(desk, tmp_path, pause):
    desk.run(needs.program("setxkbmap"), "us", "-variant", "intl")
    desk.start("farkle", "--data-dir", tmp_path).keys("Return Return F r a n")
    assert desk.shows(Rig("farkle").press("enter enter F r a n"))
    # AltGr is at place 108, the comma at 59, K at 45 and R at 27. Pyxel acts on R in AltGr's own frame.
    places = (59, 45, 27) if pause else (59, 45)
    with nullcontext() if pause else desk.stopped():
        for place in places:
            desk.xdotool("keydown", 108, "sleep", pause, "key", place, "sleep", pause, "keyup", 108)
    assert desk.shows(Rig("farkle").press("enter enter").type("Françœ®" if pause else "Françœ"))
    assert settings.FORMAT.peek(FolderDrive(tmp_path)) == settings.Settings()


def test_the_right_alt_is_the_psion_key_outside_a_text(desk, tmp_path):
    rig = start_yahtzee(desk, tmp_path)
    desk.keys("Alt_R+o")
    assert desk.shows(rig.press("psion-o"))
