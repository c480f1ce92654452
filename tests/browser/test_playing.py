"""The built page with Pyxel's real web runtime. These skip unless PYXEL_WEB_RUNTIME is set."""

import functools
import http.server
import threading

import pytest
from PIL import Image

from psion_port.apps.shared import shareware
from psion_port.apps.yahtzee import save
from psion_port.hosts.case import layout
from tests.browser.tab import Tab
from tests.pictures import case_picture, in_colour
from tests.rig import ALL_BOXES, GOOD_HANDS, Rig, yahtzee

PHONE = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
BLOCKED = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})"
)
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def new_game(tab, faces="", seed=1):
    return tab.press("enter enter").settle().load_dice(faces, seed).press("psion-n")


def test_a_whole_yahtzee_game_with_a_reload_and_the_same_bytes_as_on_disk(open_tab):
    tab = new_game(open_tab("#yahtzee").start(), GOOD_HANDS).press("diamond a b c d e f 1 2")
    rig = yahtzee(GOOD_HANDS).press("diamond a b c d e f 1 2")
    assert tab.report["coach"] == rig.coach
    assert tab.stored("yahtzee.ini") == rig.drive.files["yahtzee.ini"]

    assert tab.reload().report["game"] == rig.game
    tab.load_dice("".join(GOOD_HANDS.split()[7:])).press("enter enter g h i j k l m enter").settle()
    tab.page.keyboard.type("Zoë")
    assert tab.press("enter").says("Zoë")
    assert tab.press("enter psion-v").report["dialog"] == "review"
    assert tab.reload().press("enter enter psion-h").says("Zoë")
    assert save.FORMAT.decode(tab.stored("yahtzee.ini")).scores == (("Zoë", 311, True),)


def test_a_whole_farkle_game_against_the_computer_after_registering(open_tab):
    tab = open_tab("#farkle").start().press("r B o b enter " + " ".join(shareware.code_for("Farkle", "Bob")))
    tab.press(
        "enter enter B o b enter " + " ".join("computer") + " enter 2 enter psion-l p enter"
    ).load_dice()
    before = tab.press("enter").report["game"]
    assert [player["name"] for player in before["players"]] == ["Bob", "COMPUTER 1"]
    assert tab.reload().says("registered to Bob")
    assert tab.press("enter").report["game"] == before
    while (game := tab.report["game"])["winner"] is None:
        tab.press("space" if game["current"] else "p" if game["turn"] >= 750 else "r")
    assert tab.says("wins with")


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_there_is_one_message_and_play_goes_on(open_tab, fault):
    tab = open_tab("#yahtzee", before=fault).start()
    assert tab.says("Cannot save")
    tab.python("window.machine.clock.now += 60")
    assert not new_game(tab, GOOD_HANDS).press("a b").says("Cannot save")
    assert tab.report["game"]["total"] == 9


def test_two_tabs_keep_each_others_scores(open_tab, built):
    first = new_game(open_tab("#yahtzee").start(), GOOD_HANDS)
    second = new_game(Tab(first.page.context, first.page.url).start(), GOOD_HANDS)
    for tab, name in ((first, "A"), (second, "B")):
        tab.page.bring_to_front()
        tab.press(f"{ALL_BOXES} enter {name} enter enter").settle()
    first.page.bring_to_front()
    first.press("psion-n 1").settle()
    assert sorted(score.name for score in save.FORMAT.decode(first.stored("yahtzee.ini")).scores) == [
        "A",
        "B",
    ]


def test_alt_is_the_psion_key_and_never_sticks(open_tab):
    tab = new_game(open_tab("#yahtzee").start(), GOOD_HANDS).press("a psion-r psion-enter")
    assert tab.report["game"]["rolls"] == 1
    option_n = "{key: 'Dead', code: 'KeyN', keyCode: 229, altKey: true}"
    tab.page.evaluate(f"window.dispatchEvent(new KeyboardEvent('keydown', {option_n}))")
    assert tab.says("Abandon")
    tab.page.evaluate("window.dispatchEvent(new KeyboardEvent('keydown', {key: 'Alt', code: 'AltLeft'}))")
    tab.page.evaluate("window.dispatchEvent(new Event('blur'))")
    assert tab.settle().python("len(window.controls.take_keys_down())") == 0
    assert tab.press("n b").report["game"]["total"] == 9


def test_exit_leaves_a_live_picture_and_the_address_opens_a_game(open_tab):
    tab = open_tab("#nonsense").start().press("psion-x")
    assert tab.report["app"] == "system"
    assert tab.says("no window to close")
    tab.page.evaluate("new Promise(done => { onhashchange = () => done(); location.hash = 'farkle'; })")
    assert tab.report["app"] == "farkle"


@pytest.mark.parametrize(("width", "height", "ratio"), [(1366, 650, 1), (1283, 917, 1), (1537, 731, 1.25)])
def test_pixels_are_crisp_with_the_case_and_without(open_tab, width, height, ratio):
    tab = open_tab("#farkle", device_scale_factor=ratio).start()
    tab.page.set_viewport_size({"width": width, "height": height})
    for wanted in (case_picture(Rig("farkle")), in_colour(Rig("farkle").pixels())):
        shown = tab.picture()
        scale = shown.width // wanted.width
        assert shown == wanted.resize((wanted.width * scale, wanted.height * scale), Image.NEAREST)
        tab.page.click("#case")


def test_the_choice_of_case_is_remembered(open_tab):
    tab = open_tab().start().press("psion-k").settle()
    assert tab.reload().page.locator("#case").inner_text().startswith("Show the case")


def test_both_games_can_be_finished_by_touch_on_a_phone(open_tab):
    tab = open_tab(**PHONE).start(touch=True)
    assert tab.picture().size == (1080, 808)
    tab.touch("enter enter enter").settle().load_dice(GOOD_HANDS)
    assert tab.touch(f"psion n {ALL_BOXES} enter shift a l enter").says("Al")
    assert tab.report["game"]["total"] == 311
    tab.touch("system right enter enter enter enter enter 2 enter").settle().load_dice("111111")
    for y in (34, 87):
        tab.touch_at(layout.LCD.x + 420, layout.LCD.y + y)
    assert tab.report["game"]["winner"] == 0


@pytest.mark.parametrize(
    "part", ["pyodide.js", "asm.js", "asm.wasm", "stdlib", ".whl", "pyxel_logo", "import_hook"]
)
def test_any_missing_part_of_the_runtime_is_explained(open_tab, part):
    assert (
        "could not be fetched"
        in open_tab(missing=part).wait_for("failed").page.locator("#status").inner_text()
    )


def test_an_error_in_the_cart_does_not_leave_a_frozen_picture(open_tab):
    tab = open_tab().start()
    tab.python("window.read_input = None")
    assert "reload" in tab.wait_for("failed").page.locator("#status").inner_text()


def test_it_runs_from_a_static_host(open_tab, built):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=built[1].parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        tab = open_tab()
        tab.page.goto(f"http://127.0.0.1:{server.server_port}/psion-port.html#farkle")
        app = tab.start().report["app"]
        server.shutdown()
    assert app == "farkle"
