"""A player at the built page, in any browser."""

import json
from abc import ABC, abstractmethod

from tests.window.desk import eventually

_REACH_IN = """() => {
  const { pyodide } = pyxelContext;
  pyodide.globals.set("window", cart);
  pyodide.runPython(`
import json
from psion_port.hosts.headless import script
from psion_port.machine.dice import DiceCup
shell, machine = window.shell, window.machine`);
}"""
# The machine's clock is put forward, so that no test waits for dice or COMPUTER.
_SETTLE = """async () => {
  const frame = () => new Promise((done) => setTimeout(done, 5));
  while (events.length && isRunning()) await frame();
  while (isRunning() && pyxelContext.pyodide.runPython("machine.clock.now += shell.busy; shell.busy")) {
    wake();
    await frame();
  }
}"""
_HOST_KEYS = {"enter": "Enter", "esc": "Escape", "tab": "Tab", "space": "Space", "delete": "Backspace"}
_HOST_KEYS |= {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "end": "End"}
_HOST_KEYS |= {way: f"Arrow{way.capitalize()}" for way in ("up", "down", "left", "right")}


class Tab(ABC):
    @abstractmethod
    def goto(self, address): ...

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
        self.wait_for("running").evaluate(_REACH_IN)
        return self.settle()

    def reload(self):
        address = self.evaluate("() => location.href")
        self.goto("about:blank")
        self.goto(address)
        return self.start()

    def python(self, code):
        return self.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def load_dice(self, faces="", seed=1):
        self.python(f"machine.cup = DiceCup({seed}, map(int, {faces.replace(' ', '')!r}))")
        return self

    def settle(self):
        """Waits until the cart has taken every event, and its dice and COMPUTER are still."""
        self.evaluate(_SETTLE)
        return self

    def pause(self):
        """For long enough that the next press is not the second half of a double one."""
        self.settle().python("machine.clock.now += 1")
        return self

    def type(self, key):
        """As `script` writes it."""
        name = key.removeprefix("psion-")
        self.key(_HOST_KEYS.get(name, name), alt=name != key)

    def press(self, keys):
        for key in keys.split():
            self.pause().type(key)
        return self.settle()

    @property
    def report(self):
        return json.loads(self.settle().python("json.dumps(script.report(shell))"))

    def says(self, words):
        return words in " ".join(self.report["text"])

    def stored(self, name):
        read = "name => [...atob(localStorage.getItem('psion-port:OPD/' + name))].map(c => c.charCodeAt(0))"
        return bytes(self.evaluate(read, name))
