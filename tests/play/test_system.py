"""The System screen, and the dialogs, menus, messages and help that every program shares."""

import time

import pytest

from psion_port.machine import buzzer
from psion_port.machine.canvas import BLACK, PAPER
from psion_port.machine.keys import Key
from psion_port.shell.settings import Settings
from psion_port.ui.font import SWISS13
from psion_port.ui.help import HelpPage, Topic
from tests.rig import Rig, farkle, table, yahtzee


def test_arrows_and_enter_open_a_game_and_leaving_finds_it_as_it_was():
    assert Rig().press("right enter").app == "farkle"
    rig = Rig().press("enter enter enter 1 enter")
    picture = rig.pixels()
    for leave in ("psion-x", "system"):
        assert (rig.press(leave).app, rig.game) == ("system", None)
        assert rig.press("enter").pixels() == picture


def test_the_game_that_was_left_is_the_one_selected():
    assert farkle().press("system enter").app == "farkle"


def test_a_held_key_does_not_wipe_its_own_message():
    rig = farkle()
    rig.tap("p").machine.keyboard.hold(Key("p", "p"), "finger")
    rig.wait(1.5)
    assert rig.says("Roll the dice first")


def test_exit_without_a_window_does_no_harm():
    assert Rig().press("psion-x enter").app == "yahtzee"


def test_the_other_hinge_buttons_say_that_only_the_games_are_here():
    assert yahtzee().press("agenda").says("No Agenda here: this Psion has only the games")


def test_off_ignores_keys_and_on_resumes_in_place():
    rig = yahtzee().press("psion-o down")
    picture = rig.pixels()
    assert rig.press("psion-1 enter right m").dialog == "off"
    assert rig.press("esc").pixels() == picture
    assert Rig().press("menu right up enter").dialog == "off"


def test_the_status_window_has_three_sizes_and_a_working_clock():
    rig = Rig()
    assert "Fri 17" in rig.text
    rig.wait(0.1)
    assert rig.wait(1) == 0
    rig.machine.clock.calendar = lambda: time.struct_time((1996, 5, 17, 10, 10, 0, 4, 138, 0))
    assert rig.wait(30) == 1
    assert "17th" in rig.press("control-menu").text
    assert not rig.press("control-menu").says("17")


def test_settings_are_written_only_once_one_is_changed_and_are_remembered():
    rig = Rig().press("right psion-l enter psion-s right esc")
    assert rig.drive.files == {}
    rig.press("psion-. " * 20 + "psion-, psion-l down h enter psion-s l down o enter psion-k")
    assert list(rig.drive.files) == ["system.ini"]
    assert Rig(drive=rig.drive).shell.settings == Settings(
        14, True, False, buzzer.LOUD, buzzer.OFF, case=False
    )


def test_key_clicks_and_beeps_follow_their_settings():
    rig = Rig()
    assert rig.press("right").machine.buzzer.take() is None
    assert rig.press("data").machine.buzzer.take() is None
    assert rig.press("psion-s l down o enter data").machine.buzzer.take() == (buzzer.KEY_CLICK, buzzer.LOUD)


def test_information_goes_after_two_seconds():
    rig = Rig().press("calc")
    rig.wait(1.9)
    assert rig.says("only the games")
    rig.wait(0.2)
    assert not rig.says("only the games")


def test_a_dialog_has_the_measured_height_and_is_centred():
    box = Rig().press("psion-s").shell.app.top.area
    assert box.height == 34 + 2 * 15
    assert abs(box.x + box.right - 480) <= 1 and abs(box.y + box.bottom - 160) <= 1


def test_a_text_field_starts_selected_edits_at_its_cursor_and_flashes():
    rig = Rig("farkle").press("enter enter")
    assert "Plyer 1" in rig.press("psion-left right right right delete").text
    assert "Xa" in rig.press("esc enter a left X").text
    assert rig.wait(2.1) == 4


@pytest.mark.parametrize("open_app", [Rig, yahtzee, farkle])
def test_every_menu_fits_and_ends_with_about_and_exit(open_app):
    app = open_app().shell.app
    assert all(len(card.commands) <= 8 for card in app.cards)
    last = [card for card in app.cards if card.title != "◆"][-1]
    assert last.title == "Special"
    assert [command.label.split()[0] for command in last.commands[-2:]] == ["About", "Exit"]
    chords = [chord for command in app.commands for chord in command.chords]
    assert len(set(chords)) == len(chords)
    assert "psion-r" not in chords, "Pyxel restarts on Alt-R"


