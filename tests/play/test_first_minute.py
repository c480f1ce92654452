"""A newcomer's way to a game against COMPUTER: the set-up's offers, and registering once."""

import json
from pathlib import Path

import pytest

from tests.rig import Rig, farkle, registered_drive, table, yahtzee

JOURNEYS = json.loads((Path(__file__).parents[1] / "journeys.json").read_text())


def names(rig):
    return [player["name"] for player in rig.game["players"]]


def offers(rig):
    return list(rig.shell.app.top.field("name").options)


@pytest.mark.parametrize("game", ["yahtzee", "farkle"])
def test_a_game_against_computer_is_twelve_keys_from_a_fresh_drive_with_nothing_to_spell(game):
    keys = JOURNEYS[game].split()
    assert len(keys) <= 12 and all(len(key) > 1 for key in keys)
    rig = Rig().press(JOURNEYS[game])
    assert (rig.app, rig.dialog, names(rig)) == (game, None, ["Player 1", "COMPUTER 1"])


@pytest.mark.parametrize(("first", "second"), [("yahtzee", "farkle"), ("farkle", "yahtzee")])
def test_registering_one_game_registers_the_other_even_if_it_is_already_open(first, second):
    rig = Rig(second).dismiss().press(f"system psion-{first[0]}").dismiss()
    if first == "farkle":
        rig.press("enter enter enter enter")
    rig.press("psion-g").register("Ada")
    assert Rig(second, drive=rig.drive).says("registered to Ada")
    assert rig.press(f"system psion-{second[0]}").shell.app.shareware.owner == "Ada"


def test_registering_solo_yahtzee_writes_only_its_own_file():
    rig = yahtzee().press("psion-g enter")
    assert rig.says("Registered to Player 1") and rig.drive.names() == ["yahtzee.ini"]
    assert rig.press("psion-g").register("Ada").says("Registered to Ada")
    assert rig.press("psion-g").dialog is None


@pytest.mark.parametrize("key", ["enter", "r"])
def test_computers_nag_leads_on_to_a_form_that_has_the_players_name(key):
    rig = Rig("farkle").press("enter enter").type("Ann").press("enter").type("computer").press("enter")
    assert (rig.dialog, rig.press(key).focus) == ("nag", "Name: Ann")
    assert rig.press("enter").says("Registered to Ann") and rig.dialog == "limit"


def test_the_code_follows_a_name_that_is_typed():
    assert yahtzee().press("psion-g").type("Bo").press("enter enter").says("Registered to Bo")


def test_a_name_field_offers_names_from_either_game_but_none_twice_or_already_seated():
    drive = registered_drive("Ada")
    farkle(players="ADA,Bob,computer,", drive=drive)
    rig = table(players="Cy", drive=drive).press("psion-n right enter")
    assert offers(rig) == ["COMPUTER", "Ada", "Cy", "Bob"] and rig.says("Tab offers COMPUTER and past names")
    assert offers(rig.press("enter")) == ["COMPUTER", "Ada", "Bob"]
    assert names(rig.press("tab down down enter enter")) == ["Cy", "Bob"]


def test_names_are_offered_on_a_drive_that_has_every_kind_of_file():
    drive = registered_drive("Ada")
    Rig("yahtzee", drive=drive, entry="daily").dismiss().play_yahtzee_to_the_end()
    yahtzee(drive=drive).play_yahtzee_to_the_end().dismiss().type("Zoe").press("enter")
    table(players="Cy", drive=drive)
    rig = farkle(drive=drive).press("psion-j")
    assert {"yahtzee.ini", "yahtzee.day", "yahtzee.tbl", "farkle.ini"} <= set(drive.names())
    assert offers(rig) == ["COMPUTER", "Ada", "Zoe", "Cy"]


def test_a_click_on_the_hint_opens_the_list():
    rig = Rig("farkle").press("enter enter").click("Tab offers COMPUTER").click("COMPUTER")
    assert rig.focus == "Name: COMPUTER"


def test_farkles_set_up_says_how_to_go_on_and_other_rules_take_the_focus():
    rig = Rig("farkle").press("enter")
    assert rig.says("Enter goes on")
    assert rig.press("psion-b").focus == "Rules: Boxed"
    assert rig.press("left psion-d").says("Original")


def tip(rig):
    return next((text for text in rig.text if " to try " in text), "")


def finish_solo(rig):
    return rig.play_yahtzee_to_the_end().dismiss().press("enter")


def test_solo_yahtzee_hints_at_an_opponent():
    rig = yahtzee()
    assert rig.click(next(text for text in rig.text if "vs COMPUTER" in text)).dialog == "players"


def test_a_solo_newcomer_gets_another_tip_after_each_game_with_no_new_file_and_then_none():
    rig, tips = yahtzee(), []
    for _ in range(5):
        tips.append(tip(finish_solo(rig)))
        rig.press("enter psion-n")
    assert all(
        word in line for word, line in zip(["review", "COMPUTER", "coach", "tutor"], tips, strict=False)
    )
    assert tips[4] == "" and rig.drive.names() == ["yahtzee.ini"]


def test_a_tips_key_works_while_the_tip_shows():
    assert finish_solo(yahtzee()).press("psion-e").study["screen"] == "review"


def test_a_table_is_told_of_what_it_has_not_tried_until_it_is_no_longer_new():
    rig, tips = farkle("111111 " * 5, limit=2000), []
    for keys in ("", "diamond", "diamond", "", ""):
        tips.append(tip(rig.press(f"{keys} enter p")))
        rig.press("n")
    assert "1s and 5s" in tips[0] and all(tips[:4]) and tips[4] == ""
    assert not any("coach" in line for line in tips)
    assert farkle("111111", limit=2000).press("enter p psion-b").dialog == "rules"
    assert "coach" in tip(table(players="Ann").play_yahtzee_to_the_end())


def test_a_phone_seats_computer_in_one_tap_and_lists_past_names_only_if_there_are_any():
    rig = Rig("farkle").press("enter enter")
    assert [button.label for button in rig.shell.pad] == ["COMPUTER", "Back", "Next"]
    rig.type("Ann").touch("Next").touch("COMPUTER").press("enter enter enter")
    assert names(rig) == ["Ann", "COMPUTER 1"]
    assert rig.press("psion-n enter").touch("Past names").touch("Ann").focus == "Name: Ann"


def test_a_screen_reader_hears_the_tip():
    assert any("Press Psion-E to try a review" in line for line in finish_solo(yahtzee()).events)


def test_a_phone_has_a_button_for_the_tip():
    assert finish_solo(yahtzee()).touch("Try a review").study["screen"] == "review"


def test_a_high_score_offers_the_name_of_the_last_one():
    rig = yahtzee().play_yahtzee_to_the_end().dismiss().type("Zoe").press("enter enter psion-n")
    assert rig.play_yahtzee_to_the_end().dismiss().says("Tab offers past names")
    assert rig.press("tab enter").focus == "Your name: Zoe"


def test_a_click_on_next_over_an_open_list_keeps_a_typed_name():
    rig = Rig("farkle").press("enter enter").type("Ann")
    assert rig.click("Tab offers COMPUTER").click("Next").focus == "Name: Ann"


def test_a_click_on_next_takes_the_name_that_the_open_list_shows():
    rig = Rig("farkle", drive=registered_drive("Player 1")).dismiss().press("psion-n enter enter")
    rig.click("Tab offers COMPUTER").click("Next").press("enter")
    assert names(rig) == ["Player 1", "COMPUTER 1"]
