import time
from datetime import timedelta
from hashlib import sha256

import pytest

from psion_port.apps.yahtzee.daily import save
from psion_port.games.record import Record
from psion_port.games.slices import finish
from psion_port.games.yahtzee import daily
from tests.command import script
from tests.files.zips import load, zip_of
from tests.rig import Rig, registered_drive, yahtzee
from tests.study.playing import TODAY, logged, logging_drive, on_day


def die(turn, roll, place):
    return 1 + int(sha256(f"psion-port {TODAY} {turn} {roll} {place}".encode()).hexdigest(), 16) % 6


def finished(days, drive):
    return on_day(days, drive).play_yahtzee_to_the_end()


def type_date(rig, day):
    return rig.press("psion-n").type(str(day)).press("enter")


def test_the_dice_are_the_dates_and_the_game_resumes():
    rig = on_day(0, registered_drive())
    assert (rig.game["daily"], rig.game["par"]) == (str(TODAY), None)
    assert rig.game["dice"] == [die(1, 1, place) for place in range(5)]
    game = rig.press("1 3 enter").game
    assert game["dice"] == [die(1, 1, 0), die(1, 2, 0), die(1, 1, 2), die(1, 2, 1), die(1, 2, 2)]
    assert on_day(0, rig.drive).game == game


def test_there_is_no_coach_tutor_or_undo():
    rig = on_day(0, registered_drive()).press("m")
    for key, helper in (("psion-c", "coach"), ("psion-t", "tutor"), ("psion-u", "undo")):
        assert rig.press(key).says(f"has no {helper}")
    assert (rig.coach, rig.tutor, rig.game["total"] > 0) == (None, None, True)


def test_the_end_shows_score_par_cost_and_streak_and_gives_a_line_with_its_link():
    rig, copied = finished(0, logging_drive()), []
    par, (entry,) = finish(daily.par(TODAY)), logged(rig.drive)
    assert (rig.dialog, rig.game["par"], entry.labels) == ("daily", par, ("daily",))
    assert all(map(rig.says, (str(par), f"{entry.players[0].lost:.1f}", "1 day")))
    rig.shell.copy = lambda line, record: copied.append((line, Record.from_text(record).daily))
    rig.press("enter psion-y")
    line = (
        f"Psion Yahtzee {TODAY}: {rig.game['total']} (par {par}), {entry.players[0].lost:.1f} lost to choices"
    )
    assert copied == [(f"{line}, streak 1", TODAY)]


def test_the_streak_grows_and_a_missed_day_cannot_be_made_up():
    drive = registered_drive()
    assert finished(0, drive).says("1 day") and finished(1, drive).says("2 days")
    rig = type_date(on_day(3, drive), TODAY + timedelta(2)).play_yahtzee_to_the_end()
    assert rig.says("Practice of")
    assert finished(3, drive).says("1 day")


def test_one_try_counts():
    rig = on_day(0, registered_drive()).press("m")
    assert type_date(rig, TODAY).game["boxes"]["m"] is not None
    score = rig.play_yahtzee_to_the_end().game["total"]
    rig = on_day(0, rig.drive)
    assert (rig.dialog, rig.game["total"]) == ("daily", score)
    assert type_date(rig, TODAY).says("Practice") and rig.game["total"] == 0
    rig.play_yahtzee_to_the_end()
    assert rig.says("The try that counted") and rig.shell.app.state.scores == ((TODAY, score),)


def test_practice_leaves_todays_try_and_the_original_game_alone():
    solo = yahtzee(drive=registered_drive()).press("m")
    rig = on_day(0, solo.drive).press("m")
    today = rig.game
    for days in range(1, 12):
        type_date(rig, TODAY - timedelta(days)).press("m")
    assert on_day(0, rig.drive).game == today
    assert yahtzee(drive=rig.drive).game == solo.game


def test_a_future_date_is_only_for_the_command_line_and_is_not_a_try():
    tomorrow, drive = TODAY + timedelta(1), registered_drive()
    assert type_date(on_day(0, drive), tomorrow).says("not come yet")
    assert type_date(on_day(0, drive), "1996-13-01").says("Type a date")
    rig = on_day(0, drive, date=str(tomorrow)).press("m")
    assert rig.says(f"Practice {tomorrow}") and on_day(0, drive, date=str(tomorrow)).game == rig.game
    rig = on_day(1, drive)
    assert rig.says(f"Daily {tomorrow}") and rig.game["total"] == 0


def test_two_windows_share_the_one_try():
    drive = logging_drive()
    one, other = on_day(0, drive), on_day(0, drive)
    one.play_yahtzee_to_the_end()
    assert other.press("m").says("Another window") and other.game == one.game
    assert len(logged(drive)) == 1


def test_a_zip_joins_two_streaks():
    here, there = finished(1, registered_drive()).drive, finished(0, registered_drive()).drive
    load(on_day(1, here), zip_of(there))
    assert on_day(1, here).says("2 days")


