"""Real dice at either table: typing them, taking slips back, and all that goes on around a game."""

import json

import pytest

from psion_port.games.slices import finish
from psion_port.log import pages
from psion_port.log.book import read_book
from psion_port.machine.keys import Key
from tests import command
from tests.files import zips
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table


def real_table(players="Ann,Bob", **options):
    return table(players=players, real_dice=True, **options)


def real_farkle(players="Ann,Bob", limit=2000, **options):
    return farkle(players=players, limit=limit, real_dice=True, **options)


def throw(rig, faces):
    return rig.press(" ".join(faces))


def whole_card(rig):
    for hand, box in zip(GOOD_HANDS.split(), ALL_BOXES.split(), strict=True):
        throw(rig, hand).press(box)
    return rig


def logged(rig, kind):
    return list(finish(read_book(rig.drive, kind, print)))


def test_a_yahtzee_turn_opens_with_five_faces_wanted():
    rig = real_table().press("3 3 4 delete 1")
    assert (rig.game["wanted"], rig.game["dice"], rig.game["hints"]) == (2, [3, 3, 1, 0, 0], [])
    assert rig.press("enter").says("Type the dice first") and rig.press("m").says("Type the dice first")
    assert rig.press("3 5 1 2 4 enter").game["wanted"] == 2
    game = rig.press("4 4").game
    assert (game["wanted"], game["dice"], game["rolls"]) == (0, [3, 3, 4, 3, 4], 2)
    game = rig.press("k").game
    assert (game["players"][0]["score"], game["current"], game["wanted"]) == (25, 1, 5)


def test_the_machines_dice_want_nothing():
    assert table().game["wanted"] == farkle().press("enter").game["wanted"] == 0


def test_a_phone_offers_the_other_dice_as_a_change():
    rig = Rig("farkle", drive=registered_drive())
    rig.shell.touch = True
    assert rig.press("enter").says("Use real dice")
    assert rig.touch("Real dice").says("Use machine dice")


def test_a_table_of_one_is_a_score_pad():
    rig = whole_card(real_table("Ann"))
    assert (rig.game["total"], rig.dialog) == (311, "race")
    assert rig.press("n").game["wanted"] == 5


def test_a_farkle_turn_is_typed_straight_away_or_after_enter():
    assert real_farkle().press("enter").game["wanted"] == 6
    rig = throw(real_farkle(), "111234")
    assert (rig.game["turn"], rig.game["wanted"]) == (1000, 0)
    assert (rig.press("enter").game["wanted"], rig.game["turn"]) == (3, 1000)
    assert throw(rig, "234").says("FARKLE") and rig.game["current"] == 1


def test_faces_typed_at_full_speed_all_count():
    assert real_farkle().tap("1 1 1 1 6 6").game["dice"] == [1, 1, 1, 1, 6, 6]
    assert real_table().tap("6 6 6 6 6 l 2 2 2").game["wanted"] == 2


def test_a_line_of_faces_is_taken_or_refused_whole():
    rig = real_farkle()
    for line, complaint in (("1112345", "7 faces, for a throw of 6"), ("117", "shows 1 to 6")):
        assert rig.post(Key("", line)).says(complaint) and rig.game["dice"] == []
    assert rig.post(Key("", "11")).post(Key("", "666234")).game["turn"] == 600


def test_a_slip_that_farkled_is_taken_back_without_registering():
    rig = throw(throw(real_farkle(), "111234").press("enter"), "234")
    game = rig.press("psion-u").game
    assert (game["current"], game["wanted"], game["turn"]) == (0, 3, 1000)
    assert throw(rig, "134").game["turn"] == 1100
    assert rig.press("psion-u " * 4).game["dice"] == []
    assert rig.press("psion-u").says("Nothing to take back")


def test_computer_throws_the_machines_dice_and_its_turn_goes_with_a_slip():
    rig = real_table("Ann,computer", dice="66666 55555", drive=registered_drive())
    game = throw(rig, "12346").press("m").game
    assert (game["players"][1]["score"], game["current"], game["wanted"]) == (50, 0, 5)
    game = rig.press("psion-u").game
    assert ([player["score"] for player in game["players"]], game["dice"]) == ([0, 0], [1, 2, 3, 4, 6])


