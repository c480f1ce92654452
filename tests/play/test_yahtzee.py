import pytest

from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, registered_drive, yahtzee


@pytest.mark.parametrize("key", ["enter", "esc"])
def test_the_start_is_an_about_box_then_a_nag_with_the_first_roll_made(key):
    rig = Rig("yahtzee", "12345")
    assert (rig.dialog, rig.game["dice"], rig.game["rolls"]) == ("about", [1, 2, 3, 4, 5], 1)
    assert rig.says("Lieuwe de Vries") and rig.says("unofficial")
    assert rig.press(key).dialog == "nag"
    assert rig.says("free")
    assert rig.press(key).dialog is None
    assert Rig("yahtzee", drive=registered_drive()).press(key).dialog is None


def test_marks_stay_and_dice_keep_their_places():
    rig = yahtzee("12345 666 11 22222").press("2 4 enter")
    assert (rig.game["dice"], rig.game["held"]) == ([6, 2, 6, 4, 6], [False, True, False, True, False])
    assert rig.press("1 enter").game["dice"] == [6, 2, 1, 4, 1]
    game = rig.press("m").game
    assert (game["dice"], game["held"], game["rolls"], game["total"]) == ([2] * 5, [False] * 5, 1, 14)


@pytest.mark.parametrize(
    ("before", "key", "why"),
    [
        ("1 2 3 4 5", "enter", "All dice"),
        ("enter enter", "enter", "No rolls left"),
        ("m", "m", "already used"),
    ],
)
def test_a_refusal_uses_nothing_up_and_says_why(before, key, why):
    rig = yahtzee().press(before)
    game = rig.game
    assert rig.press(key).game == game
    assert rig.says(why)


def test_a_zero_asks_first():
    rig = yahtzee("12346")
    for answer in ("n", "esc"):
        assert (rig.press("l enter").dialog, rig.says("Press Y or N")) == ("confirm", True)
        assert (rig.press(answer).dialog, rig.game["boxes"]["l"]) == (None, None)
    assert rig.press("L Y").game["boxes"]["l"] == 0


def test_a_repeat_yahtzee_adds_50_and_fills_no_box():
    rig = yahtzee("44444 22222 12346").press("l l")
    assert [points for points in rig.game["boxes"].values() if points is not None] == [100]
    assert (rig.press("l").dialog, rig.game["total"]) == (None, 100)
    assert rig.says("Only another Yahtzee")


def test_a_yahtzee_box_that_holds_0_is_closed_and_there_is_no_joker():
    rig = yahtzee("12346 44444").press("l y l")
    assert rig.says("already used")
    assert rig.press("k y").game["total"] == 0


def test_points_in_hand_and_left_deviation():
    rig = yahtzee("33126 44441")
    assert (rig.game["hand"], rig.press("c").game["deviation"]) == (15, -3)
    assert "-3" in rig.text
    assert rig.press("d").game["deviation"] == 1
    assert "+1" in rig.text


@pytest.mark.parametrize(
    ("hand", "hints"), [("33344", "cgk"), ("12466", ""), ("23456", "ij"), ("55555", "eghl")]
)
def test_hints(hand, hints):
    assert yahtzee(hand).game["hints"] == list(hints)


def test_hints_mark_unused_boxes_only_and_can_be_switched_off():
    assert yahtzee("55555 55555").press("l").game["hints"] == list("egh")
    rig = yahtzee("33344").press("psion-o")
    assert [row.prompt for row in rig.shell.app.top.rows] == ["Hints", "Animation"]
    assert rig.press("right esc").game["hints"] == list("cgk")
    assert rig.press("psion-o right enter").game["hints"] == []
    assert yahtzee(drive=rig.drive).game["hints"] == []


def test_the_animation_is_brief_and_a_key_ends_it_and_is_obeyed():
    rig = yahtzee()
    rig.tap("enter")
    assert rig.wait(0.4) > 2
    assert rig.wait(1) == 0
    assert rig.pixels() == yahtzee().press("enter").pixels()
    rig.tap("enter")
    rig.tap("3")
    assert rig.pixels() == yahtzee().press("enter enter 3").pixels()


def test_a_seed_gives_the_same_game_with_animation_on_or_off():
    on, off = yahtzee(), yahtzee().press("psion-o down left enter")
    for rig, animated in ((on, True), (off, False)):
        rig.tap("enter")
        assert bool(rig.wait(0.5)) == animated
    assert on.press("enter m").game == off.press("enter m").game


def test_undo_restores_the_hand_once_and_does_not_rewind_the_dice():
    rig = yahtzee("12345 666 11111 22222 33333", registered_drive()).press("1 2 enter")
    before = rig.game
    assert rig.press("m enter psion-u").game == before
    assert rig.press("psion-u").says("Nothing to undo")
    assert rig.press("m").game["dice"] == [3] * 5


def test_undo_after_a_second_yahtzee_leaves_50():
    rig = yahtzee("44444 22222", registered_drive()).press("l l psion-u")
    assert (rig.game["boxes"]["l"], rig.game["dice"]) == (50, [2] * 5)


def test_undo_does_nothing_once_the_game_is_over():
    rig = yahtzee(GOOD_HANDS, registered_drive()).press(f"{ALL_BOXES} enter enter")
    game = rig.game
    assert rig.press("psion-u").game == game


def test_undo_while_unregistered_offers_registration_and_then_undoes():
    rig = yahtzee(GOOD_HANDS).press("a psion-u")
    assert (rig.dialog, rig.press("enter").game["total"]) == ("nag", 3)
    assert (rig.press("psion-u r").register().dialog, rig.game["total"]) == (None, 0)


