"""Saves that travel, through the page's Saves dialog."""

import io
import json
import zipfile
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from psion_port.apps.study import deck
from psion_port.apps.yahtzee.save import HighScore
from psion_port.games.history import Added, Called, Corrected, Finished, Removed, Renamed, Skipped
from psion_port.games.seats import Player
from psion_port.hosts.page import drive_zip
from psion_port.hosts.page.saves import SavesDialog
from psion_port.machine.drive import MemoryDrive
from psion_port.shell import settings
from psion_port.shell.events import Start
from tests.files.samples import FORMATS, YAHTZEE
from tests.files.zips import ask, download, listed, load, zip_of
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee
from tests.study.playing import TODAY, entry_for, logged, logging_drive, on_day, played, study

VERSION_1 = Path(__file__).parent.parent / "released" / "version-1"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def with_score_and_game(name, box):
    rig = yahtzee(GOOD_HANDS + "66666").press(f"{ALL_BOXES} enter").type(name)
    return rig.press(f"enter enter psion-n {box}")


@pytest.mark.parametrize(("answer", "total"), [("preset", 30), ("all", 50)])
def test_scores_are_merged_and_a_game_is_replaced_only_on_request(answer, total):
    here, data = with_score_and_game("Ann", "f"), zip_of(with_score_and_game("Bob", "l").drive)
    before = dict(here.drive.files)
    assert listed(ask(here, data)) == [
        "yahtzee: solo game: *turn 2 roll 1; score 30; dice 1 6 5 2 3"
        " | turn 2 roll 1; score 50; dice 1 6 5 2 3",
        "yahtzee: high scores: Bob 311",
    ]
    assert here.drive.files == before
    for _ in range(2):
        load(here, data, answer)
    after = yahtzee(drive=here.drive)
    assert after.game["total"] == total
    assert sorted(text for text in after.press("psion-h").text if text in ("Ann", "Bob")) == ["Ann", "Bob"]


def test_an_empty_drive_takes_everything_and_has_nothing_to_lose():
    there, here = farkle("111234").press("enter psion-."), Rig()
    assert not any(row["mine"] for row in ask(here, zip_of(there.drive))["rows"])
    load(here, zip_of(there.drive))
    assert there.drive.files.items() <= here.drive.files.items()


def test_an_old_data_folder_zipped_by_hand_loads():
    files = {f"my saves/opd/{file.name.upper()}": file.read_bytes() for file in VERSION_1.iterdir()}
    rig = Rig()
    assert load(rig, zipped(files | {"__MACOSX/._yahtzee.ini": "x", "zips.lst": "x"}))["loaded"]
    assert sorted(rig.drive.files) == ["farkle.ini", "system.ini", "yahtzee.ini"]


