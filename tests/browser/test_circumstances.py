"""The page in a tab that is hidden, a computer that sleeps or is slow, and a frame with no clipboard.

These need Pyxel's web build.
"""

import time

from psion_port.hosts.case import layout
from tests.browser.chromium import ChromiumTab
from tests.browser.whole_games import new_yahtzee
from tests.rig import ALL_BOXES, GOOD_HANDS, registered_drive, yahtzee
from tests.server import Server
from tests.window.desk import eventually

# The calendar starts five minutes before midnight. A sleep moves it on, but not `performance.now`.
NEAR_MIDNIGHT = """
const { now } = Date;
const shift = () => Number((sessionStorage.shift ??= new Date(2030, 4, 17, 23, 55) - now()));
Date.now = () => now() + shift();
window.sleepFor = (minutes) => { sessionStorage.shift = shift() + minutes * 60000; };
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def has_heard(tab, words):
    return tab.until(f"document.querySelector('[aria-live]').textContent.includes({words!r})")


def test_a_daily_game_outlasts_a_hidden_tab_and_a_sleep_past_midnight(open_tab):
    def hide_for(minutes):
        tab.evaluate(SET_HIDDEN, True)
        tab.evaluate("minutes => sleepFor(minutes)", minutes)
        tab.evaluate(SET_HIDDEN, False)

    def fill(boxes):
        return tab.press(" ".join(f"{box} y" for box in boxes.split()))

    tab = open_tab("#daily", before=NEAR_MIDNIGHT).start()
    assert tab.press("enter enter").says("Daily 2030-05-17")
    total = fill("m l").shown_total()
    hide_for(7)
    # Yesterday's try is finished first, even after a reload, and then today's is offered.
    assert tab.reload().press("enter enter").says("Daily 2030-05-17") and tab.shown_total() == total > 0
    fill(ALL_BOXES[:-4]).press("esc")
    assert tab.press("n").says("2030-05-18")

    # Now the tab is left open on a finished game for another night. No key is pressed in the morning.
    fill(ALL_BOXES).press("esc").evaluate("() => skipTime(9000)")
    hide_for(0)
    evening = tab.settle().screenshot("#view").tobytes()
    hide_for(0)
    assert tab.settle().screenshot("#view").tobytes() == evening
    hide_for(24 * 60)
    assert eventually(lambda: tab.screenshot("#view").tobytes() != evening, 5)
    assert has_heard(tab, "game is ready")
    assert tab.press("n").says("2030-05-19")


def test_computer_waits_while_the_tab_is_hidden_and_then_plays_on(open_tab):
    tab = open_tab().wait_for("ready").store(registered_drive()).start()
    tab.press("psion-f enter enter c o m p u t e r enter enter").load_dice("111111 111111")
    tab.pause().key("Enter")
    has_heard(tab, "COMPUTER 1 to play").evaluate(SET_HIDDEN, True)
    saved = "() => localStorage.getItem('psion-port:OPD/farkle.ini')"
    before = tab.evaluate(saved)
    tab.evaluate("() => skipTime(60000)")
    tab.page.wait_for_timeout(1000)
    assert tab.evaluate(saved) == before
    tab.evaluate(SET_HIDDEN, False)
    assert tab.saved_game("farkle")["players"][0]["score"] > 0


def test_a_frame_that_is_refused_the_clipboard_shows_the_link_and_never_says_copied(
    new_context, dist, tmp_path
):
    with Server(dist) as inner, Server(tmp_path) as outer:
        frame = (
            f'<iframe src="{inner.address}psion-port-offline.html#yahtzee" width="700" height="560"></iframe>'
        )
        (tmp_path / "index.html").write_text(frame)
        tab = ChromiumTab(new_context(), outer.address)
        tab.frame = tab.page.wait_for_selector("iframe").content_frame()
        entries = tab.evaluate("() => history.length")
        new_yahtzee(tab.start()).press(f"{ALL_BOXES} enter esc esc psion-y")
        link = tab.until("document.querySelector('#link').open").frame.input_value("#link textarea")
        assert link.startswith(f"{inner.address}psion-port-offline.html#review=A")
        assert not tab.says("copied")
        tab.key("Escape")
        # The frame's address follows the machine, but the Back button is still the outer page's.
        tab.press("psion-e").until("location.hash.startsWith('#review=A')")
        assert tab.evaluate("() => [location.href, history.length]") == [link, entries]


def test_a_double_click_throws_once_on_a_slow_processor(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee").start(), GOOD_HANDS * 9)
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    x, y = map(int, yahtzee().place_of("Enter").removeprefix("click:").split(","))
    x, y = tab.place_of(layout.LCD.x + x, layout.LCD.y + y)

    def click(made_at):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": made_at}
            session.send("Input.dispatchMouseEvent", event)

    def enter(made_at):
        for kind in ("rawKeyDown", "keyUp"):
            event = {"type": kind, "key": "Enter", "code": "Enter", "timestamp": made_at}
            session.send("Input.dispatchKeyEvent", event)

    def rolls_after(press, milliseconds, delay=0.0):
        """Presses twice. The page hears of the second press late by the delay, as it does when it is busy."""
        tab.pause()
        press(first := time.time())
        second = first + milliseconds / 1000
        time.sleep(max(second + delay - time.time(), 0))
        press(second)
        return tab.saved_game()["rolls"]

    cases = [(click, 180), (click, 320), (click, 498), (click, 250, 0.8), (enter, 400), (enter, 180, 0.8)]
    for box, case in zip("abcdef", cases, strict=True):
        assert rolls_after(*case) == 2, case[1:]
        tab.press(f"{box} y")
    assert rolls_after(click, 2500) == 3
