"""The page's figures, in Chromium."""

import contextlib
import io
import json
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
import pyxel.cli
from playwright.sync_api import sync_playwright

from psion_port.cli.packager.build import build
from tests import needs
from tests.bench.desktop import compare
from tests.browser.chromium import ChromiumTab, launch, serve_runtime

LOADS, GAMES, IDLE_SECONDS = 5, 3, 5
# A quick player, who is never taken to have pressed twice.
KEY_MILLISECONDS = 400
EMPTY_APP = (
    "import pyxel\npyxel.init(540, 404, fps=60, capture_sec=0)\npyxel.run(lambda: None, lambda: None)\n"
)
# Starts either page as soon as it waits for the player, and notes when it first draws.
STOPWATCH = """
const starter = setInterval(() => {
  document.querySelector("#cover")?.click();
  window.pyxelContext?.resolveInput?.();
}, 5);
for (const {prototype} of [WebGLRenderingContext, WebGL2RenderingContext]) {
  const draw = prototype.drawArrays;
  prototype.drawArrays = function (...call) {
    window.firstFrame ??= performance.now();
    clearInterval(starter);
    return draw.apply(this, call);
  };
}
"""
FIND_WINDOW = """
import gc
from psion_port.hosts.page.window import PageWindow
window = next(each for each in gc.get_objects() if type(each) is PageWindow)
"""
TIME_FRAMES = f"""{FIND_WINDOW}
import time
frames, read_input, present = [], window.read_input, window.present
window.read_input = lambda: (frames.append(-time.perf_counter()), read_input())
window.present = lambda changed: (present(changed), frames.append(frames.pop() + time.perf_counter()))
"""
FRAME_EVENTS = ("TimerFire", "FireAnimationFrame")
LONGEST_FRAME = "longest = 1000 * max(frames); frames.clear(); longest"
# From a key that finds the page at rest to the end of the first frame with a new picture.
TIME_WAKING = """() => new Promise((done) => {
  const pen = document.querySelector("#picture").getContext("2d"), { drawImage } = pen;
  const framesDrawn = () => pyxelContext.pyodide.runPython("__import__('pyxel').frame_count");
  const before = framesDrawn(), pressed = performance.now();
  pen.drawImage = (...details) => {
    const milliseconds = performance.now() - pressed;
    pen.drawImage = drawImage;
    pen.drawImage(...details);
    done([framesDrawn() - before, milliseconds]);
  };
  const one = { key: "1", code: "Digit1" };
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, one));
})"""
WRITE_FILES = """(files) => {
  const { FS } = pyxelContext.pyodide;
  for (const [path, text] of Object.entries(files)) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, text);
  }
}"""
YAHTZEE_TURNS = " ".join(f"1 enter {box} y" for box in "abcdefghijklm")
STAGES = {
    "opening Yahtzee": "enter",
    "a coached Yahtzee game": f"enter enter diamond {YAHTZEE_TURNS} enter enter esc psion-v",
    "its review and drills": "psion-e right down end esc esc esc psion-w psion-l y d 1 m enter m esc p esc",
    "opening Farkle": "system psion-f",
    "a coached Farkle game": "enter " * 5 + "diamond " + "enter enter p " * 15,
}


def empty_export(folder):
    with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()):
        Path("empty").mkdir()
        Path("empty/main.py").write_text(EMPTY_APP)
        pyxel.cli.package_pyxel_app("empty", "empty/main.py")
        pyxel.cli.create_html_from_pyxel_app("empty.pyxapp")
    return folder / "empty.html"


@contextlib.contextmanager
def tab_for(browser, address, before=""):
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        serve_runtime(context)
        context.add_init_script(before)
        yield ChromiumTab(context, address)


def first_frame(tab):
    return tab.page.wait_for_function("window.firstFrame", polling=200).json_value()


