"""Follows the recipe for a house rule in docs/architecture.md: it adds a rule, and a value to an old one."""

from pathlib import Path

from tests.recipes.copies import copy_package, edit, run_python

RELEASED = Path(__file__).parents[1] / "released" / "version-3"

DESCRIBE_RELEASED = f"""
from pathlib import Path

from psion_port.apps.farkle import save, solution_files
from psion_port.games import solution
from psion_port.games.farkle import house, solutions
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import RULE_SETS, house_rules
from psion_port.games.record import Record
from psion_port.machine.drive import MemoryDrive

drive = MemoryDrive()
for file in Path({str(RELEASED)!r}).iterdir():
    drive.write(file.name, file.read_bytes())
saved = save.FORMAT.decode(drive.read("farkle.ini", 99_999))
rules = house_rules(saved.house_rules)
assert solution_files.adopt_all(drive) == [] and solutions.is_exact(rules)
assert all(solution.load("farkle", shipped) for shipped in RULE_SETS.values())
later = house_rules(house.House(runs="yes", sets="adding"))
for each in (rules, later):
    print(house.to_words(each.house), KIND.rules_number(each), solution_files.format_for(each).name)
print(saved.play.record().to_text(), save.FORMAT.encode(saved).hex())
"""

USE = """
from psion_port.apps.farkle import solution_files
from psion_port.games.farkle.kind import KIND
from psion_port.games.farkle.rules import HOUSE
from psion_port.games.record import Record
from tests.rig import Rig, farkle

rig = farkle("523346 123456", rules="house", house="fives=100,straight=1200").press("enter")
assert rig.game["turn"] == 100
rig = Rig("farkle", drive=rig.drive).press("enter diamond")
assert (rig.game["house"]["fives"], rig.game["house"]["straight"], rig.coach["estimate"]) == (100, 1200, True)
play = rig.shell.app.saved.play
rules = play.game.rules
assert Record.from_text(play.record().to_text()).game.rules == rules
assert KIND.numbered_rules(KIND.rules_number(rules)) == rules
assert solution_files.format_for(rules).name != solution_files.format_for(HOUSE).name
assert rig.press("psion-b enter").focus == "Each 5: 100"
"""


def test_a_new_rule_and_value_are_played_and_saved_and_change_no_stored_number_or_name(tmp_path):
    package = copy_package(tmp_path)
    before = run_python(package, DESCRIBE_RELEASED)
    assert "farkle-d5a246ee.sol" in before

    # Both go in the worst place for anything that counts places: first.
    house = package / "games" / "farkle" / "house.py"
    edit(house, "    # What three 1s score.\n", "    fives: int = 50\n")
    edit(house, '    "ones": (300, 1000),\n', '    "fives": (50, 100),\n    "ones": (300, 1000),\n')
    edit(house, '"straight": (0, 1000,', '"straight": (1200, 0, 1000,')
    edit(package / "games" / "farkle" / "rules.py", "=BOXED.singles", "=(100, 0, 0, 0, house.fives, 0)")
    edit(
        package / "apps" / "farkle" / "house_rules.py", "_PROMPTS = {\n", '_PROMPTS = {\n"fives": "Each 5",\n'
    )

    assert run_python(package, DESCRIBE_RELEASED) == before
    run_python(package, USE)
