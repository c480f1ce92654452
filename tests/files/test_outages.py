"""A drive that fails for a while."""

import errno
import os
import time

import pytest

from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.machine.drive import MemoryDrive
from tests.files.samples import VERSION_1, YAHTZEE
from tests.rig import Rig, farkle, yahtzee


class FailingDrive(MemoryDrive):
    reads = writes = True

    def read(self, name, most):
        if not self.reads:
            raise PermissionError("it is locked away")
        return super().read(name, most)

    def write(self, name, data):
        if not self.writes:
            raise OSError("it is full")
        super().write(name, data)


def saved_total(drive):
    return YAHTZEE.peek(drive).play.game.total


def test_a_failed_save_is_tried_again_with_no_key_and_each_outage_is_told_once():
    rig = yahtzee("11111 22222 33333 44444", FailingDrive())
    for box, total in (("a", 5), ("b", 15)):
        rig.drive.writes = False
        assert rig.press(box).says("Cannot save: it is full") and rig.says("lost")
        assert not rig.press("1").says("Cannot save")
        rig.drive.writes = True
        rig.wait(2.1)
        assert (saved_total(rig.drive), rig.says("Saving works again")) == (total, True)


def test_a_failed_save_is_tried_again_at_exit():
    rig = yahtzee("11111", FailingDrive())
    rig.drive.writes = False
    rig.press("a").drive.writes = True
    rig.shell.close()
    assert saved_total(rig.drive) == 5


def test_a_good_file_that_cannot_be_opened_stays_and_is_taken_up_once_it_can():
    drive = FailingDrive()
    drive.files, drive.reads = dict(VERSION_1), False
    rig = Rig("yahtzee", drive=drive)
    assert rig.says("Cannot save: it is locked away")
    assert rig.dismiss().press("enter").drive.files == VERSION_1
    drive.reads = True
    assert rig.press("enter").game["total"] == 128


def test_farkle_does_not_promise_to_keep_a_game_that_it_cannot_save():
    rig = farkle(drive=FailingDrive())
    assert rig.press("esc").says("will be kept")
    rig.drive.writes = False
    assert rig.press("n enter esc").says("will be lost") and rig.says("it is full") and not rig.says("kept")


def test_a_lock_that_is_never_given_up_is_waited_for_once(tmp_path, monkeypatch):
    rig, naps = yahtzee("11111 22222", FolderDrive(tmp_path)), []
    monkeypatch.setattr(time, "sleep", naps.append)
    monkeypatch.setattr(time, "monotonic", lambda: sum(naps))
    with FolderDrive(tmp_path).locked(0):
        assert rig.press("a").says("another window has locked")
        assert sum(naps) == pytest.approx(1, abs=0.01)
        rig.press("b 1 2").wait(5)
        assert (sum(naps), saved_total(rig.drive)) == (pytest.approx(1, abs=0.01), 0)
    rig.wait(2.1)
    assert saved_total(rig.drive) == 15


def test_a_file_that_may_not_be_opened_is_not_set_aside(tmp_path, monkeypatch):
    """Permissions would not stop root, so the system call is made to fail."""
    yahtzee(drive=FolderDrive(tmp_path))

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("pathlib.Path.open", refuse)
    assert Rig("yahtzee", drive=FolderDrive(tmp_path)).says("denied")
    assert os.listdir(tmp_path / "OPD") == ["yahtzee.ini"]


def test_a_linked_file_stays_a_link(tmp_path):
    link, target = tmp_path / "OPD" / "yahtzee.ini", tmp_path / "synced.ini"
    link.parent.mkdir()
    target.write_bytes(VERSION_1["yahtzee.ini"])
    link.symlink_to(target)
    total = yahtzee(drive=FolderDrive(tmp_path)).press("m").game["total"]
    assert (link.is_symlink(), YAHTZEE.decode(target.read_bytes()).play.game.total) == (True, total)
