"""Keeping score at either table: called turns, corrections, changes of players, and the tally."""

import pytest

from psion_port.games.record import Record
from psion_port.shell import description
from psion_port.shell.events import DriveChanged, Tap
from tests.files import zips
from tests.play.test_real_dice import logged, real_farkle, real_table
from tests.rig import Rig, farkle, registered_drive, table


def call(rig, *turns):
    """Gives each turn's keys and Enter."""
    return rig.press(" ".join(f"{' '.join(str(turn))} enter" for turn in turns))


def of_players(rig, field):
    return [player[field] for player in rig.game["players"]]


def touch_cell(rig, row, column):
    return rig.post(Tap("", cell=(row, column)))


def restarted(rig):
    return Rig(rig.app, drive=rig.drive).dismiss()


def three_at_farkle(*turns):
    return call(real_farkle("Ann,Bob,Cy", 10000), *turns)


def test_a_called_farkle_turn_is_its_digits_and_enter():
    rig = three_at_farkle(850, 0, 1150, -500, 750, 50)
    assert of_players(rig, "turns") == [[850, -500], [0, 750], [1150, 50]]
    assert (of_players(rig, "score"), rig.dialog, rig.game["wanted"]) == ([350, 750, 1200], None, 0)
    assert rig.says("1150") and rig.says("Ann to play")


def test_digits_at_full_speed_all_count():
    assert of_players(real_farkle(limit=10000).tap("1 0 0 0 enter 2 0 0 0 p"), "score") == [1000, 2000]


@pytest.mark.parametrize(
    ("start", "keys", "reason"),
    [
        (real_farkle, "8 2 5 enter", "steps of 50"),
        (real_farkle, "1 2 5 enter", "steps of 50"),
        (real_farkle, "3 0 0 enter", "A first pass needs 750"),
        (real_farkle, "- enter", "Type the points first"),
        (real_farkle, "9 0 0 0 0 0 0", "too many digits"),
        (real_table, "c 7 enter", "Threes takes 0, 3, 6, 9, 12 or 15"),
        (real_table, "m enter", "Type the points first"),
    ],
)
def test_points_that_the_rules_cannot_give_are_refused_with_the_reason(start, keys, reason):
    rig = start().press(keys)
    assert rig.says(reason) and of_players(rig, "turns") == [[], []]


def test_refused_points_are_typed_over():
    assert of_players(call(real_farkle(), 825, 850), "score") == [850, 0]


@pytest.mark.parametrize(
    "keys", ["1 1 5 0", "c 1 1 5 0", "enter 1 1 5 0", "enter 1 c delete 1 1 5 0", "enter 6 2 3 1 1 5 0"]
)
def test_a_farkle_turn_that_began_with_faces_can_be_called(keys):
    rig = real_farkle().press(f"1 1 1 2 3 4 {keys} enter")
    assert of_players(rig, "turns") == [[1150], []]


def test_a_called_yahtzee_turn_is_four_keys_at_most_and_a_box_with_one_score_offers_it():
    rig = call(real_table(), "c9", "k", "m22", "l0")
    assert of_players(rig, "turns") == [[9, 22], [25, 0]]
    assert rig.press("c").says("Threes is already used")


def test_boxed_yahtzees_extra_can_be_called_by_its_points_or_its_face_and_is_announced():
    rig = call(real_table("Ann", rules="boxed"), "l", "k125")
    assert rig.says("its own left box first")
    call(rig, "c115")
    assert rig.says("Another Yahtzee! 100 extra") and rig.game["total"] == 165
    assert rig.press("l 3 k").says("Another Yahtzee! 100 extra") and rig.game["total"] == 290


def test_called_and_typed_turns_mix_with_computers():
    rig = call(real_farkle("Ann,computer,Bob", 10000, drive=registered_drive()), 800)
    call(rig.press("1 1 1 2 3 4 p"), 50)
    ann, computer, bob = of_players(rig, "turns")
    assert (ann, len(computer), bob) == ([800, 50], 2, [1000])