def test_registering_for_an_undo_that_is_not_there_closes_the_dialog():
    assert yahtzee().press("psion-u r").register().dialog is None


def test_registration_needs_a_name_and_its_own_code():
    rig = yahtzee().press("psion-g delete enter")
    assert (rig.dialog, rig.says("Type a name")) == ("code", True)
    code = next(text for text in rig.type("Zoë").press("enter").text if "code for Zoë" in text)[-4:]
    assert (rig.type("0000").press("enter").dialog, rig.says("not the code")) == ("register", True)
    assert rig.press("up").type("Bob").press("down").type(code).press("enter").dialog == "register"
    assert rig.press("up").type("Zoë").press("enter").dialog is None
    assert Rig("yahtzee", drive=rig.drive).says("registered to Zoë")


def test_the_end_is_a_nag_a_name_and_the_table_and_then_nothing_changes():
    rig = yahtzee(GOOD_HANDS).press(ALL_BOXES)
    game = rig.game
    assert (game["over"], game["bonus"], game["total"], rig.dialog) == (True, 35, 311, "nag")
    assert rig.press("esc").dialog == "name"
    assert rig.type("Zoë").press("enter").dialog == "scores"
    assert (rig.press(f"enter {ALL_BOXES} 1 2 3 4 5 enter").game, rig.dialog) == (game, None)
    assert rig.press("psion-n").game["total"] == 0
    assert "Zoë" in yahtzee(drive=rig.drive).press("psion-h").text


def test_a_score_outside_the_table_just_ends_the_game():
    rig = yahtzee(GOOD_HANDS * 6, registered_drive())
    rig.press(f"{ALL_BOXES} enter enter psion-n " * 5 + ALL_BOXES)
    assert (rig.dialog, rig.says("Game over")) == ("over", True)


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("enter", "Anonymous"),
        ("space space enter", "Anonymous"),
        ("B o b esc", "Anonymous"),
        ("Ř Ж a enter", "Ra"),
    ],
)
def test_odd_names_in_the_table(keys, shown):
    assert shown in yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter {keys}").text


def test_a_name_that_does_not_fit_says_so():
    rig = yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter")
    assert rig.press("Ж").says("does not have that character")
    assert rig.type("Bartholomew").says("No more than 10")
    assert "Bartholome" in rig.press("enter").text


def test_a_high_score_still_asks_for_its_name_after_a_restart():
    drive = yahtzee(GOOD_HANDS).press(ALL_BOXES).drive
    assert "311" in yahtzee(drive=drive).press("A enter enter psion-n psion-h").text


def test_a_new_game_asks_only_when_a_box_is_filled():
    assert yahtzee().press("enter psion-n").dialog is None
    rig = yahtzee("11111").press("m psion-n")
    assert (rig.dialog, rig.press("n").game["total"], rig.press("psion-n y").game["total"]) == (
        "confirm",
        5,
        0,
    )


def test_a_game_resumes_with_its_undo_from_one_file_of_141_bytes():
    rig = yahtzee(GOOD_HANDS).press("psion-g").register().press("a 2")
    earlier = rig.game
    resumed = yahtzee(drive=rig.press("b 1 enter").drive)
    assert resumed.game == rig.game
    assert resumed.press("psion-u").game == earlier
    assert {name: len(data) for name, data in rig.drive.files.items()} == {"yahtzee.ini": 141}


def test_dice_boxes_and_the_roll_take_clicks():
    clicked = yahtzee().press("click:90,130 click:440,120 click:200,100")
    assert clicked.game == yahtzee().press("2 enter m").game


def test_a_finished_games_review_and_card_stay_until_the_next_game_has_its_first_move():
    finished = yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter enter enter psion-v")
    dealt = yahtzee("12345", finished.drive).press("1")
    rig = yahtzee(drive=finished.drive)
    assert (rig.game, rig.game["dice"]) == (dealt.game, [1, 2, 3, 4, 5])
    assert rig.press("psion-v").text[-30:] == finished.text[-30:]
    assert (rig.press("tab").dialog, "311" in rig.text) == ("cards", True)
    assert rig.press("esc").dialog == "review"
    assert rig.press("esc enter psion-v").says("when the game is over")


def test_undo_after_the_end_says_so_and_offers_no_registration():
    rig = yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter enter enter psion-u")
    assert (rig.dialog, rig.says("game is over")) == (None, True)


def test_a_repeat_yahtzee_is_pointed_at():
    pointers = [yahtzee(f"44444 {hand}").press("l").text.count("◀") for hand in ("22221", "22222")]
    assert pointers == [3, 4]


def test_the_roll_button_becomes_new_game_for_a_click_but_not_for_enter():
    rig = yahtzee(GOOD_HANDS).press(f"{ALL_BOXES} enter enter enter enter")
    assert (rig.game["over"], "New game" in rig.text) == (True, True)
    assert not rig.press("click:440,125").game["over"]


def test_every_pixel_of_the_card_but_the_bonus_takes_a_click():
    lcd = yahtzee().machine.lcd
    assert all(lcd.action_at(x, y) for x in range(3, 113) for y in range(3, 94))
    assert all(lcd.action_at(x, y) for x in range(115, 287) for y in range(3, 109))


def test_the_register_dialogs_code_follows_an_edited_name():
    rig = yahtzee().press("psion-g A enter up delete B o b")
    code = next(text for text in rig.text if "code for Bob" in text)[-4:]
    assert rig.press("down").type(code).press("enter").says("Registered to Bob")
