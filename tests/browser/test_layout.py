"""Sizes, the pad, touch and what a screen reader gets. These need no web build of Pyxel."""

import json
import math
import uuid

import pytest
from PIL import Image, ImageChops, ImageStat

from psion_port.hosts.case import layout
from psion_port.hosts.page.window import state_of
from tests import needs
from tests.browser.chromium import touch_screen
from tests.browser.posed import PosedTab
from tests.pictures import case_picture
from tests.rig import farkle, yahtzee
from tests.scenes import SCENES

KEYBOARD = "() => document.activeElement.inputMode"
LAPTOP = {"width": 1280, "height": 800}
WINDOWS = [(1280, 800), (1920, 950), (800, 1100), (640, 470), (700, 330), (500, 375), (300, 225), (360, 640)]
LEGEND_IN_VIEW = """() => [...document.querySelectorAll("#legend li")].filter((line) => {
  const { left, top, right, bottom } = line.getBoundingClientRect();
  const corners = [[left + 1, top + 1], [right - 1, bottom - 1]];
  return corners.every((corner) => line.contains(document.elementFromPoint(...corner)));
}).map((line) => line.textContent)"""
PHONES = [(393, 660), (660, 393), (852, 393), (375, 553), (320, 454), (750, 340)]
BUTTONS = """() => [...document.querySelectorAll("button")].filter((key) => key.offsetWidth).map((key) => {
  const { x, y, width, height } = key.getBoundingClientRect();
  const corners = [[x + 5, y + 5], [x + width - 5, y + height - 5]];
  const inView = corners.every((corner) => key.contains(document.elementFromPoint(...corner)));
  const spills = key.scrollWidth > key.clientWidth || key.scrollHeight > key.clientHeight;
  return { label: key.dataset.label ?? key.id, side: Math.round(Math.min(width, height)), inView, spills };
})"""


@pytest.fixture(scope="module")
def posed(browser, built):
    """Opens a fresh page of a given size. A new tab costs far more, so each kind of screen has just one."""
    tabs = {}

    def make(viewport=LAPTOP, **screen):
        kind = str(screen)
        if kind in tabs:
            tabs[kind].page.set_viewport_size(viewport)
            tabs[kind].goto(built[1].as_uri() + f"?{uuid.uuid4()}")
        else:
            tabs[kind] = PosedTab(browser.new_context(viewport=viewport, **screen), built[1])
        return tabs[kind]

    yield make
    for tab in tabs.values():
        tab.page.context.close()


def test_the_machine_fills_the_window_at_any_size(posed):
    tab, rig = posed(), farkle()
    for width, height in WINDOWS:
        tab.page.set_viewport_size({"width": width, "height": height})
        for case in (True, False):
            view = tab.pose(rig, case).page.locator("#view").bounding_box()
            share = max(view["width"] / width, view["height"] / height)
            assert 0.85 <= share <= 1, (width, height, case)
            assert min(view["x"], view["y"]) >= 0


def test_the_keys_for_the_menu_and_help_are_printed_beside_the_picture_at_any_size(posed):
    tab, rig = posed(), farkle()
    wanted = ["Menu F9", "Help F10", "System F2", "Diamond F4", "Psion Alt or Option"]
    for width, height in WINDOWS:
        tab.page.set_viewport_size({"width": width, "height": height})
        for case in (True, False):
            # In a small frame the case's own keys must serve for the rest.
            count = 2 if case and max(width, height) <= 500 else 5
            assert tab.pose(rig, case).evaluate(LEGEND_IN_VIEW) == wanted[:count], (width, height, case)


def test_the_page_adds_no_name_of_its_own_to_the_window(posed):
    tab = posed().pose(farkle())
    added = """() => {
      const blank = document.body.appendChild(document.createElement("iframe")).contentWindow;
      return Object.keys(window).filter((name) => !(name in blank) && !/^(0|__)/.test(name));
    }"""
    assert set(tab.evaluate(added)) == {"cartsPage", "loadPyodide", "pyxelContext"}
    assert tab.evaluate("() => [typeof byId, typeof modules, typeof send]") == ["undefined"] * 3


def test_pixels_are_enlarged_by_a_whole_number_then_shrunk_smoothly(posed):
    rig, density = farkle(), 1.25
    tab = posed(device_scale_factor=density).pose(rig, case=True)
    wanted, (width, height) = case_picture(rig), layout.CASE[2:]
    whole = math.ceil(tab.page.locator("#view").bounding_box()["width"] * density / width)
    assert tab.evaluate("() => document.querySelector('#picture').width") == whole * width
    shown = tab.screenshot("#view")
    assert len(shown.getcolors(1 << 24)) > 2 * len(wanted.getcolors())
    back = shown.resize((width, height), Image.NEAREST)
    assert max(ImageStat.Stat(ImageChops.difference(back, wanted)).mean) < 8


