"""Slips in typing real dice are plain to see, and one key from repair."""

import pytest

from tests.play.test_real_dice import real_farkle, real_table, throw
from tests.rig import table


def places(rig):
    return [(button.group, button.name) for button in rig.shell.pad if button.group != "die"]


@pytest.mark.parametrize(
    ("start", "keys"),
    [(real_farkle, "1 1 1 6 3 4 4 enter enter 1 2 3 p 8"), (real_table, "3 3 1 2 4 1 2 enter 3 3 5 c")],
)
def test_each_action_has_one_place_on_the_pad(start, keys):
    rig = start()
    first = places(rig)
    for key in keys.split()[:-1]:
        assert places(rig.press(key)) == first, key


def test_the_lcds_buttons_stay_where_they_are():
    rig, labels = real_farkle(), ("ROLL", "PASS", "Undo", "Erase")
    typing = list(map(rig.place_of, labels))
    assert list(map(throw(rig, "111234").place_of, labels)) == typing and len(set(typing)) == len(labels)


@pytest.mark.parametrize(
    ("keys", "hand"),
    [
        ("3 3 1 2 4 3 3 3 3 5", [3, 3, 3, 3, 5]),
        ("3 3 1 2 4 3 3 3 3 5 3 3 3 3 3", [3, 3, 3, 3, 3]),
        ("6 6 1 2 3 1 2 enter 6 6 6 4 5", [4, 5, 6, 6, 6]),
        ("6 6 1 2 3 1 2 enter 1 2 3 enter 1 2 3 6 6 6 3 3", [3, 3, 6, 6, 6]),
    ],
)
def test_digits_that_make_another_hand_are_shown_and_asked_about(keys, hand):
    rig = real_table().press(keys)
    shown = sum(rig.game["dice"])
    assert rig.says("Meant") and rig.press("m").says("Which dice?")
    assert rig.press("y").game["players"][0]["score"] == sum(hand)
    assert real_table().press(f"{keys} m n").game["players"][0]["score"] == shown
    assert sorted(real_table().press(f"{keys} space").game["dice"]) == hand


@pytest.mark.parametrize("marks", ["1 2", "1 2 3 4 5"])
def test_ordinary_marks_raise_no_question(marks):
    rig = real_table().press(f"3 3 1 2 4 {marks}")
    assert not rig.says("Meant") and rig.press("c").game["players"][0]["score"] == 6


def test_one_to_five_is_offered_as_a_hand_where_the_dice_would_score_nothing():
    assert real_table().press("1 2 3 4 4 1 2 3 4 5 j y").game["players"][0]["score"] == 40


def test_delete_takes_back_extra_digits_and_then_the_last_face():
    rig = real_table().press("3 3 1 2 4 4 6")
    assert rig.says("Digits mark now") and rig.press("delete").game["held"] == [False] * 5
    assert rig.press("delete 5").game["dice"] == [3, 3, 1, 2, 5]


def test_a_seventh_farkle_digit_is_plain_and_delete_takes_it_back():
    rig = throw(real_farkle(), "1116344")
    assert rig.says("Delete erases it") and rig.says("1,000") and not rig.says("1,050")
    assert rig.press("delete p").game["players"][0]["score"] == 1050


def test_delete_reopens_a_throw_that_farkled():
    rig = throw(real_farkle(), "223344").press("delete")
    assert (rig.game["current"], rig.press("1").game["turn"]) == (0, 100)


def test_undoing_a_turns_first_throw_leaves_no_empty_step_and_a_quick_second_undo_counts():
    rig = throw(throw(real_farkle(), "111234").press("p"), "666234").tap("psion-u psion-u")
    assert (rig.game["current"], rig.game["turn"]) == (0, 1000)


def test_a_phone_shows_the_winners_card_at_the_end():
    rig = table("66666 11223").press("m m psion-f y enter")
    assert next(button.value for button in rig.shell.pad if button.label == "Chance") == "30"


@pytest.mark.parametrize("name", ["Ann", "W" * 12])
def test_the_last_scoring_is_never_cut_short(name):
    assert real_table(f"{name},Bob").press("5 5 5 4 4 g").says(": 23 in Three of a kind")


def test_farkles_help_speaks_only_of_farkle():
    rig, words = real_farkle(rules="house", house="opening=0").press("help"), ""
    for _ in range(3):
        words += " ".join(rig.press("enter").events)
        rig.press("esc down")
    assert "farkle" in words and not any(each in words for each in ("Yahtzee", "hand", "needs 0"))
