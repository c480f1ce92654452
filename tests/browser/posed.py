"""The page with a stand-in for its runtime, posed as the cart would have it for a machine that runs here."""

import base64
import io
import json
import re

from psion_port.hosts.page.window import state_of
from tests.browser.chromium import ChromiumTab
from tests.pictures import case_picture
from tests.window.desk import eventually

# Pyxel never draws, so a real WebGL would only cost time.
_NO_WEBGL = """
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "webgl" ? { getExtension() {} } : getContext.call(this, kind);
};"""
# The Pyodide here runs nothing, and leaves the test what the page offers to the cart.
_STAND_INS = {
    "pyxel.js": """
      const PYODIDE_URL = "https://cdn.jsdelivr.net/pyodide/v0.0.0/full/pyodide.js";
      const PYXEL_WHEEL_PATH = "pyxel.whl";""",
    "pyodide.js": """
      const nothing = () => {};
      window.loadPyodide = async () => ({
        registerJsModule: (name, module) => { window.cartsPage = module; },
        pyimport: () => ({ take_step: () => 0 }),
        loadPackage: nothing, runPython: nothing, setStderr: nothing,
        FS: { writeFile: nothing },
        canvas: { setCanvas2D: nothing },
        _api: {},
        _module: { pauseMainLoop: nothing, resumeMainLoop: nothing },
      });""",
}
_SHOW = """async ([state, picture]) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.querySelector("#canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  document.querySelector("#cover").click();
  cartsPage.attachSaves({ about: () => JSON.stringify({ note: "" }) });
  cartsPage.takeEvents();
  cartsPage.show(state);
  cartsPage.endFrame(true, false, false, 0);
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def _stand_in(route):
    text = _STAND_INS.get(route.request.url.rpartition("/")[2], "")
    route.fulfill(body=text, headers={"Access-Control-Allow-Origin": "*"})


class PosedTab(ChromiumTab):
    def __init__(self, context, page):
        context.add_init_script(_NO_WEBGL)
        context.route(re.compile("^https:"), _stand_in)
        super().__init__(context, page.as_uri())

    def pose(self, rig, case=False):
        self.until("document.body.matches('[data-state=ready], [data-state=running]')")
        shell = rig.shell
        shell.case_shown, shell.touch = case, self.evaluate("() => matchMedia('(pointer: coarse)').matches")
        shell.redraw()
        state = json.dumps(state_of(shell) | {"sentences": shell.take_events()})
        case_picture(rig).save(png := io.BytesIO(), "png", compress_level=1)
        self.evaluate(_SHOW, [state, base64.b64encode(png.getvalue()).decode()])
        return self

    def sent(self, kind):
        """Returns the details of each event of that kind that the cart would have had since the last call."""
        events = json.loads(self.evaluate("() => cartsPage.takeEvents()") or "[]")
        return [details for name, *details in events if name == kind]

    def next_sent(self, kind):
        return eventually(lambda: self.sent(kind))
