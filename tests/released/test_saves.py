"""A whole drive as the third release left it, beside what that release showed of it."""

import json
import shutil
from pathlib import Path

import pytest

from psion_port.machine.drive import MemoryDrive
from tests.command import run
from tests.released.test_transcripts import cut_to
from tests.rig import Rig

FOLDER = Path(__file__).with_name("version-3")
SHOWN = json.loads(FOLDER.with_suffix(".json").read_text(encoding="utf-8"))


def opened(program, entry):
    drive = MemoryDrive()
    drive.files |= {path.name: path.read_bytes() for path in FOLDER.iterdir()}
    return Rig(program, drive=drive, entry=entry)


@pytest.mark.parametrize("app", SHOWN["games"])
def test_each_game_in_progress_is_as_it_was_left(app):
    rig = opened(*app.split())
    assert not rig.shell.notices.showing
    assert cut_to(SHOWN["games"][app], rig.game) == SHOWN["games"][app]


@pytest.mark.parametrize("app", ["yahtzee daily", "yahtzee study", "farkle study"])
def test_the_other_files_open_without_a_warning(app):
    assert not opened(*app.split()).shell.notices.showing


def test_the_solved_house_rules_still_make_the_coach_exact():
    assert opened("farkle", "farkle").dismiss().press("diamond").coach["estimate"] is False


def test_the_log_lists_what_it_did(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "OPD")
    result = run("log", "--format", "json", "--data-dir", tmp_path)
    assert result.stderr == ""
    assert cut_to(SHOWN["log"], list(map(json.loads, result.stdout.splitlines()))) == SHOWN["log"]