GOOD = {f"OPD/{file.name}": file.read_bytes() for file in sorted(VERSION_1.iterdir())}
REFUSALS = {
    "not a zip": b"Dear Ann",
    "or it is damaged": zipped(GOOD)[:60] + b"junk" + zipped(GOOD)[64:],
    "no saves": zipped({"holiday.jpg": "sea"}),
    "yahtzee.ini in that zip is damaged": zipped(GOOD | {"OPD/yahtzee.ini": "[Yahtzee]"}),
    "newer version": zipped(GOOD | {"OPD/yahtzee.ini": b"Yz\x08" + bytes(999)}),
    "more than one": zipped(GOOD | {"old/OPD/yahtzee.ini": GOOD["OPD/yahtzee.ini"]}),
    "too large": bytes(drive_zip.MOST_BYTES + 1),
    "take less than": zipped({"OPD/yahtzee.ini": bytes(drive_zip.MOST_BYTES + 1)}),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_bad_zip_is_refused_with_nothing_changed(words):
    rig = yahtzee().press("m")
    before = dict(rig.drive.files)
    assert words in load(rig, REFUSALS[words], "all")["note"]
    assert rig.drive.files == before


def test_a_store_that_fills_half_way_is_put_back_as_it_was():
    rig = farkle("111234").press("enter")
    before, write = dict(rig.drive.files), rig.drive.write

    def fill_up(name, data):
        if name == "yahtzee.ini":
            raise OSError("no room")
        write(name, data)

    rig.drive.write = fill_up
    assert "no room. Nothing was changed" in load(rig, zipped(GOOD), "all")["note"]
    assert rig.drive.files == before


@pytest.mark.parametrize(
    ("keys_there", "answer"),
    [("m", "preset"), ("m", "all"), (ALL_BOXES, "preset")],
    ids=["preset", "all", "over"],
)
def test_the_solo_game_that_stays_still_has_its_record(keys_there, answer):
    there = yahtzee(GOOD_HANDS, logging_drive()).press(keys_there).drive
    here = yahtzee(GOOD_HANDS, logging_drive()).press("a b c").drive
    load(Rig(drive=here), zip_of(there), answer)
    before = len(logged(here))
    rig = yahtzee(drive=here)
    assert (rig.game["boxes"]["a"] is None) == (answer == "all")
    assert len(logged(rig.play_yahtzee_to_the_end().drive)) == before + 1


def test_a_registration_always_stays_and_settings_go_by_the_answer():
    here, there = Rig(drive=logging_drive()), yahtzee(drive=registered_drive("Zed")).press("m psion-.")
    mine = here.shell.settings
    load(here, zip_of(there.drive), "all", settings=False)
    assert settings.FORMAT.peek(here.drive) == mine
    load(here, zip_of(there.drive), "all")
    assert settings.FORMAT.peek(here.drive).contrast == there.shell.settings.contrast != mine.contrast
    assert [Rig(game, drive=here.drive).says("registered to Ada") for game in ("yahtzee", "farkle")] == [
        True
    ] * 2


@pytest.mark.parametrize("answer", ["preset", "all"])
def test_a_daily_result_stays_whichever_game_does(answer):
    here = on_day(0, registered_drive()).play_yahtzee_to_the_end()
    there = on_day(0, registered_drive()).press("m").play_yahtzee_to_the_end()
    assert here.game["total"] != there.game["total"]
    on_day(1, there.drive).press("m")
    rig = on_day(1, here.drive).press("enter")
    load(rig, zip_of(there.drive), answer)
    assert FORMATS["yahtzee.day"].peek(here.drive).scores == ((TODAY, here.game["total"]),)
    assert (on_day(1, here.drive).game["boxes"]["m"] is None) == (answer == "preset")


def test_an_older_zip_does_not_reopen_a_finished_daily_game():
    rig = on_day(0, registered_drive()).press("m")
    older, result = zip_of(rig.drive), rig.play_yahtzee_to_the_end().game
    load(rig, older, "all")
    assert on_day(0, rig.drive).game == result


def test_a_score_that_was_named_after_the_download_is_listed_once():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES)
    older = zip_of(rig.drive)
    load(rig.press("enter enter"), older)
    assert [score.name for score in YAHTZEE.peek(rig.drive).scores] == ["Ada"]


@pytest.mark.parametrize("failing", [["write"], ["write", "read", "sizes"]], ids=["full", "blocked"])
def test_a_download_has_the_moves_that_storage_refused(failing):
    def refuse(*_):
        raise OSError("no")

    rig, elsewhere = yahtzee(GOOD_HANDS).press("a"), Rig()
    vars(rig.drive).update(dict.fromkeys(failing, refuse))
    load(elsewhere, download(rig.press("b c")))
    assert yahtzee(drive=elsewhere.drive).game == rig.game


def with_scores(*points):
    drive = registered_drive()
    scores = tuple(HighScore(f"P{each}", each) for each in points)
    drive.write(YAHTZEE.name, YAHTZEE.encode(YAHTZEE.peek(drive)._replace(scores=scores)))
    return Rig(drive=drive)


