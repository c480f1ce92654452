from tests.rig import ALL_BOXES, GOOD_HANDS

# Leaves room for a game's own file and for the log, but not for the margin that the log keeps.
_FILL = """() => {
  for (let size = 1 << 22, place = 0; size > 8; size >>= 1) {
    try { for (;;) localStorage.setItem(`other ${place++}`, ".".repeat(size)); } catch {}
  }
  localStorage.setItem("other 0", localStorage.getItem("other 0").slice(20000));
}"""


def test_a_full_store_refuses_the_log_and_keeps_the_game(open_tab):
    tab = open_tab("#yahtzee").start().press("enter enter psion-w psion-l esc")
    tab.load_dice(GOOD_HANDS).press("psion-n").evaluate(_FILL)
    tab.press(ALL_BOXES[:-1]).pause().key("m")
    tab.until("document.body.textContent.includes('storage is full')")
    assert tab.saved_game()["total"] == 311
    assert tab.evaluate("() => localStorage.getItem('psion-port:OPD/yahtzee.log')") is None
    tab.evaluate("() => localStorage.removeItem('other 0')")
    tab.press("enter enter enter").until("localStorage.getItem('psion-port:OPD/yahtzee.log')")