@pytest.mark.parametrize("page_bytes", [pages.FULL_BYTES, 1], ids=["open page", "full page"])
def test_a_slip_that_ended_the_game_leaves_no_trace_in_the_log(page_bytes, monkeypatch):
    monkeypatch.setattr(pages, "FULL_BYTES", page_bytes)
    rig = real_farkle()
    rig.shell.change_settings(log=True)
    assert throw(rig, "111111").press("p").dialog == "race" and len(logged(rig, "farkle")) == 1
    assert (rig.press("psion-u").dialog, rig.game["winner"], logged(rig, "farkle")) == (None, None, [])
    throw(rig.press("psion-u"), "111666").press("enter")
    throw(rig, "555234").press("p")
    (entry,) = logged(rig, "farkle")
    assert (entry.labels, entry.players[0].score, entry.judged) == (("real",), 2100, True)


def test_a_game_resumes_in_mid_throw_and_in_a_second_window():
    first = real_table().press("1 2 3 4 6 i 5 5")
    second = Rig("yahtzee", drive=first.drive).dismiss()
    assert second.game == first.game
    throw(second, "512")
    assert first.press("6").says("Another window") and first.game == second.game
    assert first.press("psion-u psion-u").game["current"] == 0


@pytest.mark.parametrize("start", [real_table, real_farkle])
def test_a_zip_made_in_mid_throw_is_offered_later_but_not_preset(start):
    rig = start().press("1 1 1 2 3 4 enter 6")
    older = zips.zip_of(rig.drive)
    [row] = zips.ask(rig.press("1 1 1 1"), older)["rows"]
    assert row["mine"] != row["theirs"] and not row["preset"]


def test_the_coach_waits_for_the_throw_and_the_tutor_judges_the_box():
    rig = real_table().press("psion-c psion-t 6 6 6 2")
    assert rig.coach["move"] is None
    assert rig.press("1").coach["move"] == "keep 666"
    assert (rig.press("f").tutor["cost"], rig.tutor["better"]) == (0, "f")


@pytest.mark.parametrize(("program", "entry", "enters"), [("farkle", "", 4), ("yahtzee", "table", 3)])
def test_the_set_up_offers_real_dice_with_no_more_steps_and_remembers(program, entry, enters):
    rig = Rig(program, entry=entry).dismiss().press("psion-d" + " enter" * enters)
    assert rig.press("1").game["wanted"] > 0
    rig.press("psion-n y" if program == "farkle" else "psion-n")
    assert rig.says("with real dice")
    assert rig.press("psion-d" + " enter" * enters).press("1").game["wanted"] == 0


def test_the_pad_and_the_mouse_type_faces():
    rig = real_table()
    for label in ("Type 2", "Type 6", "Erase", "Type 2", "Type 3"):
        rig.touch(label)
    # The fourth die in the tray types nothing, and the small 4 beside it types a 4.
    assert rig.press("click:205,134 click:357,149").game["dice"] == [2, 2, 3, 4, 0]
    assert rig.touch("Undo").game["wanted"] == 5


def test_the_flag_starts_a_game_whose_review_has_the_mark(tmp_path):
    drive = "--data-dir", tmp_path
    command.run("log", "--on", *drive)
    lines = command.script("--real-dice", "--limit", 2000, *drive, keys="enter 1 1 1 1 1 1 p")
    assert lines[-1]["game"]["winner"] == 0
    record = json.loads(command.run("log", "--format", "json", *drive).stdout)["record"]
    assert json.loads(command.run("review", record, "--format", "json").stdout)["marks"] == ["real"]
    assert command.script("yahtzee", "--real-dice")[0]["game"]["wanted"] == 5
    assert "--real-dice does not go with --daily" in command.run("script", "--daily", "--real-dice").stderr


def test_undo_is_refused_if_another_window_has_played_on():
    first = real_table().press("1 2 3 4 6")
    second = Rig("yahtzee", drive=first.drive).dismiss().press("i")
    assert first.press("psion-u").says("Another window") and first.game == second.game


def test_a_rematch_resumes_after_its_first_face():
    rig = throw(real_farkle(), "111111").press("p n 5")
    assert Rig("farkle", drive=rig.drive).dismiss().game["dice"] == [5, 0, 0, 0, 0, 0]


def test_a_held_key_types_one_face():
    rig = real_table().press("6").post(Key("6", "6", repeat=True))
    assert rig.game["dice"] == [6, 0, 0, 0, 0]


def test_progress_counts_real_games_apart_from_helped_ones():
    rig = real_farkle()
    rig.shell.change_settings(log=True)
    assert throw(rig, "111111").press("p esc psion-w p").says("real-dice games")
