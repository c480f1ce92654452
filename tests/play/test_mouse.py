"""A mouse is enough with the case hidden, and a click that misses loses nothing."""

import pytest

from psion_port.apps.yahtzee import save
from psion_port.hosts.shared.controls import Controls
from psion_port.machine.keys import Key
from tests.play import monkey
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, farkle, registered_drive, yahtzee

MISSES = ["click:2,150", "click:240,20", "click:240,55", "click:470,80"]


def bare(rig):
    rig.shell.case_shown = False
    rig.shell.redraw()
    return rig


def clicks(rig, texts):
    for text in texts.split():
        rig.click(text)
    return rig


def high_score():
    return yahtzee(GOOD_HANDS, registered_drive()).press(ALL_BOXES)


def test_the_system_screen_offers_its_menu_and_help_only_while_the_case_is_hidden():
    assert not {"Menu", "Help"} & set(Rig().text)
    assert [bare(Rig()).click(word).dialog for word in ("Menu", "Help")] == ["menu", "help"]
    assert clicks(bare(Rig()), "Menu Control").click("Case on/off").shell.case_shown


def test_a_click_on_a_mode_chooses_that_mode():
    for modes, shown in (("Normal", False), ("Memory Memory", True), ("Memory Normal", False)):
        assert clicks(Rig(), modes).says("Memory used") == shown


def test_players_are_named_by_clicks_alone():
    rig = clicks(bare(Rig(drive=registered_drive())), "Farkle Continue Next")
    monkey.check_text(rig)
    clicks(rig, "J O X Del Space A N N 2 Next Name COMPUTER Next Play")
    assert [player["name"] for player in rig.game["players"]] == ["Jo Ann2", "COMPUTER 1"]


def test_the_letters_wait_for_a_click_and_for_the_case_to_be_hidden():
    assert "Del" not in bare(high_score()).text
    assert "Del" not in high_score().click("Your name").text
    rig = clicks(bare(high_score()).click("Your name"), "Z O E Confirm")
    assert save.FORMAT.peek(rig.drive).scores[0].name == "Zoe"


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize("miss", MISSES)
def test_a_click_that_misses_a_name_neither_drops_nor_accepts_it(miss, touch):
    rig = high_score().type("Zo")
    rig.shell.touch = touch
    rig.press(miss).press("e enter")
    assert save.FORMAT.peek(rig.drive).scores[0].name == "Zoe"


def test_a_click_outside_an_earlier_step_keeps_the_names_that_were_typed():
    rig = Rig("farkle").press("enter enter Z o e esc click:2,150")
    assert (rig.dialog, rig.press("enter").focus) == ("players", "Name: Zoe")


def test_the_first_notch_of_the_wheel_scrolls_a_page_of_help():
    rig = yahtzee().press("help down enter")
    seen = [rig.text]
    for notch in (-1, -1, 1, 1):
        Controls(rig.shell).scroll(notch)
        rig.wait(0.05)
        seen.append(rig.text)
    assert seen[0] == seen[4] != seen[1] == seen[3] != seen[2]


def test_the_wheel_moves_the_highlight_where_nothing_scrolls():
    assert yahtzee().press("help").post(Key("down", wheel=True)).focus == "Scoring"


def test_the_boss_screens_way_back_stays_in_view_and_takes_a_click():
    rig = farkle().press("b help help help")
    assert rig.says("Returns to the application") and not rig.says("Directory of")
    (way_back,) = (text for text in rig.text if "type EXIT" in text)
    assert rig.press("click:240,80").dialog == "boss"
    assert rig.click(way_back).dialog is None


def test_esc_on_the_boss_screen_clears_the_line_and_then_goes_back():
    rig = farkle().press("b d i esc")
    assert (rig.focus, rig.press("esc").dialog) == ("C:\\WORK>", None)
