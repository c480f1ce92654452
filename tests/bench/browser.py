"""The page's figures, in Chromium."""

import contextlib
import io
import tempfile
from pathlib import Path
from statistics import median

import pyxel.cli
from playwright.sync_api import sync_playwright

from psion_port.cli.packager import build
from tests import needs
from tests.bench.desktop import compare
from tests.browser.tab import Tab, launch, serve_runtime

EMPTY_APP = (
    "import pyxel\npyxel.init(540, 404, fps=60, capture_sec=0)\npyxel.run(lambda: None, lambda: None)\n"
)
# Starts either page as soon as it waits for the player, and notes when it first draws.
STOPWATCH = """
const starter = setInterval(() => window.pyxelContext?.resolveInput?.(), 5);
for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = prototype.drawArrays;
  prototype.drawArrays = function (...call) {
    window.firstFrame ??= performance.now();
    clearInterval(starter);
    return draw.apply(this, call);
  };
}
"""
TIME_FRAMES = """
import time
frames, read_input, present = [], window.read_input, window.present
window.read_input = lambda: (frames.append(-time.perf_counter()), read_input())
window.present = lambda changed: (present(changed), frames.append(frames.pop() + time.perf_counter()))
"""
LONGEST_FRAME = "longest = 1000 * max(frames); frames.clear(); longest"
YAHTZEE_TURNS = " ".join(f"1 enter {box} y" for box in "abcdefghijklm")
STAGES = {
    "opening Yahtzee": "enter",
    "a coached Yahtzee game": f"enter enter diamond {YAHTZEE_TURNS} enter enter esc psion-v",
    "opening Farkle": "system psion-f",
    "a coached Farkle game": "enter " * 5 + "diamond " + "enter enter p " * 30,
}


def empty_export(folder):
    with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
        Path("empty").mkdir()
        Path("empty/main.py").write_text(EMPTY_APP)
        pyxel.cli.package_pyxel_app("empty", "empty/main.py")
        pyxel.cli.create_html_from_pyxel_app("empty.pyxapp")
    return folder / "empty.html"


@contextlib.contextmanager
def tab_for(browser, url, before=""):
    with browser.new_context(viewport={"width": 540, "height": 500}) as context:
        serve_runtime(context, needs.web_runtime())
        context.add_init_script(before)
        yield Tab(context, url)


def load_time(browser, url):
    with tab_for(browser, url, STOPWATCH) as tab:
        return tab.page.wait_for_function("window.firstFrame", polling=200).json_value()


def play(tab, keys):
    for key in keys.split():
        tab.press(key).page.wait_for_timeout(120)
    return tab.settle().python(LONGEST_FRAME)


def longest_frames(browser, url):
    with tab_for(browser, url) as tab:
        tab.start().load_dice().python(TIME_FRAMES)
        return [play(tab, keys) for keys in STAGES.values()]


def redraws(tab):
    for name in ("__init__.py", "rig.py", "scenes.py", "bench/inside.py"):
        path, text = f"/tmp/bench/tests/{name}", (needs.ROOT / "tests" / name).read_text()
        tab.python(f"import os; os.makedirs(os.path.dirname({path!r}), exist_ok=True)")
        tab.page.evaluate("([path, text]) => pyxelContext.pyodide.FS.writeFile(path, text)", [path, text])
    tab.python("import sys; sys.path.append('/tmp/bench'); from tests.bench import inside")
    again, anew = tab.python("'|'.join(inside.slowest_redraws(window))").split("|")
    print(f"Slowest redraw in the browser: {again}\nSlowest redraw in the browser, text set anew: {anew}")


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        empty, ours = empty_export(Path(folder)).as_uri(), build(Path(folder))[1].as_uri()
        samples = [[load_time(browser, url) for url in (empty, ours, f"{ours}#yahtzee")] for _ in range(11)]
        empty_time, *times = map(median, zip(*samples, strict=True))
        for name, time in zip(("System", "Yahtzee"), times, strict=True):
            compare(f"Page load to first frame, {name}", empty_time, time, "ms")
        for stage, *times in zip(STAGES, *(longest_frames(browser, ours) for _ in range(5)), strict=True):
            print(f"Longest frame, {stage}: median {median(times):.1f} ms, worst {max(times):.1f} ms")
        with tab_for(browser, ours) as tab:
            redraws(tab.start())
