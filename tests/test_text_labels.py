"""The terminal knows no game and no label, so either may change without it."""

import ast
import re
from pathlib import Path

import pytest

from psion_port import hosts
from psion_port.games import kinds
from tests.recipes.copies import copy_package, run_python

# Which of its arguments is the label, for each thing that has one.
LABEL_PLACES = {"Command": 1, "Button": 1, "PadButton": 0, "Choice": 0, "TextField": 0, "DigitField": 0}

# Each line is typed in turn, and its answer must have these words. Every line is one that the manual gives.
EVENINGS = {
    "yahtzee": [
        ("keep 3s roll", "Kept 3 3 3"),
        ("undo", "Nothing to undo"),
        ("options", ""),
        ("animation off", ": Off"),
        ("", "Roll 2 of 3"),
        ("3 of a kind", "Scored 19"),
        ("undo", "Roll 2 of 3"),
        ("coach on", "Coach:"),
        ("why", "reason"),
        ("hand", "19"),
        ("0 in yahtzee", "Put 0"),
        ("yes", "Scored 0"),
        ("new", "Abandon"),
        ("no", "Turn 2"),
        ("table", ""),
        ("boxed", ": Boxed"),
        ("real dice", "with real dice"),
        ("", "Player 1 of 2"),
        ("Ann", "Player 2 of 2"),
        ("Bob", "Ann to play"),
        ("66612 sixes", "Ann scores 18"),
        ("study", "study"),
        ("ask", "Dice: none"),
        ("33344", "Full house"),
    ],
    "farkle": [
        ("", "New game"),
        ("house", ": House"),
        ("", "House rules"),
        ("ones 300", ": 300"),
        ("", "Player 1 of 2"),
        ("Ann", "Player 2 of 2"),
        ("Bob", "The limit"),
        ("2,000", "First to 2,000"),
        ("roll", "throws 1 1 1 5 2 3"),
        ("4", "300 this turn"),
        ("roll", "throws 5 5 5"),
        ("keep 5s bank", "Ann banks 800"),
        ("race", "Ann"),
        ("study", "study"),
        ("ask", "Dice: none"),
        ("tab", "The table"),
        ("your score 600", ""),
        ("rivals 1500", ""),
        ("", ""),
        ("scores", "1,500"),
    ],
}
DICE = {"yahtzee": "33312 46 12345 12346", "farkle": "111523 555"}


class Rewording(ast.NodeTransformer):
    """Spells every label backwards."""

    def visit_Call(self, call):
        self.generic_visit(call)
        place = LABEL_PLACES.get(getattr(call.func, "id", None))
        if place is not None and place < len(call.args):
            call.args[place] = self._backwards(call.args[place])
        for keyword in call.keywords:
            if keyword.arg == "label":
                keyword.value = self._backwards(keyword.value)
        return call

    @staticmethod
    def _backwards(label):
        return ast.parse(f"'~' + ({ast.unparse(label)})[::-1]", mode="eval").body


@pytest.fixture(scope="module")
def reworded(tmp_path_factory):
    package = copy_package(tmp_path_factory.mktemp("reworded"))
    for file in package.rglob("*.py"):
        file.write_text(ast.unparse(Rewording().visit(ast.parse(file.read_text("utf-8")))), "utf-8")
    return package


@pytest.mark.parametrize("program", EVENINGS)
def test_the_manuals_words_play_a_game_whose_labels_are_all_reworded(reworded, program):
    code = f"""
from tests.test_text import Listener
player = Listener({program!r}, dice={DICE[program]!r})
assert "~retsiger" in player.type("help")
for line, expected in {EVENINGS[program]!r}:
    heard = player.type(line)
    assert expected in heard and "means nothing" not in heard, (line, heard)
print("played")
"""
    assert run_python(reworded, code) == "played\n"


def test_no_host_names_a_game():
    files = Path(hosts.__file__).parent.rglob("*.py")
    naming = [file.name for file in files if re.search("|".join(kinds.NAMES), file.read_text("utf-8"), re.I)]
    assert naming == []
