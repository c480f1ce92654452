"""The default page in Chromium. These need Pyxel's web build."""

from psion_port.apps.yahtzee import save
from psion_port.games.yahtzee.rules import BOX_NAMES
from psion_port.hosts.case import layout
from tests.browser.chromium import ChromiumTab, touch_screen
from tests.browser.whole_games import new_yahtzee
from tests.rig import ALL_BOXES, GOOD_HANDS
from tests.window.desk import eventually

COUNT_FRAMES = """
window.framesDrawn = 0;
for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const { drawArrays } = prototype;
  prototype.drawArrays = function (...details) {
    framesDrawn++;
    return drawArrays.apply(this, details);
  };
}"""
# Presses Enter, and counts the different pictures until the machine is still.
PICTURES_OF_A_THROW = """async () => {
  const seen = new Set();
  const enter = { key: "Enter", code: "Enter" };
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, enter));
  const pen = document.querySelector("#picture").getContext("2d");
  const { drawImage } = pen;
  pen.drawImage = (...details) => (drawImage.apply(pen, details), seen.add(details[0].toDataURL()));
  while (document.body.matches("[data-busy]")) await new Promise(requestAnimationFrame);
  pen.drawImage = drawImage;
  return seen.size;
}"""
BOSS_BUTTON = (layout.LCD.right - 10, layout.LCD.y + 10)


def test_both_games_can_be_finished_on_a_phone_s_pad_and_the_case_is_a_tap_away(open_tab):
    tab = open_tab(**touch_screen(393, 660, 2)).start()
    assert not tab.says("F9")
    tab.load_dice(GOOD_HANDS).tap("Yahtzee")
    while not tab.page.locator("[data-group=die] button").count():
        tab.tap(tab.text("[data-group=main] button"))
    tab.tap(*BOX_NAMES)
    tab.tap(tab.text("[data-group=main] button")).page.tap("#typing-key")
    tab.page.keyboard.insert_text("Zoë")
    assert tab.press("enter").says("Zoë")
    assert tab.shown_total() == 311

    tab.page.tap("#case")
    tab.settle().touch("system psion f enter enter enter enter 2 enter").load_dice("111111")
    tab.page.tap("#case")
    tab.pause().page.touchscreen.tap(*tab.place_of(*BOSS_BUTTON))
    for text in ("exot", "exit"):
        tab.settle().page.fill("#typing", text)
    assert tab.tap("Enter", "Roll", "Pass").saved_game("farkle")["winner"] == 0


def test_it_rests_until_a_key_or_the_machine_s_own_next_change(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee", before=COUNT_FRAMES).start()).pause()

    def frames_in_half_a_second():
        before = tab.evaluate("() => framesDrawn")
        tab.page.wait_for_timeout(500)
        return tab.evaluate("() => framesDrawn") - before

    assert eventually(lambda: frames_in_half_a_second() == 0)
    # From here nothing wakes it or moves its clock but itself.
    at_rest = tab.evaluate("() => framesDrawn")
    tab.key("Enter")
    assert tab.until("!document.body.matches('[data-busy]')").evaluate("() => framesDrawn") > at_rest + 2
    assert tab.saved_game()["rolls"] == 2

    def corner():
        picture = tab.screenshot("#view")
        scale = picture.width / layout.CASE.width
        area = layout.LCD.right - 120, layout.LCD.bottom - 30, layout.LCD.right - 70, layout.LCD.bottom
        return picture.crop([round(side * scale) for side in area]).tobytes()

    tab.press("a")
    clear = corner()
    tab.press("a")
    assert eventually(lambda: corner() != clear)
    assert eventually(lambda: corner() == clear)


def test_two_tabs_keep_each_others_scores(open_tab):
    first = open_tab("#yahtzee").start().press("enter enter")
    second = ChromiumTab(first.page.context, first.page.url).start().press("enter enter")
    for tab, name in ((first, "A"), (second, "B")):
        tab.page.bring_to_front()
        tab.load_dice(GOOD_HANDS).press(f"psion-n {ALL_BOXES} enter {name} enter enter")
    assert sorted(score.name for score in save.FORMAT.peek(first.drive()).scores) == ["A", "B"]


def test_alt_is_the_psion_key_and_never_sticks_and_command_never_acts(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee").start()).press("a psion-r psion-enter")
    tab.key("Meta+m")
    assert (tab.saved_game()["rolls"], tab.shown_total()) == (1, 3)
    press = "fields => window.dispatchEvent(new KeyboardEvent('keydown', fields))"
    tab.evaluate(press, {"key": "Dead", "code": "KeyN", "keyCode": 229, "altKey": True})
    assert tab.says("Abandon")
    tab.evaluate(press, {"key": "Alt", "code": "AltLeft"})
    tab.evaluate("() => window.dispatchEvent(new Event('blur'))")
    # With the Psion key stuck down, a click on the case's N would not answer the question.
    letter_n = next(cap for cap in layout.CAPS if cap.name == "n").area
    tab.pause().page.mouse.click(*tab.place_of(letter_n.x + 9, letter_n.y + 9))
    assert tab.press("b").shown_total() == 9
    assert "Twos" in tab.text("#sentences")


def test_the_address_follows_the_machine_through_reload_back_and_forward(open_tab):
    tab = open_tab("#nonsense").start().press("psion-x")
    assert tab.says("no window to close")

    def is_at(address, words):
        tab.until(f"location.hash === {address!r} && document.body.textContent.includes({words!r})")
        return tab.pause()

    is_at("", "").evaluate("() => { location.hash = 'Yahtzee'; }")
    is_at("#yahtzee", "Yahtzee 1.01").press("enter enter system down enter")
    is_at("#yahtzee-table", "").press("enter enter enter psion-k")
    assert "Show the case" in tab.reload().text("#case") and "Player 2" in tab.text("#sheets")
    is_at("#yahtzee-table", "").page.go_back()
    is_at("", "System screen").page.go_back()
    is_at("#yahtzee", "").press("enter")
    assert "You" in tab.text("#sheets")
    tab.page.go_forward()
    is_at("", "System screen").press("psion-d")
    assert tab.says("system.ini")


def test_a_finished_game_s_link_is_copied_and_opens_the_review(open_tab):
    tab = open_tab("#daily", permissions=["clipboard-read", "clipboard-write"]).start()
    tab.press("enter enter")
    for box in ALL_BOXES.split():
        tab.press(f"{box} y")
    copied = tab.press("psion-y").evaluate("() => navigator.clipboard.readText()")
    assert str(tab.shown_total()) in copied.splitlines()[0]
    tab.until("document.body.textContent.includes('Result and link copied')")

    tab.press("psion-h esc")
    tab.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        copied,
    )
    assert tab.says("Review")
    tab.goto(copied.split()[-1] + ").")
    assert tab.reload().says("Review")


def test_reduced_motion_keeps_the_dice_still(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee", reduced_motion="reduce").start())
    # The key goes down, and then comes up.
    assert tab.pause().evaluate(PICTURES_OF_A_THROW) <= 2
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.page.wait_for_timeout(200)
    assert tab.pause().evaluate(PICTURES_OF_A_THROW) > 2
