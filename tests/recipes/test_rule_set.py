"""Follows the recipe for a rule set in docs/architecture.md, for each game alone."""

import subprocess

import pytest

from tests import needs
from tests.command import COMMAND
from tests.recipes.copies import copy_package, edit, run_python

EXAMPLES = {
    "farkle": ("BOXED, HOUSE)}", 'BOXED, HOUSE, ORIGINAL._replace(name="gentle", opening=300))}'),
    "yahtzee": ("ORIGINAL, BOXED)}", 'ORIGINAL, BOXED, Rules("gentle", bonus_needs=5))}'),
}

USE = """
from unittest import mock

from psion_port.games import kinds
from psion_port.solve import remake
from tests.rig import Rig
from tests.study.playing import logging_drive, played, study

kind, other = kinds.named(GAME), kinds.named(next(name for name in kinds.NAMES if name != GAME))
# Solving the shipped sets again would only take time.
with mock.patch.dict(kind.rule_sets, {"gentle": kind.rule_sets["gentle"]}, clear=True):
    with mock.patch.dict(other.rule_sets, clear=True):
        remake.remake_solutions(None)

drive = logging_drive()
rig = Rig(GAME, drive=drive, rules="gentle").dismiss().press("diamond enter")
assert rig.game["rules"] == "gentle" and rig.coach["move"]
assert Rig(GAME, drive=drive).dismiss().game == rig.game

rig = study(GAME, [played(GAME, rules="gentle")])
assert rig.press("p").says("gentle rules") and rig.press("esc l enter").says("Lost to choices")

rig = Rig(other.name, drive=drive, players=("Ann", "Bob")).dismiss().press("enter psion-b")
for _ in range(3):
    assert rig.dialog == "rules" and not rig.press("right").says("Gentle")
rig = study(other.name)
assert not any(rig.press("psion-b").says("Gentle") for _ in range(4))
"""


@pytest.mark.parametrize(("game", "other"), [("farkle", "yahtzee"), ("yahtzee", "farkle")])
@needs.thorough
def test_a_rule_set_for_one_game_is_played_coached_saved_and_logged_and_spares_the_other(
    game, other, tmp_path
):
    package = copy_package(tmp_path)
    edit(package / "games" / game / "rules.py", *EXAMPLES[game])
    assert f"{game}-gentle.bin" in run_python(package, f"GAME = {game!r}\n{USE}")

    def script(name):
        command = [*COMMAND, "script", name, "--rules", "gentle", "--data-dir", "drive"]
        return subprocess.run(command, input="", capture_output=True, text=True, cwd=tmp_path)

    assert '"rules": "gentle"' in script(game).stdout
    assert f"{other} has no gentle rules" in script(other).stderr
