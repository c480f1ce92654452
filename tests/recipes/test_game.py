"""Follows the recipe for a game in docs/architecture.md, on a copy of the package.

The third game is Yacht. It is made from Yahtzee's two folders, so that it keeps up with what a game must
supply, and its name begins with the same letter. It has one more set of rules.
"""

import json
import re
import shutil
import subprocess

import pytest

from tests.command import COMMAND
from tests.recipes.copies import copy_package, edit, run_python
from tests.rig import ALL_BOXES, GOOD_HANDS

# These are the game's own name in a path, a file's name or a string, and not that of the box.
OWN_NAME = re.compile(r"""(?<=apps\.)yahtzee|(?<=games\.)yahtzee|(?<=")yahtzee(?=["\.])""")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    copy = copy_package(tmp_path_factory.mktemp("recipe"))
    for folder in ("games", "apps"):
        yacht = shutil.copytree(copy / folder / "yahtzee", copy / folder / "yacht")
        for file in yacht.rglob("*.py"):
            file.write_text(OWN_NAME.sub("yacht", file.read_text("utf-8")), "utf-8")
    edit(copy / "games/yacht/kind.py", 'title = "Yahtzee"', 'title = "Yacht"')
    edit(
        copy / "games/yacht/rules.py",
        "for rules in (ORIGINAL, BOXED)}",
        "for rules in (ORIGINAL, BOXED, SEA)}",
    )
    edit(copy / "games/yacht/rules.py", "RULE_SETS =", 'SEA = Rules("sea", full_house=30)\nRULE_SETS =')
    edit(copy / "apps/yacht/__init__.py", "psion-y", "psion-q")
    shutil.copy(copy / "data/yahtzee-original.bin", copy / "data/yacht-original.bin")
    # The two lines in the registries.
    edit(copy / "games/kinds.py", '"farkle")', '"farkle", "yacht")')
    with (copy / "apps/__init__.py").open("a") as programs:
        programs.write("from psion_port.apps import yacht\nPROGRAMS = (*PROGRAMS, yacht.PROGRAM)\n")
    return copy


def run(package, drive, *words, keys=""):
    """`python -m` looks in the working directory first, and so finds the copy."""
    command = [*COMMAND, *words, "--data-dir", drive]
    result = subprocess.run(command, input=keys, capture_output=True, text=True, cwd=package.parent)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def last_line(output):
    return json.loads(output.splitlines()[-1])


def test_a_third_game_is_registered_played_logged_and_reviewed(package, tmp_path):
    assert run(package, tmp_path, "register", "Ada") == "Yahtzee, Farkle and Yacht are registered to Ada\n"
    play = "script", "yacht", "--players", "Ann", "--dice", GOOD_HANDS.replace(" ", "")
    assert last_line(run(package, tmp_path, *play, keys=f"enter {ALL_BOXES} psion-e"))["study"] == {
        "screen": "review",
        "games": 1,
    }
    logged = json.loads(run(package, tmp_path, "log", "yacht", "--format", "json"))
    assert (logged["game"], logged["players"][0]["score"]) == ("yacht", 311)
    assert "yacht  original  Ann: 311" in run(package, tmp_path, "review", logged["record"])
    assert "Mean score: 311.0" in run(package, tmp_path, "text", keys="yacht study\nprogress\n")


def test_its_own_rules_are_a_start_option(package, tmp_path):
    call = "script", "yacht", "--rules", "sea", "--dice", "33344"
    assert last_line(run(package, tmp_path, *call, keys="enter enter k"))["game"]["total"] == 30


def test_it_claims_none_of_yahtzees_pages_on_a_drive_or_in_a_zip(package):
    code = """
from psion_port.log import pages
from tests.files.zips import load, zip_of
from tests.rig import GOOD_HANDS, ALL_BOXES, Rig
from tests.study.playing import entry_for, logged, logging_drive, played

there = logging_drive()
released = pages.format_of("y0000001.log")
there.write(released.name, released.encode(pages.Page((entry_for(played("yahtzee")),))))
Rig("yacht", GOOD_HANDS, there, players=("Ann",)).dismiss().press(ALL_BOXES)
full = pages.full_page_for(logged(there, "yacht")[0])
there.write(full.name, full.encode(pages.Page(logged(there, "yacht"))))
there.delete("yacht.log")
here = Rig()
load(here, zip_of(there))
for drive in (there, here.drive):
    print([[entry.players[0].name for entry in logged(drive, kind)] for kind in ("yahtzee", "yacht")])
"""
    assert run_python(package, code).splitlines() == ["[['Player 1'], ['Ann']]"] * 2