@pytest.mark.parametrize(("answer", "last"), [("none", [100]), ("preset", [100]), ("all", [150])])
def test_a_high_score_is_pushed_out_only_on_request(answer, last):
    here, data = with_scores(400, 300, 200, 100), zip_of(with_scores(350, 150, 50).drive)
    assert listed(ask(here, data)) == [
        "yahtzee: high scores: P350 350",
        "yahtzee: last places in the high scores: *P100 100 | P150 150",
    ]
    load(here, data, answer)
    added = [] if answer == "none" else [350]
    assert [score.points for score in YAHTZEE.peek(here.drive).scores] == [400, *added, 300, 200, *last]


@pytest.mark.parametrize(
    "start",
    [
        lambda: farkle("111234", players="Cy,Di").press("enter psion-s"),
        lambda: table(GOOD_HANDS, "Cy").press(ALL_BOXES),
    ],
    ids=["under way", "finished"],
)
def test_the_presets_keep_my_options_and_my_game(start):
    here, there = start(), farkle("111234").press("enter psion-t")
    table(drive=there.drive).press("m psion-t")
    before = dict(here.drive.files)
    load(here, zip_of(there.drive), "preset")
    assert before.items() <= here.drive.files.items()


STARTS = {
    "solo": yahtzee,
    "table": lambda dice, drive=None: table(dice, "Zoë", drive),
}


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_an_earlier_position_of_my_game_is_offered_and_not_preset(start):
    rig = start(GOOD_HANDS).press("a b c")
    older = zip_of(rig.drive)
    [line] = listed(ask(rig.press("d"), older))
    assert line.endswith(
        "game: *turn 5 roll 1; score 30; dice 5 5 5 1 2 | turn 4 roll 1; score 18; dice 4 4 4 1 2"
    )
    assert load(rig, older, "all") and rig.game["total"] == 18


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_a_game_whose_filled_boxes_match_mine_is_offered(start):
    here, there = start("12346 11111 22222").press("i enter"), start("23455 66612").press("i")
    load(here, zip_of(there.drive))
    assert here.game["dice"] == [2] * 5
    load(here, zip_of(there.drive), "all")
    assert here.game == there.game


def test_games_that_differ_only_in_their_records_are_told_apart():
    here, there = (table(f"{first} 66666", "Zoë").press("enter") for first in ("11111", "22222"))
    assert len(ask(here, zip_of(there.drive))["rows"]) == 1


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_the_preset_takes_the_zips_game_when_mine_has_no_move(start):
    here, there = start("11111"), start("66666").press("l")
    load(here, zip_of(there.drive))
    assert here.game == there.game


LEFT_WITH_NO_MOVE = {
    "for Undo to bring back": lambda: yahtzee(GOOD_HANDS, registered_drive()).press("a b psion-n y"),
    "moves to redo": lambda: table(real_dice=True).press("1 1 1 2 3 a psion-u psion-u"),
    "wins from earlier": lambda: farkle("111111", limit=2000).press("enter p n"),
}


@pytest.mark.parametrize("words", LEFT_WITH_NO_MOVE)
def test_the_preset_keeps_a_game_with_no_move_if_something_would_go_with_it(words):
    here, there = LEFT_WITH_NO_MOVE[words](), yahtzee("66666").press("l").drive
    table("66666", "Zoë", there).press("l")
    data, before = zip_of(farkle("111234", drive=there).press("enter").drive), here.game
    [row] = (row for row in ask(here, data)["rows"] if row["mine"].startswith("no move yet"))
    load(here, data)
    assert words in row["mine"] and here.game == before


def with_changes(*changes):
    """Returns a drive with a game of Farkle that a scorekeeper has kept."""
    drive, form = farkle(players="Ann,Bob,Cy", real_dice=True).drive, FORMATS["farkle.ini"]
    saved = form.peek(drive)
    game = reduce(lambda game, change: game.changed(change), changes, saved.play.game)
    drive.write(form.name, form.encode(saved._replace(play=replace(saved.play, game=game))))
    return drive