def test_full_screen_comes_and_goes(posed):
    tab = posed().pose(farkle(), case=True)
    for state in ("document.fullscreenElement", "!document.fullscreenElement"):
        tab.click("#full-screen")
        tab.until(state)


@pytest.mark.parametrize("size", PHONES)
def test_on_a_phone_yahtzee_has_every_button_in_view_under_a_full_width_lcd(posed, size):
    tab = posed(**touch_screen(*size)).pose(SCENES["yahtzee-play"]())
    assert tab.page.locator("#view").bounding_box()["width"] >= 0.97 * size[0]
    counts = [tab.page.locator(f"[data-group={group}] button").count() for group in ("die", "box", "main")]
    assert counts == [5, 13, 1]
    assert [key["label"] for key in tab.evaluate(BUTTONS) if not key["inView"]] == []


@needs.thorough
def test_every_screen_has_buttons_in_view_that_fit_a_finger_and_their_words(posed):
    tab, pads = posed(**touch_screen(*PHONES[0])), {}
    for scene in SCENES.values():
        shell = scene().shell
        shell.case_shown, shell.touch = False, True
        pads[frozenset((button.label, button.value) for button in shell.pad)] = json.dumps(state_of(shell))
    show_each = f"states => states.map((state) => (cartsPage.show(state), ({BUTTONS})()))"
    faults = {}
    for width, height in PHONES:
        tab.page.set_viewport_size({"width": width, "height": height})
        for pad, keys in zip(pads, tab.pose(yahtzee()).evaluate(show_each, list(pads.values())), strict=True):
            labels = {label for label, _ in pad}
            assert labels <= {key["label"] for key in keys}
            if bad := [
                key["label"] for key in keys if key["side"] < 44 or key["spills"] or not key["inView"]
            ]:
                faults[width, ", ".join(sorted(labels))] = bad
    assert not faults, "\n".join(f"{width}: {bad} among {labels}" for (width, labels), bad in faults.items())


def test_a_phone_shows_a_whole_answer_the_cards_and_the_coach_s_dice_large(posed):
    tab = posed(**touch_screen(*PHONES[0])).pose(SCENES["study-drill-missed"]())
    assert all(words in tab.text("#readout") for words in ("Costs", "Best:", "solved"))
    readout = tab.pose(SCENES["table-six-cards"]()).page.locator("#readout")
    assert readout.locator("table").bounding_box()["height"] <= readout.bounding_box()["height"]
    tab.pose(yahtzee("33415").press("diamond"))
    assert readout.locator("table").count() == 0
    assert [key.get_attribute("data-label") for key in tab.page.locator(".advised").all()] == [
        "Die 1",
        "Die 2",
    ]


@pytest.mark.parametrize("size", [PHONES[0], PHONES[3]])
def test_an_upright_phone_repeats_a_reason_in_large_type_with_nothing_cut_off(posed, size):
    cut_off = """() => [...document.querySelectorAll("#reason, #readout :is(th, td, p)")].filter(
      (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1).length"""
    rig = yahtzee("12334").press("diamond")
    tab = posed(**touch_screen(*size)).pose(rig)
    assert tab.page.locator("#reason").is_visible() and tab.text("#reason") == rig.coach["why"]
    assert tab.evaluate(cut_off) == 0 and all(key["inView"] for key in tab.evaluate(BUTTONS))
    assert rig.coach["why"] in tab.pose(rig.press("w")).text("#readout .enlarged p")
    assert tab.pose(SCENES["table-why"]()).evaluate(cut_off) == 0


@pytest.mark.parametrize("size", [PHONES[0], PHONES[4]])
@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("yahtzee-tutor", "The last move: Cost 1.19 points."),
        ("farkle-coach-and-tutor", "Coach: "),
        ("study-move-farkle", "Better: "),
        ("study-drill-farkle", "What is the best move?"),
    ],
)
def test_what_must_be_read_is_in_view_in_large_type(posed, size, scene, words):
    tab = posed(**touch_screen(*size)).pose(SCENES[scene]())
    line = tab.page.locator("#readout").get_by_text(words).locator("visible=true").bounding_box()
    room = tab.page.locator("#readout").bounding_box()
    assert room["y"] <= line["y"] and line["y"] + line["height"] <= room["y"] + room["height"] + 1


def test_the_coach_s_words_leave_a_farkle_and_the_tutor_in_large_type(posed):
    rig = farkle("123346 23346").press("diamond psion-t enter enter")
    words = posed(**touch_screen(*PHONES[0])).pose(rig).text("#readout-words")
    assert all(each in words for each in ("Tutor:", "FARKLE!", "Bob to play", "Coach:"))


