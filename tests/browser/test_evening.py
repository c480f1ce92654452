"""A family's evening with real dice, scored by taps alone on a phone with the real runtime."""

from psion_port.hosts.case import layout
from tests.browser.chromium import touch_screen


def give_name(tab, name):
    tab.pause().page.tap("#typing-key")
    tab.page.keyboard.insert_text(name)
    tab.settle().tap(tab.text("[data-group=main] button"))


def sit_down(open_tab, *way_in):
    tab = open_tab(**touch_screen(393, 660), permissions=["clipboard-read", "clipboard-write"]).start()
    tab.tap(*way_in, "Real dice", "Right", "Next")
    for name in ("Ann", "Bob", "Cy"):
        give_name(tab, name)
    return tab


def touch_cell(tab, row, seat):
    tab.pause().page.locator("#readout tbody tr").nth(row).locator("td").nth(seat).tap()
    return tab


def totals(tab):
    return [int(cell) for cell in tab.page.locator("#readout tbody tr:last-child td").all_inner_texts()]


def test_an_evening_of_farkle(open_tab):
    tab = sit_down(open_tab, "Farkle", "Continue").tap("Play")
    tab.tap(*"850", "Enter", "0", "Enter", *"10", "00", "Enter")
    assert totals(touch_cell(tab, 0, 0).tap("8", "00", "Enter")) == [800, 0, 1000]
    give_name(tab.tap("Sheet", "Add"), "Di")
    tab.tap(*"550", "Enter", "9", "00", "Enter").reload().tap("Continue")
    assert totals(tab) == [1350, 900, 1000, 0]

    undo = tab.pause().page.locator("[data-name=undo]").bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(undo["x"] + 20, undo["y"] + 20)
    assert totals(tab.settle()) == [800, 0, 1000, 0]

    assert tab.tap("Sheet", "Remove", "Remove", "Sheet", "Finish", "Yes").says("Cy wins with 1,000")
    assert "#review=" in tab.tap("Copy link").evaluate("() => navigator.clipboard.readText()")
    assert totals(tab.tap("Rematch")) == [0, 0, 0]


def test_yahtzee_is_called_and_corrected_upright_and_sideways(open_tab):
    tab = sit_down(open_tab, "Yahtzee table", "Continue", "Not now")
    tab.tap("Full house", "25", "Chance", "2", "2", "Enter")
    assert totals(touch_cell(tab.tap("Cards"), 13, 1).tap("2", "3", "Enter")) == [25, 23, 0]
    tab.page.set_viewport_size({"width": 750, "height": 340})
    tab.tap("Threes", "9", "Cards").pause()
    # This is Cy's Threes on the LCD.
    tab.page.touchscreen.tap(*tab.place_of(layout.LCD.x + 300, layout.LCD.y + 36))
    tab.settle().tap("12")
    assert [player["score"] for player in tab.saved_game(entry="table")["players"]] == [25, 23, 12]
