"""The built page in Chromium, with every request answered from folders on this machine."""

import io
import json
import re

from PIL import Image

from psion_port.hosts.case import layout
from tests import needs

_CDN = re.compile(r"https://cdn\.jsdelivr\.net/(?:gh/kitao/pyxel@[\d.]+/(.*)|pyodide/v[\d.]+/full/(.*))")
_NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
_FIND_WINDOW = """
import gc, json
from psion_port.hosts.headless import script
from psion_port.hosts.page.window import PageWindow
window = next(each for each in gc.get_objects() if isinstance(each, PageWindow))
"""
HOST_KEYS = {"enter": "Enter", "esc": "Escape", "tab": "Tab", "space": "Space", "delete": "Backspace"}
HOST_KEYS |= {"menu": "F9", "help": "F10", "system": "F2", "diamond": "F4", "f1": "F1", "right": "ArrowRight"}


def launch(playwright):
    return playwright.chromium.launch(
        executable_path=needs.program("chromium", "chromium-browser", "google-chrome"),
        args=["--use-angle=swiftshader", "--enable-unsafe-swiftshader", _NO_NETWORK],
    )


def serve_runtime(context, runtime, missing="nothing"):
    """Answers the CDN's addresses from Pyxel's tree and Pyodide's package, and refuses all others."""
    pyodide = needs.folder(needs.PYODIDE)

    def answer(route):
        match = _CDN.fullmatch(route.request.url)
        path = match and (runtime / match[1] if match[1] else pyodide / match[2])
        if path and path.is_file() and missing not in path.name:
            route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    context.route(re.compile("^https:"), answer)


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.set_default_timeout(90_000)
        self.page.goto(url, wait_until="domcontentloaded")

    def wait_for(self, state):
        self.page.wait_for_selector(f"body[data-state={state}]", state="attached")
        return self

    def start(self, touch=False):
        self.wait_for("ready")
        if touch:
            self.page.touchscreen.tap(100, 100)
        else:
            self.page.keyboard.press("Enter")
        self.wait_for("running").python(_FIND_WINDOW)
        return self

    def reload(self):
        self.page.reload()
        return self.start()

    def python(self, code):
        return self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code)

    def load_dice(self, faces="", seed=1):
        self.python(f"window.machine.cup.__init__({seed}, map(int, {faces.replace(' ', '')!r}))")
        return self

    def settle(self):
        """Waits until the cart has taken every event and its dice are still."""
        still = "not getattr(window.shell.app, 'tumble', None)"
        self.page.wait_for_function(
            "code => !events.length && pyxelContext.pyodide.runPython(code)", arg=still
        )
        return self

    @property
    def report(self):
        return json.loads(self.settle().python("json.dumps(script.report(window.shell))"))

    def says(self, words):
        return any(words in text for text in self.report["text"])

    def press(self, keys):
        for key in keys.split():
            name = key.removeprefix("psion-")
            self.page.keyboard.press("Alt+" * (name != key) + HOST_KEYS.get(name, name))
        return self

    def touch_at(self, x, y):
        canvas = self.page.locator("#canvas").bounding_box()
        scale = canvas["width"] / layout.CASE.width
        self.page.touchscreen.tap(canvas["x"] + x * scale, canvas["y"] + y * scale)
        return self

    def touch(self, names):
        for name in names.split():
            self.touch_at(*next(cap for cap in layout.CAPS if cap.name == name).area.centre(0, 0)[:2])
        return self

    def stored(self, name):
        read = "name => [...atob(localStorage.getItem('psion-port:OPD/' + name))].map(c => c.charCodeAt(0))"
        return bytes(self.page.evaluate(read, name))

    def picture(self):
        """The machine as the screen shows it, in device pixels."""
        self.settle().page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        whole = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        view, ratio = self.page.locator("#view").bounding_box(), self.page.evaluate("devicePixelRatio")
        edges = view["x"], view["y"], view["x"] + view["width"], view["y"] + view["height"]
        return whole.crop([round(edge * ratio) for edge in edges])
