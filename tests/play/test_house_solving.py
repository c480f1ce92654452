"""`psion-port solve --house`, and the way that its solution takes to the coach."""

import json
from argparse import Namespace

import pytest

from psion_port.apps.farkle import solution_files
from psion_port.cli.commands import solve
from psion_port.cli.errors import Failure
from psion_port.games import solution
from psion_port.games.farkle import solutions
from psion_port.games.farkle.house import House
from psion_port.games.farkle.rules import house_rules
from psion_port.hosts.desktop.drive import FolderDrive
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import DriveChanged
from psion_port.solve.farkle import solver
from tests.command import run
from tests.files.zips import ask, listed, load, zip_of
from tests.rig import Rig, farkle
from tests.solve import solved

WORDS, RULES = "ones=300,pairs=0,last=no", house_rules(House(ones=300, pairs=0, last="no"))
# Released drives have solutions under such names, so the checksum of some rules must never change.
NAME = "farkle-1618b42a.sol"
WRONG = {
    "damaged": lambda: solved.packed(RULES)[:-9],
    "for other rules": lambda: (solution.FOLDER / "farkle-house.bin").read_bytes(),
}


def coached(drive=None, dice="111234"):
    return farkle(dice, limit=2000, rules="house", house=WORDS, drive=drive).press("diamond enter")


def drive_holding(content):
    drive = MemoryDrive()
    drive.write(NAME, content)
    return drive


@pytest.fixture
def solve_house(tmp_path, monkeypatch, capsys):
    """Runs the command on the drive in `tmp_path`, for short races only, and returns what it printed."""
    monkeypatch.setattr(solver, "solve", lambda rules, advance: solved.wins(rules))

    def command():
        solve.run(Namespace(house=True, data_dir=tmp_path, out=None))
        return capsys.readouterr()

    return command


def test_solving_makes_the_coach_of_an_open_game_exact(tmp_path, solve_house):
    rig = coached(FolderDrive(tmp_path))
    assert rig.coach["estimate"]
    printed = solve_house()
    assert "ones=300" in printed.out and NAME in printed.out and "0%" in printed.err
    assert solution_files.format_for(RULES).name == NAME and (tmp_path / "OPD" / NAME).exists()
    assert not rig.press("help esc").coach["estimate"] and 0 < rig.coach["win"] < 1
    assert "already exact" in solve_house().out


def test_the_default_house_rules_need_no_solving(tmp_path, solve_house):
    assert "come solved" in solve_house().out and list(tmp_path.rglob("*.sol")) == []


def test_solving_again_mends_a_damaged_solution(tmp_path, solve_house):
    drive = coached(FolderDrive(tmp_path)).drive
    drive.write(NAME, b"junk")
    assert f"set aside as {NAME}.bad" in solve_house().err
    assert drive.read(NAME, 99_999) == solved.packed(RULES)


def test_damaged_house_rules_are_not_taken_for_the_defaults(tmp_path, solve_house):
    FolderDrive(tmp_path).write("farkle.ini", b"junk")
    with pytest.raises(Failure, match="cannot tell the house rules"):
        solve_house()


def test_without_numpy_it_says_how_to_get_it(tmp_path):
    coached(FolderDrive(tmp_path))
    (tmp_path / "numpy.py").write_text("raise ModuleNotFoundError(name='numpy')")
    result = run(
        "solve", "--house", "--data-dir", tmp_path, PYTHONPATH=f"{tmp_path}:{solution.FOLDER.parents[1]}"
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "needs numpy" in result.stderr and "pip install" in result.stderr


@pytest.mark.parametrize("fault", WRONG)
def test_a_wrong_solution_leaves_the_estimate_and_is_told_of_once(fault):
    rig = Rig("farkle", "111234", drive_holding(WRONG[fault]()), rules="house", house=WORDS)
    assert any(f"is {fault}" in line and "estimate" in line for line in rig.events)
    rig.press("enter diamond enter")
    assert rig.coach["estimate"] and rig.coach["move"] and not any(fault in line for line in rig.events)


def test_study_and_the_review_command_use_the_drives_solution(tmp_path):
    rig = coached(dice="555234 1 666234").press("enter enter p")
    rig.drive.files.clear()
    game = rig.shell.app.saved.play.record().to_text()
    assert Rig("farkle", entry="study", record=game).says("estimate")
    assert not Rig("farkle", drive=drive_holding(solved.packed(RULES)), entry="study", record=game).says(
        "estimate"
    )

    def estimate():
        return json.loads(run("review", game, "--format", "json", "--data-dir", tmp_path).stdout)["estimate"]

    assert estimate()
    FolderDrive(tmp_path).write(NAME, solved.packed(RULES))
    assert not estimate()


def test_a_solution_travels_in_a_zip_once():
    rig, data = coached(), zip_of(drive_holding(solved.packed(RULES)))
    assert listed(ask(rig, data)) == ["farkle: the coach's solution for a set of house rules"]
    load(rig, data)
    assert not rig.coach["estimate"] and rig.coach["win"]
    assert "nothing new" in load(rig, data)["note"]
    assert rig.drive.files[NAME] == solved.packed(RULES)


@pytest.mark.parametrize("fault", WRONG)
def test_a_wrong_solution_in_a_zip_is_left_out_and_the_rest_loads(fault):
    there, rig = coached(drive_holding(WRONG[fault]())).drive, Rig()
    assert f"{NAME} is left out" in ask(rig, zip_of(there))["note"]
    load(rig, zip_of(there))
    assert "farkle.ini" in rig.drive.files and NAME not in rig.drive.files


def test_a_zip_mends_a_damaged_solution():
    rig = coached(drive_holding(b"junk"))
    load(rig, zip_of(drive_holding(solved.packed(RULES))))
    assert solutions.is_exact(RULES) and not rig.post(DriveChanged()).coach["estimate"]