def test_a_damaged_file_is_set_aside():
    drive = on_day(0, registered_drive()).press("m").drive
    drive.files["yahtzee.day"] = drive.files["yahtzee.day"][:-2]
    assert on_day(0, drive).game["total"] == 0 and "yahtzee.day.bad" in drive.files


def test_practising_today_keeps_the_result_of_the_try_that_counted():
    rig = on_day(0, registered_drive()).play_yahtzee_to_the_end()
    counted = rig.game
    practice = type_date(rig, TODAY).press("enter").game
    rig = on_day(0, rig.drive)
    assert (rig.game, rig.says("Streak")) == (counted, True)
    assert type_date(rig, TODAY).game == practice != counted


def test_practice_is_logged_as_daily_but_counted_apart_from_the_try_that_counts():
    rig = type_date(finished(0, logging_drive()), TODAY).play_yahtzee_to_the_end()
    assert [entry.labels for entry in logged(rig.drive)] == [("daily",), ("daily", "practice")]
    assert rig.press("psion-e").says(f"practice {TODAY}")
    assert rig.press("esc esc psion-w p").says("practice games") and rig.press("right").says("daily games")
    assert "practice" in rig.press("esc l").focus and "daily" in rig.press("down").focus


def test_the_game_may_be_named_after_the_option():
    assert script("--daily", "yahtzee")[0]["game"] == script("yahtzee", "--daily")[0]["game"]


def at_midnight(rig):
    """The date changes under a window that is left open."""
    tomorrow = time.struct_time((TODAY + timedelta(1)).timetuple())
    rig.machine.clock.calendar = lambda: tomorrow
    rig.shell.step(61)
    return rig


def test_a_try_that_midnight_cuts_into_resumes_and_then_todays_is_offered():
    begun = on_day(0, registered_drive()).press("m")
    rig = on_day(1, begun.drive)
    assert rig.game == begun.game and rig.says("Yesterday's game")
    assert rig.play_yahtzee_to_the_end().says("Today's game is ready")
    assert "Today's game" in [button.label for button in rig.shell.pad]
    assert rig.press("n").game["daily"] == str(TODAY + timedelta(1))
    assert rig.play_yahtzee_to_the_end().says("2 days") and not rig.says("is ready")


def test_a_try_that_was_left_for_todays_or_for_days_does_not_come_back_unasked():
    drive = on_day(0, registered_drive()).press("m").drive
    assert on_day(3, drive).game["daily"] == str(TODAY + timedelta(3))
    today = on_day(1, drive).press("n m").game
    assert on_day(1, drive).game == today and today["daily"] == str(TODAY + timedelta(1))


@pytest.mark.parametrize("play", [lambda rig: rig, Rig.play_yahtzee_to_the_end], ids=["dealt", "finished"])
def test_a_window_left_open_overnight_says_that_a_new_game_is_ready(play):
    rig = play(on_day(0, registered_drive()))
    assert "Today's game" not in [button.label for button in rig.shell.pad]
    assert not rig.says("is ready") and at_midnight(rig).says("Today's game is ready")
    assert rig.press("n").game["daily"] == str(TODAY + timedelta(1))


def test_a_screen_reader_is_told_once_of_the_new_day_with_no_key_pressed():
    rig = finished(0, registered_drive())
    rig.shell.take_events()
    assert at_midnight(rig).shell.take_events() == ["Today's game is ready."]
    rig.shell.step(61)
    assert rig.shell.take_events() == []


def test_a_review_that_goes_past_midnight_comes_back_to_its_result():
    rig = finished(0, registered_drive())
    result = rig.game
    assert at_midnight(rig.press("psion-e")).press("esc").game == result


def test_a_counted_result_can_be_reached_and_copied_after_any_number_of_other_dates():
    rig, copied = finished(0, registered_drive()), []
    result = rig.game
    for days in range(11):
        type_date(rig, TODAY - timedelta(days)).press("m")
    assert on_day(0, rig.drive).game == result
    rig = on_day(5, rig.drive).press("m psion-h enter")
    assert (rig.game, rig.dialog) == (result, "daily")
    rig.shell.copy = lambda line, record: copied.append((line[-8:], Record.from_text(record).game.total))
    rig.press("enter psion-y")
    assert copied == [("streak 1", result["total"])]


def test_a_result_of_which_an_earlier_version_kept_only_the_score_can_be_copied():
    drive, copied = registered_drive(), []
    drive.write(save.FORMAT.name, save.FORMAT.encode(save.Saved(scores=((TODAY, 233),))))
    rig = on_day(1, drive)
    rig.shell.copy = lambda *words: copied.append(words)
    assert rig.press("psion-h enter").says("233")
    rig.press("psion-y")
    assert copied == [(f"Psion Yahtzee {TODAY}: 233, streak 1", "")]
