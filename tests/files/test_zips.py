"""Saves that travel, through the page's Saves dialog."""

import base64
import io
import json
import zipfile
from pathlib import Path

import pytest

from psion_port.hosts.page import travel
from psion_port.hosts.page.saves import SavesDialog
from psion_port.shell import settings
from tests.files.samples import FORMATS, YAHTZEE
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, yahtzee
from tests.study.playing import TODAY, logged, logging_drive, on_day

VERSION_1 = Path(__file__).parent.parent / "released" / "version-1"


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


@pytest.mark.parametrize(
    ("keys_there", "answer"),
    [("m", "keep"), ("m", "replace"), (ALL_BOXES, "ask")],
    ids=["keep", "replace", "over"],
)
def test_the_solo_game_that_stays_still_has_its_record(keys_there, answer):
    there = yahtzee(GOOD_HANDS, logging_drive()).press(keys_there).drive
    here = yahtzee(GOOD_HANDS, logging_drive()).press("a b c").drive
    load(Rig(drive=here), travel.pack(there), answer)
    before = len(logged(here))
    rig = yahtzee(drive=here)
    assert (rig.game["boxes"]["a"] is None) == (answer == "replace")
    assert len(logged(rig.play_yahtzee_to_the_end().drive)) == before + 1


def test_registration_and_changed_settings_stay_and_the_rest_arrive():
    here, there = Rig(drive=logging_drive()), yahtzee(drive=registered_drive("Zed")).press("m psion-.")
    load(here, travel.pack(there.drive))
    assert settings.FORMAT.peek(here.drive) == there.shell.settings._replace(log=True)
    assert [Rig(game, drive=here.drive).says("registered to Ada") for game in ("yahtzee", "farkle")] == [
        True
    ] * 2


@pytest.mark.parametrize("answer", ["keep", "replace"])
def test_a_daily_result_stays_whichever_game_does(answer):
    here = on_day(0, registered_drive()).play_yahtzee_to_the_end()
    there = on_day(0, registered_drive()).press("m").play_yahtzee_to_the_end()
    assert here.game["total"] != there.game["total"]
    on_day(1, there.drive).press("m")
    rig = on_day(1, here.drive).press("enter")
    load(rig, travel.pack(there.drive), answer)
    assert FORMATS["yahtzee.day"].peek(here.drive).scores == ((TODAY, here.game["total"]),)
    assert (on_day(1, here.drive).game["boxes"]["m"] is None) == (answer == "keep")


def test_an_older_zip_does_not_reopen_a_finished_daily_game():
    rig = on_day(0, registered_drive()).press("m")
    older, result = travel.pack(rig.drive), rig.play_yahtzee_to_the_end().game
    load(rig, older)
    assert on_day(0, rig.drive).game == result


def test_a_score_that_was_named_after_the_download_is_listed_once():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES)
    older = travel.pack(rig.drive)
    load(rig.press("enter enter"), older)
    assert [score.name for score in YAHTZEE.peek(rig.drive).scores] == ["Ada"]


@pytest.mark.parametrize("failing", [["write"], ["write", "read", "sizes"]], ids=["full", "blocked"])
def test_a_download_has_the_moves_that_storage_refused(failing):
    def refuse(*_):
        raise OSError("no")

    rig, elsewhere = yahtzee(GOOD_HANDS).press("a"), Rig()
    vars(rig.drive).update(dict.fromkeys(failing, refuse))
    answer = json.loads(SavesDialog(rig.press("b c").shell).download())
    load(elsewhere, base64.b64decode(answer["zip"]))
    assert yahtzee(drive=elsewhere.drive).game == rig.game