def test_a_long_page_of_help_is_given_whole_in_large_type(posed):
    tab = posed(**touch_screen(*PHONES[0])).pose(farkle().press("help down down down enter"))
    words = tab.page.locator("#readout-words").inner_text()
    assert len(words) > 450 and words.startswith("COMPUTER and the coach")
    assert tab.evaluate("() => document.querySelector('#readout').scrollTop") == 0


def test_progress_is_given_from_its_first_figure_to_its_last_habit(posed):
    words = posed(**touch_screen(*PHONES[0])).pose(SCENES["study-progress"]()).text("#readout-words")
    assert "Games: 6." in words and "3. Giving away the bonus" in words


def test_only_one_still_finger_acts_as_it_lifts_and_a_pinch_zooms(posed):
    tab = posed(**touch_screen(*PHONES[0])).pose(yahtzee())
    session = tab.page.context.new_cdp_session(tab.page)

    def fingers(kind, *places):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    box = tab.page.locator("[data-label=Chance]").bounding_box()
    for kind, x, y in (("point", 100, 60), ("tap", box["x"] + 30, box["y"] + 20)):
        for second in ([(x + 12, y)], [(x, y), (x + 40, y)]):
            fingers("Start", (x, y))
            fingers("Move" if len(second) == 1 else "Start", *second)
            fingers("Move", *((x + 20, y) for x, y in second))
            fingers("End")
        fingers("Start", (x, y))
        assert tab.sent(kind) == []
        fingers("End")
        assert len(tab.next_sent(kind)) == 1
    session.send("Input.synthesizePinchGesture", {"x": 190, "y": 100, "scaleFactor": 2})
    assert tab.evaluate("() => visualViewport.scale") > 1.5
    assert tab.sent("point") == []


def test_a_phone_s_keyboard_may_rewrite_its_word(posed):
    tab = posed(**touch_screen(*PHONES[0])).pose(SCENES["farkle-name"]())
    tab.page.tap("#typing-key")
    assert tab.evaluate(KEYBOARD) == "text"
    session = tab.page.context.new_cdp_session(tab.page)
    for word in ("Z", "Zoe"):
        session.send("Input.imeSetComposition", {"text": word, "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.insertText", {"text": "Zoë"})
    assert [edit for edit in tab.sent("text") if any(edit)] == [[0, "Z"], [0, "oe"], [1, "ë"]]
    assert tab.pose(SCENES["study-ask-box"]()).evaluate(KEYBOARD) == "numeric"
    assert tab.pose(farkle()).evaluate("() => document.activeElement.id") == "view"


def test_the_wheel_scrolls_but_not_while_it_zooms(posed):
    tab = posed().pose(farkle(), case=True)
    tab.page.hover("#view")
    tab.page.mouse.wheel(0, 120)
    assert tab.next_sent("wheel") == [[-1]]
    left_alone = "fields => document.querySelector('#view').dispatchEvent(new WheelEvent('wheel', fields))"
    assert tab.evaluate(left_alone, {"deltaY": 120, "ctrlKey": True, "cancelable": True})


def test_the_buttons_can_be_reached_by_keyboard_and_show_their_focus(posed):
    tab = posed().pose(farkle(), case=True)
    tab.page.focus("#view")
    for key in ("Shift+Tab", "Enter"):
        tab.key(key)
    assert tab.page.get_by_role("dialog", name="Saves").is_visible()
    tab.key("Escape")
    focus = "() => [document.activeElement.id, getComputedStyle(document.activeElement).outlineStyle]"
    assert tab.evaluate(focus) == ["open-saves", "solid"]
    tab.key("Tab")
    assert tab.evaluate(focus)[0] == "view"
    assert [key for key, *_ in tab.sent("down")] == ["Shift"]


def test_a_screen_reader_gets_sentences_and_tables_in_which_names_stay_text(posed):
    tab = posed().pose(farkle("111234", players="<i>Ann</i>,Bob").press("enter p"))
    assert "<i>Ann</i>" in tab.text("[aria-live=polite]")
    assert tab.page.get_by_role("rowheader", name="<i>Ann</i>").count() == 1
    assert tab.page.locator("#sentences i, #sheets i").count() == 0
    assert tab.pose(yahtzee()).page.get_by_role("rowheader").count() >= 13


@pytest.mark.parametrize("screen", [{}, touch_screen(*PHONES[0])], ids=["laptop", "phone"])
def test_axe_finds_no_fault(posed, screen):
    tab = posed(**screen)
    tab.page.add_script_tag(path=needs.folder(needs.AXE) / "axe.min.js")

    def faults():
        found = tab.evaluate("async () => (await axe.run()).violations")
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    assert faults() == []
    for name in ("yahtzee-play", "yahtzee-menu-1", "farkle-name"):
        tab.pose(SCENES[name](), case=not screen)
        assert faults() == [], name
    tab.click("#open-saves")
    assert faults() == []
