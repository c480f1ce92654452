"""The second half of a double press, and a run of presses that was hurrying COMPUTER, make no move."""

import pytest

from psion_port.machine.keys import Key
from psion_port.shell.events import Tap
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, table, yahtzee


def double(rig, key, gap=0.12):
    rig.tap(key).wait(gap)
    rig.tap(key).wait(1)
    return rig


def test_a_double_click_on_no_scores_nothing_underneath():
    rig = yahtzee("12246").press("j")
    assert (double(rig, rig.place_of("No")).dialog, rig.game["total"]) == (None, 0)


def test_a_double_click_on_a_box_does_not_answer_its_own_question():
    rig = yahtzee("12246")
    assert (double(rig, "click:275,88").dialog, rig.game["boxes"]["l"]) == ("confirm", None)


@pytest.mark.parametrize(("distance", "turn"), [(12, 1100), (13, 0)])
def test_a_quick_second_click_counts_only_if_it_is_somewhere_else(distance, turn):
    rig = farkle("111662 3")
    x, y = map(int, rig.place_of("ROLL").removeprefix("click:").split(","))
    rig.tap(f"click:{x},{y}").wait(0.4)
    rig.tap(f"click:{x + distance},{y}").wait(1)
    assert rig.game["turn"] == turn


@pytest.mark.parametrize(("distance", "total"), [(44, 0), (45, 15)])
def test_a_quick_second_tap_counts_only_if_it_is_somewhere_else(distance, total):
    rig = yahtzee("12246").press("j")
    rig.wait(1)
    for tap in (Tap("no", 200, 500), Tap("chance", 200, 500 + distance)):
        rig.shell.post(tap)
        rig.wait(0.1)
    assert (rig.dialog, rig.game["total"]) == (None, total)


@pytest.mark.parametrize("animation", ["", "psion-o down right enter"])
@pytest.mark.parametrize(("gap", "rolls"), [(0, 2), (0.12, 2), (0.32, 2), (0.48, 2), (0.55, 3)])
def test_a_double_enter_rolls_once(animation, gap, rolls):
    assert double(yahtzee().press(animation), "enter", gap).game["rolls"] == rolls


@pytest.mark.parametrize("gap", [0.18, 0.32, 0.48])
def test_a_double_click_on_roll_throws_once(gap):
    rig = farkle("111662 3")
    assert double(rig, rig.place_of("ROLL"), gap).game["turn"] == 1100


@pytest.mark.parametrize(
    ("first_age", "wait", "second_age", "rolls"),
    [(0, 2, 1.8, 2), (0, 2, 1.4, 3), (2, 0, 1, 2), (0.3, 0.3, 0, 3)],
    ids=["obeyed late", "meant, and obeyed late", "made before the throw was shown", "the first obeyed late"],
)
def test_presses_are_timed_by_when_they_were_made(first_age, wait, second_age, rolls):
    rig = yahtzee()
    rig.wait(3)
    rig.shell.post(Key("enter"), first_age)
    rig.shell.step(0)
    rig.wait(wait)
    rig.shell.post(Key("enter"), second_age)
    rig.wait(1)
    assert rig.game["rolls"] == rolls


@pytest.mark.parametrize("start", [("farkle", ""), ("yahtzee", "table")])
def test_quick_enters_each_take_a_step_of_the_set_up_and_no_more(start):
    rig = Rig(start[0], entry=start[1], drive=registered_drive()).dismiss()
    rig.tap("enter enter B o b enter" + " enter" * 3).wait(1)
    assert [player["name"] for player in rig.game["players"]] == ["Player 1", "Bob"]
    assert rig.game.get("rolls", 1) == 1 and not rig.game.get("turn")


def test_a_double_press_on_the_end_nag_leaves_the_name_to_be_typed():
    assert double(yahtzee(GOOD_HANDS).press(ALL_BOXES), "enter").dialog == "name"


def test_quick_different_keys_and_a_mark_made_twice_all_count():
    game = yahtzee().tap("1 1 2 enter 3 enter").game
    assert (game["held"], game["rolls"]) == ([False, True, True, False, False], 3)


def test_a_double_letter_is_typed_twice():
    assert "Ann" in yahtzee().press("psion-g").tap("A n n").text


def test_a_double_enter_does_not_throw_away_a_throw_that_was_never_shown():
    assert double(farkle("111662 3"), "enter").game["turn"] == 1100


def test_a_double_enter_does_not_throw_for_the_next_player():
    rig = double(farkle("223344"), "enter")
    assert (rig.game["dice"], rig.says("FARKLE")) == ([2, 2, 3, 3, 4, 4], True)


def test_a_double_enter_finishes_subtracting_and_does_not_roll():
    rig = double(farkle("111234").press("enter 1"), "enter")
    assert (rig.game["dice"], rig.game["turn"]) == ([1, 1, 1, 2, 3, 4], 200)


def test_a_double_b_leaves_no_b():
    assert double(farkle(), "b").text[-1] == "C:\\WORK>"


def hurry(rig, presses):
    for _ in range(presses):
        rig.tap("enter").wait(0.5)
    return rig


def test_hurrying_the_computer_does_not_run_on_into_the_players_turn():
    rig = hurry(farkle("111234 223344", "computer,Ann", drive=registered_drive(), start=False), 12)
    assert (rig.game["current"], rig.game["dice"], rig.says("Pause")) == (1, [1, 1, 1, 2, 3, 4], True)
    rig.wait(1)
    assert rig.tap("enter").game["dice"] == [2, 2, 3, 3, 4, 4]


def test_hurrying_the_computer_does_not_close_the_winners_chart():
    rig = farkle("111111", "computer,Ann", 2000, registered_drive(), start=False)
    assert hurry(rig, 12).dialog == "race"


def test_hurrying_the_computer_at_yahtzee_does_not_roll_for_the_player():
    rig = table(players="Ann,computer", drive=registered_drive()).tap("m")
    assert (hurry(rig, 15).game["current"], rig.game["rolls"]) == (0, 1)


@pytest.mark.parametrize(("dice", "dialog"), [("111234", None), ("111111", "race")])
def test_a_press_just_as_the_computer_finishes_by_itself_does_nothing(dice, dialog):
    rig = farkle(dice, "computer,Ann", 2000, registered_drive(), start=False)
    while rig.shell.app.plays_itself:
        rig.wait(0.05)
    game = rig.game
    assert (rig.tap("enter").game, rig.dialog) == (game, dialog)
    assert rig.tap("b").dialog == "boss"