def load_times(browser, address):
    """Times the load in a new profile, and then again in the same one."""
    with tab_for(browser, address, STOPWATCH) as tab:
        first = first_frame(tab)
        # Our page stores its bytecode meanwhile.
        tab.page.wait_for_timeout(2000)
        tab.goto("about:blank")
        tab.goto(address)
        return first, first_frame(tab)


def processor_seconds():
    """Returns the processor time of all the browser's processes."""
    browser = (process for process in psutil.Process().children(recursive=True) if "chrom" in process.name())
    return sum(sum(process.cpu_times()[:2]) for process in browser)


def idle_use(browser, address):
    with tab_for(browser, address, STOPWATCH) as tab:
        first_frame(tab)
        time.sleep(2)
        before = processor_seconds()
        time.sleep(IDLE_SECONDS)
        return 100 * (processor_seconds() - before) / IDLE_SECONDS


def waking(tab):
    tab.press("enter enter")
    samples = []
    for _ in range(15):
        tab.pause().page.wait_for_timeout(300)
        samples.append(tab.evaluate(TIME_WAKING))
    frames, times = zip(*samples, strict=True)
    print(f"Key at rest to changed pixels: frame {max(frames)} at worst, median {median(times):.1f} ms")


def play(tab, keys):
    """Plays in real time, so that every frame of every tumble is run."""
    for key in keys.split():
        tab.type(key)
        tab.page.wait_for_timeout(KEY_MILLISECONDS)
    return tab


def longest_frame(browser, tab, keys):
    """Measures by the clock, and by the page thread's processor time, which leaves out waits for a core."""
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    by_the_clock = play(tab, keys).python(LONGEST_FRAME)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    return by_the_clock, max(event.get("tdur", 0) for event in events if event["name"] in FRAME_EVENTS) / 1000


def longest_frames(browser, address):
    pages = []
    for _ in range(GAMES):
        with tab_for(browser, address) as tab:
            tab.start().load_dice().python(TIME_FRAMES)
            pages.append([longest_frame(browser, tab, keys) for keys in STAGES.values()])
    for stage, *samples in zip(STAGES, *pages, strict=True):
        clock, processor = (
            " ".join(f"{each:.0f}" for each in sorted(times)) for times in zip(*samples, strict=True)
        )
        print(
            f"Longest frame of each page, {stage}: {clock} ms, or {processor} ms of processor time",
            flush=True,
        )


def redraws(tab):
    # The page imports only those of the tests' helpers that the scenes need.
    helpers = (path for path in (needs.ROOT / "tests").rglob("*.py") if not path.name.startswith("test_"))
    files = {f"/tmp/bench/{path.relative_to(needs.ROOT)}": path.read_text() for path in helpers}
    tab.evaluate(WRITE_FILES, files)
    tab.python(FIND_WINDOW)
    tab.python("import sys; sys.path.append('/tmp/bench'); from tests.bench import inside")
    again, anew = tab.python("'|'.join(inside.slowest_redraws(window))").split("|")
    print(f"Slowest redraw in the browser: {again}\nSlowest redraw in the browser, text set anew: {anew}")
    print(tab.python("from tests.bench import coach; coach.endgames()"))


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = launch(playwright)
        print(f"Chromium {browser.version}")
        empty, ours = empty_export(Path(folder)).as_uri(), build(Path(folder))[1].as_uri()
        yahtzee = f"{ours}#yahtzee"
        samples = [(*load_times(browser, empty), *load_times(browser, yahtzee)) for _ in range(LOADS)]
        empty_first, empty_second, first, second = map(median, zip(*samples, strict=True))
        compare("First page load to Yahtzee", empty_first, first, "ms")
        compare("Second page load to Yahtzee", empty_second, second, "ms")
        empty_use = idle_use(browser, empty)
        for name in ("system", "yahtzee", "farkle"):
            compare(
                f"Page's processor use while idle, {name}",
                empty_use,
                idle_use(browser, f"{ours}#{name}"),
                "%",
            )
        longest_frames(browser, ours)
        with tab_for(browser, yahtzee) as tab:
            waking(tab.start())
            redraws(tab)
