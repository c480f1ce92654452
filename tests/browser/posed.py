"""The page with no runtime behind it, posed as the cart would have it for a machine that runs here."""

import base64
import io
import json

from psion_port.hosts.page.window import state_of
from tests.browser.chromium import ChromiumTab
from tests.pictures import case_picture

# The runtime never comes, so a real WebGL would only cost time.
_NO_RUNTIME = """
window.fetch = () => new Promise(() => {});
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (kind) {
  return kind === "webgl" ? { getExtension() {} } : getContext.call(this, kind);
};"""
_SHOW = """(state) => {
  setState("running");
  psionPage.show(state);
  events = [];
}"""
_PAINT = """async (picture) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const canvas = Object.assign(byId("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").drawImage(image, 0, 0);
  takePicture();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class PosedTab(ChromiumTab):
    def __init__(self, context, page):
        context.add_init_script(_NO_RUNTIME)
        super().__init__(context, page.as_uri())

    def pose(self, rig, case=False):
        shell = rig.shell
        shell.case_shown, shell.touch = case, self.evaluate("() => touchScreen.matches")
        self.evaluate(_SHOW, json.dumps(state_of(shell) | {"sentences": shell.take_events()}))
        shell.redraw()
        case_picture(rig).save(png := io.BytesIO(), "png", compress_level=1)
        self.evaluate(_PAINT, base64.b64encode(png.getvalue()).decode())
        return self

    def sent(self, kind):
        """The events of that kind that the cart would have been given since the last call."""
        events = json.loads(self.evaluate("() => psionPage.takeEvents()") or "[]")
        return [details for name, *details in events if name == kind]
