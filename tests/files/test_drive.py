"""Saved files on a real disk."""

import errno
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from psion_port.apps.yahtzee.save import HighScore, ranked
from psion_port.files.savefile import SaveFile
from psion_port.hosts.desktop.drive import FolderDrive
from tests import needs
from tests.files.samples import FORMATS, OPENED_AT_ONCE, SAMPLES, VERSION_1, YAHTZEE, open_owner
from tests.rig import Rig
from tests.study.playing import entry_for, logging_drive, played

# In any app, these change what it saves.
SAVING_KEYS = "psion-. enter enter enter enter enter enter m"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "OPD").mkdir()
    return tmp_path / "OPD"


def start(folder, name):
    return open_owner(name, FolderDrive(folder.parent))


def gigabyte(path):
    with path.open("wb") as file:
        file.truncate(1 << 30)


@pytest.mark.parametrize("name", OPENED_AT_ONCE)
@pytest.mark.parametrize(
    "make",
    [
        lambda path: path.write_bytes(Random(1).randbytes(141)),
        lambda path: path.write_text("[Options]\r\nHints=1\r\n"),
        lambda path: path.write_bytes(FORMATS[path.name].magic + b" is just text\n" * 2000),
        Path.touch,
        gigabyte,
        Path.mkdir,
        os.mkfifo,
        lambda path: path.symlink_to("nowhere"),
    ],
    ids=["foreign", "text", "text with our magic", "empty", "gigabyte", "folder", "pipe", "broken link"],
)
def test_what_cannot_be_read_is_set_aside_and_an_earlier_one_is_kept(folder, name, make):
    (folder / f"{name}.bad").write_text("earlier")
    make(folder / name)
    before = (folder / name).lstat()
    rig = start(folder, name)
    assert rig.says(f"set aside as {name}.bad2")
    rig.press(SAVING_KEYS)
    after = (folder / f"{name}.bad2").lstat()
    assert (after.st_ino, after.st_size) == (before.st_ino, before.st_size)
    assert (folder / f"{name}.bad").read_text() == "earlier"
    assert FORMATS[name].decode((folder / name).read_bytes()) != FORMATS[name].blank


def test_a_huge_file_is_not_read_past_its_limit(folder, monkeypatch):
    gigabyte(folder / "yahtzee.ini")
    sizes, read = [], FolderDrive.read
    monkeypatch.setattr(
        FolderDrive, "read", lambda *call: sizes.append(len(data := read(*call) or b"")) or data or None
    )
    start(folder, "yahtzee.ini")
    assert max(sizes) == 142


def test_a_drive_in_other_letter_case_is_found_and_stays_so(tmp_path):
    (tmp_path / "opd").mkdir()
    for name, data in VERSION_1.items():
        (tmp_path / "opd" / name.upper()).write_bytes(data)
    before = set(tmp_path.rglob("*"))
    rig = Rig("yahtzee", drive=FolderDrive(tmp_path))
    assert rig.says("Zoë") and rig.shell.settings.contrast == 9
    assert rig.press("enter m psion-. system psion-f").says("Zoë")
    assert rig.press("enter enter").game and set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", OPENED_AT_ONCE)
@pytest.mark.parametrize("fault", [errno.EROFS, errno.ENOSPC], ids=["read-only", "full"])
def test_a_drive_that_cannot_be_written_gives_one_message_and_play_goes_on(folder, monkeypatch, name, fault):
    """Permissions would not stop root, so the system call is made to fail."""
    (folder / name).write_bytes(SAMPLES[name])

    def fail(*_, **__):
        raise OSError(fault, os.strerror(fault))

    with monkeypatch.context() as patch:
        if fault == errno.ENOSPC:
            patch.setattr(os, "fsync", fail)
        else:
            patch.setattr(os, "unlink", fail)
            patch.setattr(
                Path, "open", lambda path, mode, **how: (fail if "w" in mode else open)(path, mode, **how)
            )
        rig = start(folder, name)
        assert sum(rig.press(key).says("Cannot save") for key in ["", *SAVING_KEYS.split() * 2]) == 1
    assert [path.read_bytes() for path in folder.iterdir()] == [SAMPLES[name]]
    rig.press("psion-. psion-c")
    assert (folder / name).read_bytes() != SAMPLES[name]


def add_a_score_among_many_saves(root, points):
    file = SaveFile(FolderDrive(root), YAHTZEE, pytest.fail)
    file.sync()
    for step in range(60):
        saved = file.value
        scores = ranked([*saved.scores, *[HighScore("A", points)] * (step == 59)])
        file.value = saved._replace(hints=not saved.hints, scores=scores)
        file.sync(patience=60)


def test_five_processes_saving_at_once_lose_no_score(tmp_path):
    spawn = multiprocessing.get_context("spawn")
    writers = [spawn.Process(target=add_a_score_among_many_saves, args=(tmp_path, 100 + n)) for n in range(5)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    scores = YAHTZEE.decode((tmp_path / "OPD" / "yahtzee.ini").read_bytes()).scores
    assert [score.points for score in scores] == [104, 103, 102, 101, 100]


def survives_kills(name, sample, folder, kills):
    call = [sys.executable, "-m", "tests.files.kills", name, folder, str(kills)]
    return subprocess.run(call, input=sample, cwd=needs.ROOT).returncode == 0


@pytest.mark.parametrize("name", OPENED_AT_ONCE)
def test_many_kills_lose_at_most_the_last_move_and_leave_no_stray_file(tmp_path, name):
    assert survives_kills(name, SAMPLES[name], tmp_path, 1000 if needs.THOROUGH else 200)


def test_100_kills_lose_no_earlier_game_of_the_log(tmp_path):
    drive = logging_drive(entries=[entry_for(played("yahtzee"))])
    assert survives_kills("yahtzee.log", drive.files["yahtzee.log"], tmp_path, 100)
