"""Two windows on one drive."""

import pytest

from psion_port.apps.shared.shareware import register
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import DriveChanged
from tests.files.samples import FARKLE, YAHTZEE
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, table, yahtzee

# How each game starts, and a move in it.
GAMES = {
    "yahtzee": (yahtzee, "m"),
    "table": (table, "m"),
    "farkle": (lambda: farkle("111234 111234"), "enter"),
}
each_game = pytest.mark.parametrize(("start", "move"), GAMES.values(), ids=GAMES)


def another_window(rig):
    program, entry = rig.shell.front
    return Rig(program, drive=rig.drive, seed=9, entry=entry).dismiss()


def listed(drive):
    return [score[:2] for score in YAHTZEE.peek(drive).scores]


@each_game
def test_an_option_changed_in_the_older_window_leaves_the_newer_ones_game_and_options(start, move):
    older = start()
    newer = another_window(older).press(f"{move} diamond")
    older.press("psion-t")
    third = another_window(older)
    assert (third.game, third.shell.app.state.coach, third.shell.app.state.tutor) == (newer.game, True, True)


def test_an_options_dialog_left_open_changes_only_what_was_changed_in_it():
    older = yahtzee().press("psion-o right")
    newer = another_window(older).press("m psion-o down right enter")
    older.press("enter")
    saved = YAHTZEE.peek(older.drive)
    assert (saved.hints, saved.animation, saved.play.game.total) == (False, False, newer.game["total"])


@each_game
def test_a_window_that_is_behind_takes_the_newer_game_and_says_so_before_it_plays_on(start, move):
    older = start()
    newer = another_window(older).press(move)
    assert (older.press("enter").game, older.says("Another window")) == (newer.game, True)
    assert older.press("enter").game != newer.game


@each_game
def test_a_window_that_is_told_of_a_change_follows_at_once(start, move):
    older = start()
    newer = another_window(older).press(move)
    assert older.post(DriveChanged()).game == newer.game


def test_a_question_about_an_overtaken_hand_is_dropped():
    older = yahtzee("12246").press("j")
    newer = another_window(older).press("enter")
    assert (older.press("y").dialog, older.game) == (None, newer.game)


def test_picks_in_an_overtaken_throw_are_dropped():
    older = farkle("111234").press("enter 1")
    newer = another_window(older).press("p")
    assert older.press("enter").game == newer.game


def test_both_windows_scores_and_a_registration_are_kept():
    drive = MemoryDrive()
    first, second = (yahtzee(GOOD_HANDS, drive) for _ in range(2))
    first.press("psion-g").register("Ada").press(f"{ALL_BOXES} enter enter")
    assert second.press(f"psion-n {ALL_BOXES}").dialog == "name"
    second.press("enter enter")
    assert first.press("psion-h").text.count("Ada") == 2
    assert listed(drive) == [("Ada", 311)] * 2


def test_a_score_that_awaits_its_name_is_not_lost_to_another_window():
    finished = yahtzee(GOOD_HANDS)
    other = another_window(finished)
    finished.press(ALL_BOXES)
    other.press("psion-n 1")
    assert listed(finished.drive) == [("Anonymous", 311)]
    finished.press("enter A enter")
    other.press("2")
    assert listed(finished.drive) == [("A", 311)]


def test_a_score_named_in_two_windows_is_listed_once():
    first = yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter")
    another_window(first).press("B enter")
    first.press("A enter")
    assert listed(first.drive) == [("B", 311)]


def test_looking_at_the_scores_leaves_another_windows_game_alone():
    busy = yahtzee(GOOD_HANDS)
    idle = another_window(busy)
    busy.press(f"{ALL_BOXES} enter B enter enter psion-n m")
    assert "311" in idle.press("psion-h").text
    assert another_window(busy).game == busy.game


def test_registering_from_outside_is_not_lost_to_an_open_game():
    rig = farkle()
    register(rig.drive, FARKLE, "Ada", print)
    assert not rig.press("enter").says("Please register")
    assert Rig("farkle", drive=rig.drive).says("registered to Ada")


def test_both_windows_settings_are_kept():
    first = Rig()
    second = another_window(first)
    first.press("psion-.")
    settings = another_window(second.press("psion-k")).shell.settings
    assert (settings.contrast, settings.case) == (9, False)


def test_a_set_up_left_open_asks_before_it_replaces_another_windows_game():
    older = farkle().press("psion-n")
    newer = another_window(older).press("enter")
    assert older.press("enter enter enter enter").dialog == "confirm"
    assert older.press("n").game == newer.game
