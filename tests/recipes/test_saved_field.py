"""Follows the recipe for a saved field in docs/architecture.md: one bit more for the daily game."""

from tests.recipes.copies import copy_package, edit, run_python

NEW_READER = """
def _read_2(reader: BitReader) -> Saved:
    return _read_1(reader)._replace(shy=bool(reader.number(1)))


FORMAT ="""

USE = """
from psion_port.apps.yahtzee.daily.save import FORMAT
from tests.files.samples import RELEASE_2
from tests.files.zips import ask, listed, load, zip_of
from tests.rig import registered_drive
from tests.study.playing import on_day

old = FORMAT.decode(RELEASE_2[FORMAT.name])
print("old file:", old.shy, bool(old.scores))
print("read back:", FORMAT.decode(FORMAT.encode(old._replace(shy=True))) == old._replace(shy=True))

drive = registered_drive()
one, other = on_day(0, drive), on_day(0, drive)
one.shell.app.saved.change(shy=True)
other.press("m")
one.shell.saves.write()
print("two windows:", FORMAT.peek(drive).shy, FORMAT.peek(drive).play.game.total == other.game["total"])

elsewhere = on_day(0, registered_drive()).press("m")
print(*listed(ask(elsewhere, zip_of(drive))))
for answer in ("preset", "all"):
    load(elsewhere, zip_of(drive), answer)
    print(f"{answer}:", FORMAT.peek(elsewhere.drive).shy)
"""


def test_a_new_field_of_one_bit_is_migrated_saved_merged_and_offered_by_a_zip(tmp_path):
    package = copy_package(tmp_path)
    save = package / "apps/yahtzee/daily/save.py"
    last_field, last_write = (
        "    scores: tuple[tuple[date, int], ...] = ()\n",
        "        writer.number(16, score)\n",
    )
    edit(save, last_field, last_field + "    shy: bool = False\n")
    edit(save, last_write, last_write + "    writer.number(1, saved.shy)\n")
    edit(save, "\nFORMAT =", NEW_READER)
    edit(save, "readers=(_read_1,)", "readers=(_read_1, _read_2)")
    assert run_python(package, USE).splitlines() == [
        "old file: False True",
        "read back: True",
        "two windows: True True",
        "yahtzee: daily game options: *shy: off | shy: on",
        "preset: False",
        "all: True",
    ]
