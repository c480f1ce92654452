"""Chromium through Playwright, with the CDN's addresses answered from folders on this machine."""

import io
import re

from PIL import Image

from psion_port.hosts.case import layout
from tests import needs
from tests.browser.tab import Tab

_CDN = re.compile(r"https://cdn\.jsdelivr\.net/(?:gh/kitao/pyxel@[\d.]+/(.*)|pyodide/v[\d.]+/full/(.*))")
_NO_NETWORK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def touch_screen(width, height, density=1):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": density, "has_touch": True, "is_mobile": True}


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=needs.program("chromium", "chromium-browser", "google-chrome"),
        args=["--use-angle=swiftshader", "--enable-unsafe-swiftshader", _NO_NETWORK, *flags],
    )


def serve_runtime(context):
    """Answers the CDN's addresses from Pyxel's tree and Pyodide's package, and refuses all others."""
    pyxel, pyodide = needs.web_runtime()

    def answer(route):
        match = _CDN.fullmatch(route.request.url)
        path = match and (pyxel / match[1] if match[1] else pyodide / match[2])
        if path and path.is_file():
            route.fulfill(path=path, headers={"Access-Control-Allow-Origin": "*"})
        else:
            route.abort()

    context.route(re.compile("^https:"), answer)


class ChromiumTab(Tab):
    def __init__(self, context, address):
        # The frame that holds the game.
        self.frame = self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.goto(address)

    def goto(self, address):
        self.page.goto(address, wait_until="domcontentloaded")

    def refresh(self):
        self.page.reload(wait_until="domcontentloaded")

    def evaluate(self, function, argument=None):
        return self.frame.evaluate(function, argument)

    def key(self, name, alt=False):
        self.page.keyboard.press("Alt+" * alt + name)

    def click(self, selector):
        self.frame.click(selector)

    def png(self):
        return self.page.screenshot()

    def tap(self, *labels):
        """Touches buttons of the pad."""
        for label in labels:
            self.pause().page.tap(f'[data-label="{label}"]')
        return self.settle()

    def place_of(self, x, y):
        """Returns where a pixel of the case is in the window."""
        view = self.frame.locator("#view").bounding_box()
        part = layout.LCD if "Show" in self.text("#case") else layout.CASE
        scale = view["width"] / part.width
        return view["x"] + (x + 0.5 - part.x) * scale, view["y"] + (y + 0.5 - part.y) * scale

    def touch(self, names):
        """Touches keys of the case."""
        for name in names.split():
            middle = next(cap for cap in layout.CAPS if cap.name == name).area.centre(0, 0)
            self.pause().page.touchscreen.tap(*self.place_of(middle.x, middle.y))
        return self.settle()

    def screenshot(self, selector):
        return Image.open(io.BytesIO(self.page.locator(selector).screenshot())).convert("RGB")