@pytest.mark.parametrize(
    ("change", "theirs"),
    [
        (Called(-50), "turn 1; Ann: 800; Bob: -50; Cy: 0 (to play)"),
        (Corrected(0, 1050), "turn 1; Ann: 1,050; Bob: 0 (to play); Cy: 0"),
        (Removed(0), "turn 1; Ann: 800 (left); Bob: 0 (to play); Cy: 0"),
        (Added(Player("Di")), "turn 1; Ann: 800; Bob: 0 (to play); Cy: 0; Di: 0"),
        (Renamed(2, "Zoë"), "turn 1; Ann: 800; Bob: 0 (to play); Zoë: 0"),
        (Skipped(), "turn 1; Ann: 800; Bob: 0; Cy: 0 (to play)"),
        (Finished(), "finished early; Ann: 800; Bob: 0; Cy: 0"),
    ],
)
def test_a_scorekeepers_change_is_described_and_arrives(change, theirs):
    here, there = Rig(drive=with_changes(Called(800))), with_changes(Called(800), change)
    assert listed(ask(here, zip_of(there))) == [
        f"farkle: game: *turn 1; Ann: 800; Bob: 0 (to play); Cy: 0 | {theirs}"
    ]
    load(here, zip_of(there), "all")
    assert here.drive.files["farkle.ini"] == there.files["farkle.ini"]


def test_a_better_score_can_be_had_without_giving_up_my_game():
    here = yahtzee(GOOD_HANDS, with_scores(90, 80, 70, 60, 50).drive).press("a")
    data = zip_of(with_score_and_game("Bob", "l").drive)
    load(here, data, **{"last places in the high scores": True})
    assert ([score.points for score in YAHTZEE.peek(here.drive).scores], here.game["total"]) == (
        [311, 90, 80, 70, 60],
        3,
    )