@pytest.mark.parametrize("seat", range(9))
def test_any_turn_of_the_last_round_is_corrected_in_seven_keys(seat):
    rig = call(real_farkle(",".join("ABCDEFGHI"), 10000), *[800] * 13)
    rig.press(f"psion-i {seat + 1} 1 2 5 0 enter")
    assert of_players(rig, "turns")[seat][-1] == 1250 and sum(of_players(rig, "score")) == 12 * 800 + 1250
    assert (rig.game["current"], rig.dialog) == (4, None)


def test_the_arrows_reach_any_turn_and_later_turns_stay():
    rig = three_at_farkle(800, 900, 1000, 100, 200, 300).press("up left up 7 5 0 enter")
    assert of_players(rig, "turns") == [[800, 100], [750, 200], [1000, 300]]


def test_a_yahtzee_turn_moves_to_another_box():
    rig = call(real_table(), "c12", "k", "a3").press("psion-i 1 down d 1 2 enter")
    assert (rig.game["players"][0]["turns"], rig.game["current"]) == ([12, 3], 1)
    boxes = rig.press("psion-p").game["boxes"]
    assert (boxes["c"], boxes["d"]) == (None, 12)


def test_a_correction_changes_the_winner_and_the_log_even_after_the_end():
    rig = call(real_farkle(), 800, 900, 1200)
    assert (rig.dialog, rig.game["winner"]) == ("race", 0)
    assert (rig.press("tab psion-i 1 2 0 0 enter").dialog, rig.game["winner"], logged(rig, "farkle")) == (
        None,
        None,
        [],
    )
    assert rig.press("psion-i 2 2 0 0 0 enter").says("Bob wins with 2,000")
    assert [player.score for player in logged(rig, "farkle")[0].players] == [1000, 2000]


def test_a_latecomer_at_yahtzee_takes_turns_until_caught_up():
    rig = call(real_table(), "a1", "a2", "b2", "b4").press("psion-j").type("Cy").press("enter")
    call(rig, "c3", "c6", "a3", "b6", "c9")
    assert (of_players(rig, "turns"), rig.game["current"]) == ([[1, 2, 3], [2, 4, 6], [3, 6, 9]], 0)


def test_a_leaver_keeps_the_scores_but_cannot_win_and_sits_out_the_rematch():
    rig = three_at_farkle(5000, 800, 900).press("psion-q enter psion-f y")
    assert (of_players(rig, "left"), of_players(rig, "score")) == ([True, False, False], [5000, 800, 900])
    assert rig.says("Cy wins with 900") and rig.says("Ann (left)")
    assert of_players(rig.press("n"), "name") == ["Cy", "Bob"]


@pytest.mark.parametrize("start", [farkle, table])
def test_players_change_at_a_table_with_the_machines_dice(start):
    rig = (
        start("111234", drive=registered_drive()).press("psion-j tab enter enter psion-m enter").type("Anne")
    )
    assert of_players(rig.press("enter"), "name") == ["Anne", "Bob", "COMPUTER 1"]
    assert of_players(rig.press("psion-q right enter"), "left") == [False, True, False]
    assert of_players(rig.press("psion-u"), "left") == [False] * 3
    assert rig.press("psion-f").says("No turn has been played")
    assert rig.press("enter p" if start is farkle else "m").press("psion-f y").dialog == "race"


def test_adding_computer_needs_registering():
    rig = real_farkle().press("psion-j tab enter enter")
    assert rig.dialog == "nag" and len(rig.press("esc").game["players"]) == 2


@pytest.mark.parametrize("keys", ["8 0 0 enter", "up 9 0 0 enter", "psion-p", "psion-f y", "psion-j D enter"])
def test_undo_takes_back_any_change_and_redo_puts_it_back_even_after_a_restart(keys):
    rig = three_at_farkle(800)
    before, after = rig.game, rig.press(keys).game
    assert before != after and rig.press("psion-u").game == before
    rig = restarted(rig)
    assert rig.press("psion-z").game == after
    assert rig.press("esc" * bool(rig.dialog) + " psion-z").says("Nothing to redo")


