"""Whatever fails, each game is in the log once, as it last stood."""

import itertools

import pytest

from psion_port.log import updates
from psion_port.machine.drive import MemoryDrive
from tests.rig import Rig, farkle
from tests.study.playing import TODAY, logged, logging_drive, on_day, study

WIN = "1 1 1 1 1 1 p"


class Killed(BaseException):
    pass


class FailingDrive(MemoryDrive):
    writes_left = None
    log_is_writable = log_is_readable = True

    def read(self, name, most):
        if name.endswith(".log") and not self.log_is_readable:
            raise PermissionError("no access")
        return super().read(name, most)

    def write(self, name, data):
        if name.endswith(".log") and not self.log_is_writable:
            raise PermissionError("no access")
        if self.writes_left == 0:
            raise Killed
        if self.writes_left:
            self.writes_left -= 1
        super().write(name, data)

    def mend(self):
        self.writes_left, self.log_is_writable, self.log_is_readable = None, True, True


def real_game():
    drive = FailingDrive()
    drive.files = logging_drive().files
    return farkle(limit=2000, drive=drive, real_dice=True)


def scores(drive):
    return [entry.players[0].score for entry in logged(drive, "farkle")]


def restarted(drive):
    drive.mend()
    return Rig("farkle", drive=drive)


def saved_game(rig):
    play = rig.shell.app.saved.play
    return play.finished and play.finished.game


@pytest.mark.parametrize("start", [restarted, lambda drive: drive.mend() or study("farkle", drive=drive)])
@pytest.mark.parametrize(("before", "key"), [(WIN[:-2], "p"), (WIN, "psion-u")], ids=["end", "undo"])
def test_a_kill_at_any_write_is_put_right_by_the_next_start(before, key, start):
    for writes in itertools.count():
        rig = real_game().press(before)
        rig.drive.writes_left = writes
        try:
            rig.press(key)
            break
        except Killed:
            start(rig.drive)
        in_log = scores(rig.drive)
        assert in_log == ([2000] if saved_game(restarted(rig.drive)) else []), f"after {writes} writes"
        assert all(entry.judged for entry in logged(rig.drive, "farkle"))
        assert not updates.FORMATS["farkle"].peek(rig.drive)
    assert writes >= 4


@pytest.mark.parametrize("fault", ["log_is_writable", "log_is_readable"])
def test_an_undo_that_the_log_could_not_take_is_not_logged_twice(fault):
    rig = real_game().press(WIN)
    setattr(rig.drive, fault, False)
    rig.press("psion-u")
    restarted(rig.drive).dismiss().press("p")
    assert scores(rig.drive) == [2000]


def test_results_that_the_log_could_not_take_outlive_their_games():
    rig = real_game()
    rig.drive.log_is_writable = False
    rig.press(f"{WIN} psion-u p n 1 1 1 1 1 5 enter 1 enter {WIN} n 1 2 3 4 6 6")
    restarted(rig.drive)
    first, second = logged(rig.drive, "farkle")
    assert scores(rig.drive)[0] == 2000 and first.record != second.record


def test_an_undo_takes_out_only_the_last_of_two_equal_games():
    drive = real_game().press(WIN).drive
    rig = farkle(limit=2000, drive=drive, real_dice=True).press(WIN)
    first, second = logged(drive, "farkle")
    assert first.record == second.record
    drive.log_is_writable = False
    rig.press("psion-u psion-w esc psion-w esc")
    restarted(drive)
    assert logged(drive, "farkle") == (first,)


def test_a_deleted_game_stays_deleted():
    drive = real_game().press(WIN).drive
    study("farkle", drive=drive).press("l delete y")
    assert scores(restarted(drive).drive) == []


def test_an_undo_takes_the_game_out_even_once_the_log_is_off():
    rig = real_game().press(WIN)
    rig.shell.change_settings(log=False)
    assert scores(rig.press("psion-u").drive) == []


def test_an_undo_of_a_game_that_was_never_logged_leaves_nothing_due():
    rig = real_game()
    rig.shell.change_settings(log=False)
    assert scores(rig.press(f"{WIN} psion-u").drive) == []
    assert not updates.FORMATS["farkle"].peek(rig.drive)


def test_the_log_follows_a_scorekeeper_who_corrects_renames_undoes_and_redoes_after_the_end():
    rig = real_game().press("8 0 0 enter 9 0 0 enter 1 5 0 0 enter esc")
    (first,) = logged(rig.drive, "farkle")

    def in_log():
        entries = logged(rig.drive, "farkle")
        assert all(entry.stamp == first.stamp for entry in entries)
        return [[(each.name, each.score) for each in entry.players] for entry in entries]

    assert in_log() == [[("Ann", 2300), ("Bob", 900)]]
    rig.press("up 1 2 5 0 enter esc")
    assert in_log() == [[("Ann", 2050), ("Bob", 900)]]
    rig.press("psion-m enter").type("Anne").press("enter esc")
    assert in_log() == [[("Anne", 2050), ("Bob", 900)]]
    rig.press("up 1 0 0 enter")
    assert in_log() == []
    rig.press("psion-u")
    assert scores(rig.drive) == [2050]
    rig.press("psion-z")
    assert scores(rig.drive) == []


def test_a_game_that_two_windows_finish_at_the_same_instant_is_logged_once():
    one = real_game().press(WIN[:-2])
    other, write = restarted(one.drive).dismiss(), one.drive.write

    def let_the_other_in(name, data):
        one.drive.write = write
        write(name, data)
        other.press("p")

    one.drive.write = let_the_other_in
    assert scores(one.press("p").drive) == [2000]


def test_study_in_a_second_window_drops_an_undone_result():
    playing = real_game().press(WIN)
    looking = study("farkle", drive=playing.drive).press("l")
    playing.press("psion-u")
    assert looking.press("down").study["games"] == 0


def test_a_daily_game_that_ends_after_midnight_keeps_its_date():
    drive = on_day(0, logging_drive()).press("m").drive
    on_day(1, drive).play_yahtzee_to_the_end()
    assert [entry.day for entry in logged(drive)] == [TODAY]