def test_menu_keys():
    assert yahtzee().press("menu o").dialog == "menu"
    assert yahtzee().press("menu o enter").dialog == "options"
    assert yahtzee().press("menu psion-o").dialog == "options"
    assert yahtzee().press("menu left up enter").app == "system"
    assert [yahtzee().press(f"menu {key}").dialog for key in ("menu", "esc", "`", "click:5,150")] == [
        None
    ] * 4
    assert yahtzee().press("menu click:400,12 click:380,38").dialog == "options"


@pytest.mark.parametrize("open_app", [Rig, yahtzee, farkle])
def test_help_lists_every_hot_key_and_says_its_host_key(open_app):
    rig = open_app()
    seen = set(rig.press("help end enter").text)
    assert "Exit: Alt+X" in " ".join(rig.events)
    for _ in range(4):
        seen |= set(rig.press("page-down").text)
    assert {command.family or command.label for command in rig.shell.app.commands} <= seen
    assert "⊔X" in seen
    assert [rig.press("esc").dialog for _ in range(2)] == ["help", None]


def test_help_opens_over_a_dialog_and_gives_it_back():
    assert yahtzee().press("psion-o f1 f1").dialog == "options"


def test_a_key_changes_the_pixels_in_its_own_frame():
    rig = yahtzee()
    before = rig.pixels()
    rig.shell.post(Key("1", "1"))
    assert rig.shell.step(0)
    assert rig.pixels() != before


def test_each_icon_lists_its_apps_and_one_in_progress_is_bold_after_a_restart():
    plain = Rig().pixels()
    assert Rig(drive=yahtzee().drive).pixels() == plain
    assert Rig(drive=table().press("m").drive).pixels() != plain
    assert [Rig().press(keys).focus for keys in ("", "down", "down right")] == [
        "Yahtzee",
        "Yahtzee table",
        "Farkle",
    ]
    assert table().press("system").focus == "Yahtzee table"


def test_a_program_can_be_removed_and_installed_again_with_its_saves_untouched():
    rig = yahtzee().press("m")
    game, file = rig.game, rig.drive.files["yahtzee.ini"]
    rig = Rig(drive=rig.press("system psion-/ y").drive)
    assert ("Yahtzee" in rig.text, rig.press("psion-y").says("not installed")) == (False, True)
    assert rig.drive.files["yahtzee.ini"] == file
    assert rig.press("psion-i enter enter").dismiss().game == game
    assert rig.press("system psion-i").says("Every program is installed")


def test_the_file_list_shows_each_files_size():
    assert Rig().press("psion-d").says("No files")
    assert {"yahtzee.ini", "141 bytes"} <= set(yahtzee().press("system psion-d").text)


def test_the_screen_dialog_previews_and_does_not_undo_the_contrast_keys():
    rig = Rig().press("psion-l down right")
    assert (rig.shell.settings.high_contrast, rig.drive.files) == (True, {})
    assert not rig.press("esc").shell.settings.high_contrast
    for closing in ("enter", "esc"):
        assert Rig().press(f"psion-l psion-. psion-. {closing}").shell.settings.contrast == 10


def test_a_page_of_help_opens_over_its_index_and_control_esc_leaves_both():
    rig = yahtzee().press("help down enter")
    assert {"Help: Yahtzee", "Help: Scoring"} <= set(rig.text)
    assert not rig.press("down " * 7).says("A left column")
    assert rig.press("down down").says("A left column")
    assert rig.press("control-esc").dialog is None


def test_help_can_be_read_and_left_by_clicks_alone():
    rig = yahtzee().click("Help").click("Scoring").click("Chance: all the dice, any hand")
    assert rig.says("A left column")
    assert [rig.press("click:1,1").dialog for _ in range(2)] == ["help", None]


def test_a_form_has_no_buttons_until_a_mouse_is_used():
    rig = yahtzee("33344").press("psion-o")
    assert "Esc: Cancel. Enter: Confirm." in " ".join(rig.events)
    assert [button.label for button in rig.shell.pad][-2:] == ["Cancel", "Confirm"]
    assert "Confirm" not in rig.text
    assert rig.click("Hints").press("right").click("Cancel").game["hints"] != []
    assert rig.press("psion-o").click("Hints").press("right").click("Confirm").game["hints"] == []