def test_the_tally_counts_wins_over_rematches_renames_restarts_and_zips():
    rig = call(real_farkle(), 2000).press("n")
    call(rig, 0, 2000).press("n psion-m enter").type("Anne").press("enter")
    call(rig, 0, 2000)
    assert of_players(rig, "wins") == [2, 1] and rig.says("2 wins")
    other = Rig("farkle").dismiss()
    zips.load(other, zips.zip_of(rig.press("n").drive))
    for each in (restarted(rig), restarted(other)):
        assert (of_players(each, "name"), of_players(each, "wins")) == (["Bob", "Anne"], [1, 2])
    assert of_players(rig.press("psion-n enter enter enter enter"), "wins") == [0, 0]


def test_the_results_copy_a_link_that_replays_the_sheet():
    rig, copied = call(real_farkle(), 800, 0).press("psion-j C y enter"), []
    rig.shell.copy = lambda _, record: copied.append(record)
    assert call(rig, 1200).press("psion-y").dialog == "race"
    assert Record.from_text(copied[0]).game == rig.shell.app.saved.game


def test_a_second_window_closes_a_result_that_the_first_has_undone():
    first = call(real_farkle(), 800, 0)
    second = restarted(first)
    call(first, 1200)
    assert second.post(DriveChanged()).press("psion-v").dialog == "race"
    first.press("psion-u")
    assert (second.post(DriveChanged()).dialog, second.game["winner"]) == (None, None)


def test_points_are_not_given_to_a_turn_that_another_window_has_played():
    first = real_farkle().press("8 0 0")
    second = call(restarted(first), 900)
    assert first.press("enter").says("Another window") and first.game == second.game


def test_a_finger_calls_and_corrects_turns():
    rig = real_farkle()
    for label in ("1", "2", "00", "Enter", "0", "Enter"):
        rig.touch(label)
    for label in ("8", "5", "0", "Enter"):
        (rig if label != "8" else touch_cell(rig, 0, 1)).touch(label)
    assert of_players(rig, "turns") == [[1200], [850]]
    rig = real_table().touch("Threes").touch("9").touch("Chance").touch("2").touch("1").touch("Enter")
    touch_cell(touch_cell(rig.touch("Cards"), 2, 0), 0, 0).touch("4")
    assert (of_players(rig, "turns"), rig.game["boxes"]["a"]) == ([[4], [21]], 4)


def test_a_double_tap_does_not_run_on_between_a_key_and_a_cell():
    rig = real_table().touch("Threes").touch("9")
    for tap in (Tap("sheet", 100, 400), Tap("", 100, 400, (2, 0))):
        rig.shell.post(tap)
    rig.wait(1)
    assert "Rename" in [button.label for button in rig.shell.pad]
    for tap in (Tap("", 100, 400, (2, 0)), Tap("12", 100, 400)):
        rig.shell.post(tap)
    rig.wait(1)
    assert of_players(rig, "turns") == [[9], []]
    assert of_players(rig.touch("12"), "turns") == [[12], []]


def test_the_pad_greys_redo_offers_each_last_turn_and_makes_room_for_a_finished_card():
    rig = real_table().touch("Threes").touch("9").touch("Cards")
    assert [button.label for button in rig.shell.pad if not button.enabled] == ["Redo"]
    assert of_players(rig.press("psion-i").touch("Ann").touch("6"), "turns") == [[6], []]
    rig.press("psion-f y").touch("Close")
    assert {button.group for button in rig.shell.pad} == {"action", "main", "global"}


def test_a_mouse_calls_and_corrects_turns():
    rig = real_farkle().click("Points").click("8").click("0").click("0").click("Enter")
    rig.press(f"click:{rig.place_of('Ann')[6:].split(',')[0]},20").click("9").click("5").click("0").click(
        "Enter"
    )
    assert of_players(rig, "turns") == [[950], []]


