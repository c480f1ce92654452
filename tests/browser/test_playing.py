"""The default page in Chromium. These need Pyxel's web build."""

import zipfile

from psion_port.apps.yahtzee import save
from psion_port.games.yahtzee.rules import BOX_NAMES
from psion_port.hosts.case import layout
from psion_port.hosts.page import travel
from tests.browser.chromium import ChromiumTab, touch_screen
from tests.browser.whole_games import new_yahtzee
from tests.command import script
from tests.rig import ALL_BOXES, GOOD_HANDS, yahtzee

BOSS_BUTTON = (layout.LCD.right - 10, layout.LCD.y + 10)


def test_both_games_can_be_finished_on_a_phone_s_pad_and_the_case_is_a_tap_away(open_tab):
    tab = open_tab(**touch_screen(393, 660, 2)).start()
    assert not tab.says("F9")
    tab.load_dice(GOOD_HANDS).tap("Yahtzee")
    while tab.report["dialog"]:
        tab.tap(tab.text("[data-group=main] button"))
    tab.tap(*BOX_NAMES)
    tab.tap(tab.text("[data-group=main] button")).page.tap("#typing-key")
    tab.page.keyboard.insert_text("Zoë")
    assert tab.press("enter").says("Zoë")
    assert tab.report["game"]["total"] == 311

    tab.page.tap("#case")
    tab.settle().touch("system psion f enter enter enter enter 2 enter").load_dice("111111")
    tab.page.tap("#case")
    tab.pause().page.touchscreen.tap(*tab.place_of(*BOSS_BUTTON))
    for text in ("exot", "exit"):
        tab.until("takesText()").page.fill("#typing", text)
    assert tab.tap("Enter", "Roll", "Pass").report["game"]["winner"] == 0


def test_it_rests_until_a_key_or_the_machine_s_own_next_change(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee").start()).pause().until("resting")
    frames = "__import__('pyxel').frame_count"
    before = tab.python(frames)
    tab.page.wait_for_timeout(500)
    assert tab.python(frames) - before <= 2
    # From here nothing wakes it or moves its clock but itself.
    tab.key("Enter")
    tab.until("pyxelContext.pyodide.runPython('shell.app.game.hand.rolls == 2 and not shell.busy')")
    assert tab.press("a a").python("len(shell.notices.showing)") == 1
    tab.until("resting").until("pyxelContext.pyodide.runPython('not shell.notices.showing')")


def test_two_tabs_keep_each_others_scores(open_tab):
    first = open_tab("#yahtzee").start().press("enter enter")
    second = ChromiumTab(first.page.context, first.page.url).start().press("enter enter")
    for tab, name in ((first, "A"), (second, "B")):
        tab.page.bring_to_front()
        tab.load_dice(GOOD_HANDS).press(f"psion-n {ALL_BOXES} enter {name} enter enter")
    assert sorted(score.name for score in save.FORMAT.decode(first.stored("yahtzee.ini")).scores) == [
        "A",
        "B",
    ]


def test_alt_is_the_psion_key_and_never_sticks_and_command_never_acts(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee").start()).press("a psion-r psion-enter")
    tab.key("Meta+m")
    assert (tab.report["game"]["rolls"], tab.report["game"]["total"]) == (1, 3)
    press = "fields => window.dispatchEvent(new KeyboardEvent('keydown', fields))"
    tab.evaluate(press, {"key": "Dead", "code": "KeyN", "keyCode": 229, "altKey": True})
    assert tab.says("Abandon")
    tab.evaluate(press, {"key": "Alt", "code": "AltLeft"})
    tab.evaluate("() => window.dispatchEvent(new Event('blur'))")
    assert tab.settle().python("len(window.controls.take_keys_down())") == 0
    assert tab.press("n b").report["game"]["total"] == 9
    assert "Twos" in tab.text("#sentences")


def test_the_address_opens_a_game_and_the_choice_of_case_is_remembered(open_tab):
    tab = open_tab("#nonsense").start().press("psion-x")
    assert tab.says("no window to close")
    tab.evaluate("() => new Promise((done) => { onhashchange = () => done(); location.hash = 'Farkle'; })")
    assert tab.report["app"] == "farkle"
    assert "Show the case" in tab.press("psion-k").reload().text("#case")


def test_a_finished_game_s_link_is_copied_or_else_shown_and_it_opens_the_review(open_tab):
    tab = open_tab("#daily", permissions=["clipboard-read", "clipboard-write"]).start()
    while tab.report["dialog"]:
        tab.press("enter")
    for box in ALL_BOXES.split():
        tab.press(box)
        if tab.report["dialog"] == "confirm":
            tab.press("y")
    copied = tab.press("psion-y").evaluate("() => navigator.clipboard.readText()")
    assert str(tab.report["game"]["total"]) in copied.splitlines()[0]

    tab.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    tab.press("psion-y").until("byId('link').open")
    assert tab.page.input_value("#link textarea") == copied
    tab.goto(copied.split()[-1])
    assert tab.reload().python("shell.front[1]") == "study"


def test_reduced_motion_keeps_the_dice_still(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee", reduced_motion="reduce").start())
    tab.python("tumbles = []; present = window.present")
    tab.python("window.present = lambda changed: (tumbles.append(bool(shell.app.tumble)), present(changed))")
    assert not tab.press("enter").python("any(tumbles)")
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.until("pyxelContext.pyodide.runPython('not shell.still')")
    assert tab.press("enter").python("any(tumbles)")


def test_saves_go_out_as_a_data_folder_and_come_back_by_picker_or_drop(open_tab, tmp_path):
    tab = new_yahtzee(open_tab("#yahtzee").start()).press("a b")
    tab.click("#open-saves")
    with tab.page.expect_download() as download:
        tab.click("#download")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    assert script("yahtzee", "--data-dir", tmp_path)[-1]["game"] == tab.report["game"]

    other = yahtzee("66666").press("l")
    (tmp_path / "other.zip").write_bytes(travel.pack(other.drive))
    for answer, total in (("#keep-games", 9), ("#replace-games", 50)):
        tab.page.set_input_files("#picker", tmp_path / "other.zip")
        tab.click(answer)
        assert tab.report["game"]["total"] == total

    tab.key("Escape")
    tab.evaluate(
        """() => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(["not a zip"], "saves.zip"));
          byId("view").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }"""
    )
    assert "Nothing was changed" in tab.until("byId('saves').open").text("#saves-note")
