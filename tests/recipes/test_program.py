"""Follows the recipe for a program in docs/architecture.md, on a copy of the package."""

import json
import subprocess

import pytest

from tests.command import COMMAND
from tests.recipes.copies import copy_package

DECLARATION = """
from psion_port.shell.programs import AppEntry, Program

PROGRAM = Program("calc", (AppEntry("calc", f"{__name__}.app:Calc"),), hot_key="psion-c")
"""
ICON = """
def paint(canvas):
    canvas.outline(canvas.area)
"""
APP = """
from psion_port.machine.lcd import SCREEN
from psion_port.shell.app import App
from psion_port.ui.commands import Command, MenuCard
from psion_port.ui.font import write


class Calc(App):
    title = "Calc"
    count = 0

    def declare_cards(self):
        return [MenuCard("Count", [Command("add", "Add one", self.add, ("a",)), self.help_command()])]

    def help_topics(self):
        return []

    def draw_screen(self, lcd):
        write(lcd, f"Count {self.count}", SCREEN)

    def add(self):
        self.count += 1
"""


@pytest.fixture
def package(tmp_path):
    copy = copy_package(tmp_path)
    (copy / "apps/calc").mkdir()
    for name, source in {"__init__": DECLARATION, "icon": ICON, "app": APP}.items():
        (copy / f"apps/calc/{name}.py").write_text(source)
    with (copy / "apps/__init__.py").open("a") as programs:
        programs.write("from psion_port.apps import calc\nPROGRAMS = (*PROGRAMS, calc.PROGRAM)\n")
    return copy


def run(package, *words, keys=""):
    """`python -m` looks in the working directory first, and so finds the copy."""
    command = [*COMMAND, *words, "--data-dir", "drive"]
    return subprocess.run(command, input=keys, capture_output=True, text=True, cwd=package.parent)


def test_a_new_program_opens_by_its_icon_its_hot_key_and_its_hinge_button(package):
    result = run(package, "script", keys="psion-c a system calc a system enter")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert "Calc" in lines[0]["text"]
    assert [line["app"] for line in lines[1:]] == ["calc", "calc", "system", "calc", "calc", "system", "calc"]
    assert lines[-1]["text"] == ["Count 2"]


def test_the_other_commands_go_on_working(package):
    assert run(package, "log").returncode == 0
    assert run(package, "register", "Ada").returncode == 0
    assert "Count: add one (a), help." in run(package, "text", "calc", keys="help\n").stdout
    refusal = run(package, "script", "calc", "--players", "Ann,Bob")
    assert (refusal.returncode, "--players is for a game" in refusal.stderr) == (2, True)


@pytest.mark.parametrize(
    ("file", "key", "taken", "complaint"),
    [
        ("__init__.py", "psion-c", "psion-f", "farkle and calc both have the key psion-f"),
        ("app.py", '("a",)', '("psion-k",)', "add and case both have the key psion-k"),
    ],
)
def test_a_key_that_is_taken_is_noticed(package, file, key, taken, complaint):
    source = package / "apps/calc" / file
    source.write_text(source.read_text().replace(key, taken))
    assert complaint in run(package, "script", keys="calc a").stderr