def test_a_click_on_a_forms_title_accepts_it_and_one_outside_cancels():
    rig = yahtzee("33344").press("psion-o right click:2,2")
    assert (rig.dialog, rig.game["hints"]) == (None, list("cgk"))
    assert rig.press("psion-o right").click("Options").game["hints"] == []


def test_the_menu_reopens_where_it_was_left_except_for_a_script():
    rig = yahtzee().press("menu right down esc")
    assert rig.press("menu").focus.startswith("Game: New game")
    rig.shell.reopens_menu = True
    assert rig.press("right down esc menu").focus.startswith("Dice: Mark die 1")


def test_diamond_shows_how_much_of_the_drive_is_used():
    rig = Rig()
    rig.drive.files["notes.txt"] = bytes(600 * 1024 + 1)
    assert not rig.says("Memory used")
    assert {"Memory used 601K", "Free 423K"} <= set(rig.press("diamond").text)
    assert not rig.click("Normal").says("Memory used")


def test_delete_exits_a_running_game_and_keeps_it():
    assert Rig().press("delete").says("Yahtzee is not running")
    rig = yahtzee().press("m")
    game = rig.game
    assert rig.press("system delete").says('Exit "Yahtzee"?')
    assert rig.press("y").pixels() == Rig().pixels()
    assert rig.press("enter").game == game


def test_the_sound_dialog_beeps_at_the_volume_chosen():
    assert Rig().press("psion-s down right").machine.buzzer.take() == (buzzer.BEEP, buzzer.LOUD)
    assert buzzer.BEEP[0].hertz == 1600


def test_a_still_screen_rests_until_its_next_change():
    assert yahtzee().shell.rest == float("inf")
    assert Rig().shell.rest == 30
    assert yahtzee().tap("data").shell.rest == pytest.approx(2)
    assert yahtzee().tap("psion-g").shell.rest == pytest.approx(0.5)


def test_with_less_motion_dice_do_not_tumble():
    for rig in (yahtzee(), farkle()):
        rig.shell.still = True
        assert rig.tap("enter").wait(1) == 0


def test_a_letter_reaches_any_name_and_the_system_button_leaves_the_highlight_alone():
    assert [Rig().press(key).focus for key in "tdf"] == ["Yahtzee table", "Yahtzee daily", "Farkle"]
    assert farkle().press("system left system").focus == "Yahtzee"


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("left up", "Yahtzee"),
        ("right right", "Farkle"),
        ("end down down", "Farkle study"),
        ("page-down", "Yahtzee study"),
        ("down right down left", "Yahtzee table"),
    ],
)
def test_the_highlight_stops_at_the_edges_and_each_list_keeps_its_place(keys, name):
    assert Rig().press(keys).focus == name


def test_tab_lists_the_files_and_the_diamond_card_sets_the_mode():
    assert yahtzee().press("system tab").dialog == "files"
    assert Rig().press("menu end down enter").says("Memory used")


def test_a_dialog_under_another_window_loses_its_bevel_and_takes_no_click():
    rig = Rig("farkle").press("enter")
    area, bevelled = rig.shell.app.top.area, rig.pixels()
    assert "Players" in rig.press("help").text
    row = slice((area.y + 30) * 480 + area.x, (area.y + 30) * 480 + area.x + 8)
    assert rig.pixels()[row] != bevelled[row]
    assert rig.press(f"click:{area.right - 25},{area.y + 33}").focus == "Players: 2"


def test_a_page_of_help_is_as_large_as_its_words():
    short, long = (HelpPage(Topic("Do", ["Some words. " * count])).area for count in (2, 80))
    assert (short.height, long.height) == (34 + 15, 34 + 8 * 15)
    assert short.width == 26 + SWISS13.width("Some words. Some words.")


@pytest.mark.parametrize("hour", [0, 8, 10, 20])
def test_the_narrow_clock_touches_neither_side_of_its_window(hour):
    rig = Rig()
    rig.machine.clock.calendar = lambda: time.struct_time((1996, 5, 17, hour, 58, 0, 4, 138, 0))
    pixels = rig.press("control-menu").pixels()
    for y in range(125, 140):
        row = pixels[y * 480 + 449 : y * 480 + 480]
        assert (row[0], row[1], row[-2], row[-1]) == (BLACK, PAPER, PAPER, BLACK)
