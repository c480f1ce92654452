"""The log comes on by itself, unless the player has switched it off."""

import subprocess
import sys
from pathlib import Path

import pytest

from psion_port.shell import settings
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee
from tests.study.playing import entry_for, fill, logged, played, study

FIRST_USES = {
    "farkle": lambda drive: farkle(drive=drive),
    "table": lambda drive: table(drive=drive),
    "daily": lambda drive: Rig("yahtzee", drive=drive, entry="daily"),
    "coach": lambda drive: yahtzee(drive=drive).press("psion-c"),
    "tutor": lambda drive: yahtzee(drive=drive).press("psion-t"),
    "study": lambda drive: study(drive=drive),
}


def is_on(drive):
    return settings.FORMAT.peek(drive).log


def with_version_2_settings(log):
    drive = registered_drive()
    drive.write("system.ini", settings.FORMAT.frame(2, bytes([8, 0, 0, 0, 1, 0, 1, 1, log, 0, 0])))
    return drive


def test_plain_solo_yahtzee_keeps_its_one_file():
    rig = yahtzee(GOOD_HANDS).press(ALL_BOXES).press("enter enter enter psion-v esc psion-b esc")
    assert list(rig.drive.files) == ["yahtzee.ini"]


@pytest.mark.parametrize("use", FIRST_USES.values(), ids=FIRST_USES)
def test_anything_more_has_the_log_come_on_unless_it_was_switched_off(use):
    drive = registered_drive()
    use(drive)
    assert is_on(drive)
    study(drive=drive).press("psion-l psion-l")
    use(drive)
    assert not is_on(drive)


def test_a_game_in_which_the_coach_comes_on_is_logged_even_after_a_restart():
    drive = yahtzee(GOOD_HANDS, registered_drive()).press("a b psion-c").drive
    assert len(logged(yahtzee(drive=drive).play_yahtzee_to_the_end().drive)) == 1


def test_a_first_review_logs_the_game_that_it_reviews():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES).press("enter enter psion-e")
    assert (rig.study["screen"], rig.dialog) == ("review", None)
    assert [(entry.players[0].score, entry.judged) for entry in logged(rig.drive)] == [(311, True)]


def test_psion_l_leaves_the_log_on_and_off_by_turns_as_it_always_has():
    rig = study()
    assert [is_on(rig.press("psion-l").drive) for _ in range(3)] == [True, False, True]


def test_the_menu_switches_off_at_once_a_log_that_came_on_by_itself():
    assert not is_on(study().press("menu right enter").drive)


def test_switching_on_again_logs_the_game_just_finished_once():
    drive = study(drive=registered_drive()).press("psion-l psion-l").drive
    rig = yahtzee(GOOD_HANDS, drive).press(ALL_BOXES).press("enter enter psion-w l")
    assert rig.says("The log is off") and not logged(drive)
    assert rig.press("psion-l").says("with the game just finished") and rig.says("311")
    assert len(logged(rig.press("psion-l psion-l").drive)) == 1


def test_an_empty_log_offers_no_review():
    assert [button.enabled for button in study().press("l").shell.pad if button.label == "Review"] == [False]


def test_an_earlier_versions_off_was_a_choice_only_if_the_drive_has_a_log():
    never_on, once_on = with_version_2_settings(log=False), with_version_2_settings(log=False)
    fill(once_on, "yahtzee", [entry_for(played("yahtzee"))])
    assert [is_on(farkle(drive=drive).drive) for drive in (never_on, once_on)] == [True, False]


def test_an_earlier_versions_on_is_switched_off_by_one_press():
    assert not is_on(study(drive=with_version_2_settings(log=True)).press("psion-l").drive)


def test_a_game_with_no_record_is_offered_no_review():
    drive = yahtzee(GOOD_HANDS, registered_drive()).press("a b").drive
    rig = yahtzee(drive=drive).play_yahtzee_to_the_end().press("enter enter")
    assert "Review moves" not in [command.label for command in rig.shell.app.commands]
    assert rig.press("psion-v").dialog == "review" and not rig.says("review moves")
    assert "Review moves" not in [button.label for button in rig.shell.pad]


def test_the_released_bot_still_runs():
    bot = Path(__file__).parent / "samples" / "released_bot.txt"
    said = subprocess.run([sys.executable, bot], capture_output=True, text=True, check=True).stdout
    assert said.startswith("Scored ")
