"""The page's side in Python: keys, addresses, and saves that travel. These need no browser."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from psion_port.hosts.page import travel
from psion_port.hosts.page.keys import translate
from psion_port.hosts.page.saves import SavesDialog
from psion_port.hosts.page.window import start_for
from psion_port.machine.keys import Key
from psion_port.shell.events import Start
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, yahtzee

VERSION_1 = Path(__file__).parent.parent / "released" / "version-1"


@pytest.mark.parametrize(
    ("event", "key"),
    [
        (("N", "KeyN", 78, False, False), Key("n", "N")),
        (("n", "KeyN", 78, True, False), Key("n", psion=True)),
        (("Dead", "KeyN", 229, True, False), Key("n", psion=True)),
        (("ø", "KeyO", 79, True, False), Key("o", "ø", psion=True)),
        (("≤", "Comma", 188, True, False), Key(",", "≤", psion=True)),
        ((",", "KeyM", 188, True, False), Key(",", psion=True)),
        ((".", "Comma", 190, True, False), Key(".", psion=True)),
        (("∞", "KeyM", 188, True, False), Key(",", "∞", psion=True)),
        (("@", "KeyL", 76, True, False), Key("l", "@", psion=True)),
        (("a", "KeyQ", 65, False, False), Key("a", "a")),
        (("é", "Digit2", 50, False, False), Key("2", "é")),
        (("End", "Numpad1", 35, False, False), Key("1", "1")),
        (("ф", "KeyA", 65, False, False), Key("a", "ф")),
        (("F9", "F9", 120, False, True), Key("menu", control=True)),
        (("CapsLock", "CapsLock", 20, False, False), None),
    ],
)
def test_browser_keys_on_any_layout(event, key):
    assert translate(*event) == key


def test_addresses():
    assert start_for("Farkle") == Start("farkle")
    assert start_for("daily") == Start("yahtzee", "daily")
    assert start_for("review=aB%7E-_").record == "aB~-_"
    assert [start_for(address) for address in ("", "review", "nonsense")] == [None] * 3


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def load(rig, data, about_games="ask"):
    return json.loads(SavesDialog(rig.shell).load(data, about_games))


def with_score_and_game(name, box):
    rig = yahtzee(GOOD_HANDS + "66666").press(f"{ALL_BOXES} enter").type(name)
    return rig.press(f"enter enter psion-n {box}")


@pytest.mark.parametrize(("answer", "total"), [("keep", 30), ("replace", 50)])
def test_scores_are_merged_and_a_game_is_replaced_only_on_request(answer, total):
    here, data = with_score_and_game("Ann", "f"), travel.pack(with_score_and_game("Bob", "l").drive)
    before = dict(here.drive.files)
    assert load(here, data)["asking"]
    assert here.drive.files == before
    for _ in range(2):
        load(here, data, answer)
    after = yahtzee(drive=here.drive)
    assert after.game["total"] == total
    assert sorted(text for text in after.press("psion-h").text if text in ("Ann", "Bob")) == ["Ann", "Bob"]


def test_an_empty_drive_takes_everything_with_no_question():
    there, here = farkle("111234").press("enter psion-."), Rig()
    assert "asking" not in load(here, travel.pack(there.drive))
    assert here.drive.files == there.drive.files


def test_an_old_data_folder_zipped_by_hand_loads():
    files = {f"my saves/opd/{file.name.upper()}": file.read_bytes() for file in VERSION_1.iterdir()}
    rig = Rig()
    assert "is loaded" in load(rig, zipped(files | {"__MACOSX/._yahtzee.ini": "x", "notes.txt": "x"}))["note"]
    assert sorted(rig.drive.files) == ["farkle.ini", "system.ini", "yahtzee.ini"]


GOOD = {f"OPD/{file.name}": file.read_bytes() for file in sorted(VERSION_1.iterdir())}
REFUSALS = {
    "not a zip": b"Dear Ann",
    "or it is damaged": zipped(GOOD)[:60] + b"junk" + zipped(GOOD)[64:],
    "no saves": zipped({"holiday.jpg": "sea"}),
    "yahtzee.ini in that zip is damaged": zipped(GOOD | {"OPD/yahtzee.ini": "[Yahtzee]"}),
    "newer version": zipped(GOOD | {"OPD/yahtzee.ini": b"Yz\x08" + bytes(999)}),
    "more than one": zipped(GOOD | {"old/OPD/yahtzee.ini": GOOD["OPD/yahtzee.ini"]}),
    "too large": bytes(travel.MOST_BYTES + 1),
    "take less than": zipped({"OPD/yahtzee.ini": bytes(travel.MOST_BYTES + 1)}),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_bad_zip_is_refused_with_nothing_changed(words):
    rig = yahtzee().press("m")
    before = dict(rig.drive.files)
    assert words in load(rig, REFUSALS[words], "replace")["note"]
    assert rig.drive.files == before


def test_a_store_that_fills_half_way_is_put_back_as_it_was():
    rig = farkle("111234").press("enter")
    before, write = dict(rig.drive.files), rig.drive.write

    def fill_up(name, data):
        if name == "yahtzee.ini":
            raise OSError("no room")
        write(name, data)

    rig.drive.write = fill_up
    assert "no room. Nothing was changed" in load(rig, zipped(GOOD), "replace")["note"]
    assert rig.drive.files == before