@pytest.mark.parametrize("answer", ["preset", "all"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_score_that_was_zipped_while_its_name_was_typed_is_listed_once(order, answer):
    there, here = yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES), yahtzee().press("m")
    zips = [zip_of(there.drive), zip_of(there.press("enter enter").drive)]
    for data in zips[::order]:
        load(here, data, answer)
    assert [score.name for score in YAHTZEE.peek(here.drive).scores] == ["Ada"]


def test_options_are_shown_with_their_values():
    here, there = farkle(players="Ann,Bob").press("psion-s"), farkle(players="Cy,Di", limit=2000)
    assert listed(ask(here, zip_of(there.drive)))[1] == (
        "farkle: game options: *sound: off; players: Ann, Bob; points to win: 10000"
        " | sound: on; players: Cy, Di; points to win: 2000"
    )


@pytest.mark.parametrize("keys", ["", "enter"], ids=["about box", "set-up"])
def test_a_game_that_arrives_is_on_top_and_is_told_of(keys):
    here, there = Rig("farkle").press(keys), farkle("111234", "Cy,Di").press("enter")
    load(here, zip_of(there.drive))
    assert (here.dialog, here.game) == (None, there.game)
    assert "The zip is loaded." in here.events and "Cy" in " ".join(here.events)


def test_saves_does_not_say_that_games_are_kept_while_they_are_not():
    def refuse(*_):
        raise OSError("storage is blocked")

    rig = yahtzee()
    assert "are kept" in SavesDialog(rig.shell).about()
    rig.drive.read = rig.drive.write = refuse
    note = SavesDialog(rig.press("m").shell).about()
    assert "storage is blocked" in note and "are kept" not in note


def test_a_solved_drill_stays_solved():
    drive, form = registered_drive(), FORMATS["yahtzee.drl"]
    missed = deck.after_answer({}, deck.Source(True, 1, 0), False, TODAY)
    drive.write(form.name, form.encode(missed))
    older, solved = zip_of(drive), deck.after_answer(missed, *missed, True, TODAY)
    drive.write(form.name, form.encode(solved))
    load(Rig(drive=drive), older, "all")
    assert form.peek(drive) == solved


def test_no_program_is_taken_off_the_system_screen():
    removed, rig = settings.Settings(contrast=3, removed=frozenset({"farkle"})), Rig()
    load(rig, zipped({"system.ini": settings.FORMAT.encode(removed)}), "all")
    assert rig.shell.settings == settings.Settings(contrast=3)


@pytest.mark.parametrize("answer", ["preset", "all"])
@pytest.mark.parametrize("finished_first", [True, False])
def test_only_one_try_of_a_daily_game_counts(answer, finished_first):
    there, here = on_day(0, logging_drive()).play_yahtzee_to_the_end(), on_day(0, logging_drive()).press("m")
    if finished_first:
        here.play_yahtzee_to_the_end()
    load(here, zip_of(there.drive), answer)
    here.play_yahtzee_to_the_end()
    counts = (there if answer == "all" and not finished_first else here).game["total"]
    assert FORMATS["yahtzee.day"].peek(here.drive).scores == ((TODAY, counts),)
    games = logged(here.drive)
    assert (len(games), [entry.players[0].score for entry in games if entry.labels == ("daily",)]) == (
        2,
        [counts],
    )
    assert on_day(0, here.drive).game["total"] == counts


def test_a_deal_that_is_only_on_show_is_no_second_try():
    there, here = on_day(0, registered_drive()).play_yahtzee_to_the_end(), on_day(0, registered_drive())
    load(here, zip_of(there.drive))
    assert here.game == there.game


def test_a_log_that_is_cut_off_is_told_of():
    drive = logging_drive(entries=[entry_for(played("yahtzee", seed), stamp=seed) for seed in range(4)])
    data = drive.files["yahtzee.log"]
    reply = ask(Rig(), zipped({"yahtzee.log": data[: len(data) * 5 // 8]}))
    assert (listed(reply), "cut off" in reply["note"]) == (["yahtzee: 2 games in the log"], True)


def test_no_other_window_is_blamed_for_what_a_zip_brings():
    there = farkle("111234", "Cy,Di").press("enter")
    yahtzee("66666", there.drive).press("l")
    here = farkle("111234").press("enter system psion-y").dismiss().press("m")
    load(here, zip_of(there.drive), "all")
    assert (here.game["total"], here.says("Another window")) == (50, False)
    assert not here.post(Start("farkle")).says("Another window") and here.says("Cy")


def test_what_would_go_is_asked_about_again_if_it_has_changed_since_the_question():
    here, data = yahtzee(GOOD_HANDS).press("a"), zip_of(yahtzee("66666").press("l").drive)
    chosen = json.dumps(ask(here, data)["rows"])
    before = dict(here.press("b").drive.files)
    assert "choose again" in SavesDialog(here.shell).load(data, chosen) and here.drive.files == before


def test_a_download_restores_what_damage_or_another_zip_has_taken():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press("a b")
    mine, game = download(rig), rig.game
    load(rig, zip_of(yahtzee("66666").press("l").drive), "all")
    load(rig, mine, "all")
    assert rig.game == game
    rig.drive.files["yahtzee.ini"] = b"?"
    rig = yahtzee(drive=rig.drive)
    load(rig, mine, "all")
    assert rig.game == game


def test_a_game_deleted_since_the_download_is_offered_again():
    rig = study(records=[played("yahtzee"), played("yahtzee", 2)])
    older = download(rig)
    assert listed(ask(rig.press("l delete y"), older)) == ["yahtzee: 1 game in the log"]


@pytest.mark.parametrize("folder", sorted(VERSION_1.parent.glob("version-?")), ids=lambda folder: folder.name)
def test_a_released_drive_loads_whole(folder):
    released, rig = MemoryDrive(), Rig()
    released.files |= {file.name: file.read_bytes() for file in folder.iterdir()}
    load(rig, zip_of(released))
    assert sorted(rig.drive.files) == sorted(released.files)
    for name in FORMATS.keys() & released.files.keys() - {settings.FORMAT.name}:
        assert FORMATS[name].peek(rig.drive) == FORMATS[name].peek(released), name
    assert rig.shell.settings == settings.FORMAT.peek(released)._replace(
        removed=frozenset(), log_chosen=False
    )


def test_a_game_that_both_drives_have_logged_for_themselves_is_listed_once():
    here, there = (logging_drive(entries=[entry_for(played("yahtzee"), stamp=stamp)]) for stamp in (1, 2))
    load(Rig(drive=here), zip_of(there))
    assert len(logged(here)) == 1
