"""The score sheet and the keys of real dice, on a posed phone."""

import json

import pytest

from psion_port.hosts.page.window import state_of
from tests.browser.chromium import touch_screen
from tests.browser.posed import PosedTab
from tests.browser.test_layout import PHONES
from tests.rig import farkle, table

UPRIGHT = [(width, height) for width, height in PHONES if width < height]
PLACES = """states => states.flatMap((state) => {
  cartsPage.show(state);
  return [...document.querySelectorAll(".pad button")].map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    return [key.dataset.name, [x, y, width, height].map(Math.round).join()];
  });
})"""
# Each is true for a cell whose words are whole, and which nothing covers.
IN_VIEW = """selector => [...document.querySelectorAll(`#readout ${selector}`)].map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  const corners = [[x + 3, y + 3], [x + width - 3, y + height - 3]];
  const isWhole = cell.matches("th") || cell.scrollWidth <= cell.clientWidth;
  return isWhole && corners.every((corner) => cell === document.elementFromPoint(...corner));
})"""
NAMES, TOTALS = "thead th", "tbody tr:last-child td"


@pytest.fixture(scope="module")
def phone(browser, built):
    context = browser.new_context(**touch_screen(*PHONES[0]))
    tab = PosedTab(context, built[1])

    def hold(size, rig):
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        return tab.pose(farkle()).pose(rig)

    yield hold
    context.close()


def states_along(rig, taps):
    """Returns what the page is told at the start, and after each tap of a list with commas."""
    rig.shell.case_shown, rig.shell.touch = False, True
    states = [json.dumps(state_of(rig.shell))]
    for label in taps.split(","):
        rig.touch(label).wait(5)
        states.append(json.dumps(state_of(rig.shell)))
    return states


def nine_players():
    """After thirty rounds one has five digits, and one has five digits and a minus."""
    names = "Grandad,Ann,Bob,Zoë,Bartholomäus,Cy,Maximiliana,Di,Edward"
    rig = farkle(players=names, real_dice=True, rules="house", house="opening=0")
    turns = [turn * 7 % 13 * 50 if turn % 9 else -350 for turn in range(9 * 30 - 1)]
    for points in (*turns, 4000):
        rig.press(" ".join(str(points)) + " enter")
    return rig


@pytest.mark.parametrize(
    ("start", "taps"),
    [
        (
            lambda: farkle(limit=2000, real_dice=True),
            "1,1,1,2,3,4,Coach,Pass,Undo,Undo,Redo,Pass,Coach,8,5,0,Enter,Sheet,Close,1,0,00,Enter,Undo,Undo",
        ),
        (
            lambda: table(real_dice=True),
            "Type 3,Type 3,Type 3,Type 1,Type 2,Coach,Die 1,Threes,Undo,Undo,Redo,Threes,Coach,Fives,15,"
            "Cards,Finish,Yes,Undo,Undo",
        ),
        (lambda: farkle("111234 162635"), "Roll,Coach,Pass,Roll,Coach"),
        (lambda: table("33344"), "Die 1,Coach,Roll,Chance,Coach"),
    ],
    ids=["real farkle", "real yahtzee", "farkle", "yahtzee"],
)
def test_each_action_keeps_one_place(phone, start, taps):
    states = states_along(start(), taps)
    # These are also on other screens, which are laid out in their own ways.
    elsewhere = {"Close", "redo", "sheet"}
    in_play = [state for state in states if '"Menu"' in state]
    for size in PHONES:
        tab = phone(size, farkle())
        places = {*map(tuple, tab.evaluate(PLACES, in_play))}
        places |= {(name, place) for name, place in tab.evaluate(PLACES, states) if name not in elsewhere}
        names = [name for name, _ in places]
        assert {name for name in names if names.count(name) > 1} == set(), size


def test_nine_players_and_thirty_rounds_can_be_read_and_touched(phone):
    rig = nine_players()
    for size in UPRIGHT:
        tab = phone(size, rig)
        assert tab.evaluate(IN_VIEW, ".marked") == [True], size
        # The sheet is opened with the phone on its side, and then turned upright.
        phone(size[::-1], rig.press("tab")).page.set_viewport_size({"width": size[0], "height": size[1]})
        totals = tab.page.locator(f"#readout {TOTALS}")
        assert [len(total) for total in totals.all_inner_texts()[::8]] == [len("-10500"), len("10000")]
        assert totals.first.evaluate("cell => parseFloat(getComputedStyle(cell).fontSize)") >= 10
        assert tab.evaluate(IN_VIEW, "tbody tr:nth-child(30) td") == [True] * 9, size

        tab.page.locator(".enlarged div").evaluate("sheet => sheet.scrollBy(0, -2000)")
        for row in (NAMES, TOTALS, "tbody tr:first-child td"):
            assert tab.evaluate(IN_VIEW, row) == [True] * 9, (size, row)
        tab.page.tap("#readout tbody tr:first-child td:nth-child(4)")
        assert [cell[:2] for cell in tab.next_sent("cell")] == [[0, 2]]

        assert tab.pose(rig.press("psion-i 9" + " up" * 15)).evaluate(IN_VIEW, ".marked") == [True], size
        while rig.shell.app.top:
            rig.press("esc")
