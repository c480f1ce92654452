"""A player at the built page, in any browser.

It knows what a player or a host page can: the document, the address, the storage and the browser's clock.
"""

import base64
from abc import ABC, abstractmethod

from psion_port.machine.drive import MemoryDrive
from tests.rig import Rig
from tests.window.desk import eventually

# The browser's clock can then be put forward, so that no test waits for dice or COMPUTER.
_TAKE_THE_CLOCK = """() => {
  const now = performance.now.bind(performance);
  const { get: stampOf } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let skipped = 0;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stampOf.call(this) + skipped; } });
  window.skipTime = (milliseconds) => { skipped += milliseconds; };
}"""
# The release of a key that was never down wakes the page, and does nothing else.
_SETTLE = """async () => {
  const busy = () => document.body.matches("[data-state=running][data-busy]");
  for (let turn = 0; busy(); turn++) {
    if (turn > 2) {
      skipTime(1000);
      dispatchEvent(new KeyboardEvent("keyup"));
    }
    await new Promise((done) => setTimeout(done, 10));
  }
}"""
_PAUSE = """() => {
  skipTime(1000);
  document.querySelector("[aria-live]").replaceChildren();
}"""
_LOAD_DICE = """
from psion_port.machine.dice import DiceCup
if not hasattr(DiceCup, "fair_throw"):
    DiceCup.fair_throw = DiceCup.throw
DiceCup.throw = staticmethod(DiceCup({seed}, map(int, {faces!r})).fair_throw)
"""
_FILES = "psion-port:OPD/"
_HOST_KEYS = {"enter": "Enter", "esc": "Escape", "tab": "Tab", "space": "Space", "delete": "Backspace"}
_HOST_KEYS |= {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "end": "End"}
_HOST_KEYS |= {way: f"Arrow{way.capitalize()}" for way in ("up", "down", "left", "right")}


class Tab(ABC):
    @abstractmethod
    def goto(self, address): ...

    @abstractmethod
    def refresh(self): ...

    @abstractmethod
    def evaluate(self, function, argument=None): ...

    @abstractmethod
    def key(self, name, alt=False):
        """Presses the key with this name in the DOM."""

    @abstractmethod
    def click(self, selector): ...

    @abstractmethod
    def png(self): ...

    def text(self, selector):
        return self.evaluate("selector => document.querySelector(selector).textContent", selector)

    def until(self, condition):
        assert eventually(lambda: self.evaluate(f"async () => Boolean({condition})"), 60), condition
        return self

    def wait_for(self, state):
        self.until(f"['{state}', 'failed'].includes(document.body?.dataset.state)")
        assert self.evaluate("() => document.body.dataset.state") == state, self.text("#status")
        return self

    def start(self):
        self.wait_for("ready").click("#cover")
        self.wait_for("running").evaluate(_TAKE_THE_CLOCK)
        return self.settle()

    def reload(self):
        # A detour through another page would now and then cost WebKit its offline copy: see docs/testing.md.
        self.refresh()
        return self.start()

    def python(self, code):
        """Runs code as at the browser's console. Tests use it to set a case up, never to look."""
        return self.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def load_dice(self, faces="", seed=1):
        self.python(_LOAD_DICE.format(seed=seed, faces=faces.replace(" ", "")))
        return self

    def settle(self):
        """Waits until the cart has taken every event, and its dice and COMPUTER are still."""
        self.evaluate(_SETTLE)
        return self

    def pause(self):
        """Lets enough time pass that the next press is not the second half of a double one."""
        self.settle().evaluate(_PAUSE)
        return self

    def type(self, key):
        """Presses a key, given as `script` writes it."""
        name = key.removeprefix("psion-")
        self.key(_HOST_KEYS.get(name, name), alt=name != key)

    def press(self, keys):
        for key in keys.split():
            self.pause().type(key)
        return self.settle()

    def says(self, words):
        """Says whether a screen reader has heard those words since the last press."""
        return words in self.settle().text("[aria-live]")

    def drive(self):
        """Returns a copy of the files in the browser's storage."""
        drive = MemoryDrive()
        for key, text in self.settle().evaluate("() => Object.entries(localStorage)"):
            if key.startswith(_FILES):
                drive.write(key.removeprefix(_FILES), base64.b64decode(text))
        return drive

    def store(self, drive):
        """Puts a drive's files in the browser's storage."""
        files = {_FILES + name: base64.b64encode(data).decode() for name, data in drive.files.items()}
        self.evaluate("files => void Object.assign(localStorage, files)", files)
        return self

    def saved_game(self, program="yahtzee", entry=""):
        """Returns the game in the browser's storage, as `script` reports it."""
        return Rig(program, drive=self.drive(), entry=entry).game

    def shown_total(self):
        """Returns the solo player's total, from the table that a screen reader finds."""
        return int(self.settle().text("#sheets table:last-child tbody tr:last-child td"))