def test_a_full_record_refuses_the_next_move_but_can_be_finished(monkeypatch):
    monkeypatch.setattr("psion_port.apps.shared.match._LONG_HISTORY", 2)
    monkeypatch.setattr(Record, "is_full", property(lambda record: len(record.game.history) > 3))
    rig = three_at_farkle(800, 0, 0, 50)
    assert rig.says("too long to save") and of_players(rig, "score") == [800, 0, 0]
    assert rig.press("esc psion-f y").game["winner"] == 0


@pytest.mark.parametrize(("wanted", "throw"), [(2, "1 1 1 6 3 4"), (1, "1 1 1 6 6 4")])
@pytest.mark.parametrize("points", [1150, 2300, 2050, 2350, 1200])
def test_points_whose_first_digits_make_a_short_throw_are_still_the_points(wanted, throw, points):
    rig = real_farkle(limit=10000).press(f"{throw} enter")
    assert rig.game["wanted"] == wanted
    turns = of_players(call(rig, points), "turns")
    # One die and 300 or 350 could as well be a farkle and the next player's turn.
    assert turns == ([[0], []] if (wanted, points // 100) == (1, 23) else [[points], []])


@pytest.mark.parametrize(
    ("digits", "turns"), [("230", [[0], [0]]), ("23800", [[0], [800]]), ("161300", [[1300], []])]
)
def test_a_short_throw_and_then_a_call_are_both_taken(digits, turns):
    assert of_players(call(real_farkle().press("1 1 1 6 3 4 enter"), digits), "turns") == turns


def test_computers_last_dice_are_not_shown_as_the_next_players_points():
    rig = call(real_farkle("Ann,computer", 10000, drive=registered_drive()), 800)
    assert rig.game["dice"]
    assert description.enlarged(rig.shell.app).rows[1][1] == ""


@pytest.mark.parametrize(("start", "first", "second"), [(real_farkle, 800, 1150), (real_table, "c9", "f12")])
def test_a_turn_that_is_typed_over_the_open_sheet_is_called_whole(start, first, second):
    rig = call(call(start(), first).press("tab"), second)
    assert of_players(rig, "score") == [int(str(each).strip("cf")) for each in (first, second)]


def test_a_correction_is_made_on_the_way_to_the_next():
    rig = three_at_farkle(800, 900).press("up 9 5 0 left 8 5 0 enter")
    assert of_players(rig, "score") == [850, 950, 0]


def test_redo_goes_on_from_the_results():
    rig = call(real_farkle(), 2000).press("esc psion-m enter Z enter psion-u psion-u")
    assert rig.says("Taken back: Ann's 2,000")
    assert of_players(rig.press("psion-z psion-z"), "name") == ["Z", "Bob"]


def test_a_change_of_players_is_withdrawn_if_another_window_starts_a_rematch():
    first = real_farkle().press("psion-m enter Z")
    second = call(restarted(first), 2000).press("n")
    assert first.press("enter").game == second.game


def test_a_rematch_is_not_left_to_computer_alone():
    rig = call(real_table("Ann,computer", drive=registered_drive()), "c9").press("psion-q enter n")
    assert of_players(rig, "name") == ["COMPUTER 1", "Ann"]


def test_the_log_follows_a_correction_after_a_change_that_changed_nothing():
    rig = call(real_farkle(), 800, 900, 1200).press("esc psion-m enter enter")
    rig = restarted(rig).press("esc psion-i 2 2 5 0 0 enter")
    assert [[each.score for each in game.players] for game in logged(rig, "farkle")] == [[2000, 2500]]


def test_the_log_follows_a_correction_after_another_window_changed_a_turn_and_changed_it_back():
    rig = call(real_farkle(), 800, 900, 1200).press("esc")
    assert restarted(rig).press("esc psion-i 2 9 5 0 enter esc psion-i 2 9 0 0 enter").says("Ann wins")
    rig.post(DriveChanged()).press("psion-i 2 2 5 0 0 enter")
    assert [[each.score for each in game.players] for game in logged(rig, "farkle")] == [[2000, 2500]]


def test_a_phones_sheet_repeats_a_corner_message():
    rig = call(three_at_farkle(800), 125)
    assert "Points come in steps of 50" in description.enlarged(rig.shell.app).notes[0].sentence
