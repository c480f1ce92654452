"""The page's Saves dialog. tests/files/test_zips.py has what a zip offers."""

import zipfile

import pytest

from tests.browser.chromium import touch_screen
from tests.command import script
from tests.files.zips import zip_of
from tests.rig import GOOD_HANDS, farkle, registered_drive, yahtzee

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); },
});"""


@pytest.fixture
def pick(tmp_path):
    def pick(tab, drive):
        (tmp_path / "saves.zip").write_bytes(zip_of(drive))
        tab.click("#open-saves")
        tab.page.set_input_files("#picker", tmp_path / "saves.zip")
        return tab.until("document.querySelector('#saves label')")

    return pick


def in_a_game(tab):
    return (
        tab.start().store(yahtzee(GOOD_HANDS, registered_drive()).press("a b").drive).reload().press("enter")
    )


def test_saves_go_out_as_a_data_folder_and_come_back_by_picker_or_drop(open_tab, pick, tmp_path):
    tab = in_a_game(open_tab("#yahtzee"))
    tab.click("#open-saves")
    with tab.page.expect_download() as download:
        tab.click("#download")
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    assert script("yahtzee", "--data-dir", tmp_path)[-1]["game"]["total"] == 9

    for choice, total in (("Keep mine", 9), ("Take the zip's", 50)):
        tab.key("Escape")
        assert "score 9" in pick(tab, yahtzee("66666").press("l").drive).text("#saves-changes")
        tab.page.get_by_label(choice).check()
        tab.click("#load-zip")
        assert tab.shown_total() == total and not tab.says("Another window")

    tab.evaluate(
        """() => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File(["not a zip"], "saves.zip"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }"""
    )
    assert "Nothing was changed" in tab.until("document.querySelector('#saves').open").text("#saves-note")


def test_a_phone_shows_and_tells_of_the_game_that_has_arrived(open_tab, pick):
    tab = open_tab("#farkle", **touch_screen(390, 664)).start().press("enter")
    pick(tab, farkle("111234", "Cy,Di").press("enter").drive).click("#load-zip")
    assert tab.says("The zip is loaded") and tab.says("Cy") and "Cy" in tab.text("#readout")
    assert tab.page.is_visible('[data-label="Pass"]')


def test_a_double_tap_on_cancel_does_not_reach_the_game(open_tab, pick):
    tab = in_a_game(open_tab("#yahtzee", **touch_screen(390, 664)))
    before, roll = tab.saved_game(), tab.page.locator('[data-group="main"] button').first.bounding_box()
    pick(tab, yahtzee("66666").press("l").drive)

    tab.page.tap("#saves-question .close")
    # The clock goes back, so that a busy machine cannot pull the two taps apart.
    tab.evaluate("() => skipTime(-30000)")
    tab.page.touchscreen.tap(roll["x"] + 9, roll["y"] + 9)
    assert tab.saved_game() == before
    tab.evaluate("() => skipTime(31000)")
    tab.page.touchscreen.tap(roll["x"] + 9, roll["y"] + 9)
    assert tab.saved_game() != before


def test_saves_says_when_storage_is_blocked(open_tab):
    tab = open_tab(before=BLOCK_STORAGE).start()
    tab.click("#open-saves")
    assert tab.text("#saves-note").startswith("Cannot save: this browser blocks storage.")
