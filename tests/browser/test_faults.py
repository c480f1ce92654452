"""What may go wrong around the running page. These need Pyxel's web build."""

import base64
import contextlib
import io
import shutil

import pytest
import pyxel.cli

from psion_port.apps.yahtzee import save
from tests import needs
from tests.browser.chromium import ChromiumTab, serve_runtime
from tests.browser.whole_games import new_yahtzee
from tests.server import Server
from tests.window.desk import eventually

BLOCKED = """for (const store of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, store, { get() { throw new DOMException("", "SecurityError"); } });
}"""
REFUSE_SOUND = """
Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });
AudioContext.prototype.resume = () => Promise.reject(new Error((window.soundRefused = "not allowed")));"""
# Says what state the kept bytecode is in, and then damages it if asked to.
EDIT_BYTECODE = """async (damage) => {
  const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const database = await answer(indexedDB.open("psion-port-bytecode"));
  const store = database.transaction("bytecode", "readwrite").objectStore("bytecode");
  const kept = await answer(store.get("all"));
  const damaged = kept?.subarray(5000, 9000).every((byte) => byte === 7);
  if (damage) await answer(store.put(kept.fill(7, 5000, 9000), "all"));
  database.close();
  return kept && (damaged ? "damaged" : "sound");
}"""
# Imports a module from a zip that was written with one value in it, and now holds that or another.
IMPORT_FROM_ZIP = """
import importlib, pathlib, sys, zipfile
path = pathlib.Path("/changing.zip")
with zipfile.ZipFile(path, "w") as archive:
    archive.writestr("changing.py", "value = {written}")
path.write_bytes(path.read_bytes().replace(b"value = {written}", b"value = {held}"))
sys.path.append(str(path))
sys.modules.pop("changing", None)
importlib.invalidate_caches()
try:
    from changing import value
except ImportError as error:
    value = str(error)
value"""
COUNT_WRITES = """
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...details) {
  window.wrote = true;
  return put.apply(this, details);
};"""
FILL = """() => {
  window.setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture
def server(dist, tmp_path):
    shutil.copytree(dist / "psion-port-site", tmp_path / "site")
    # It would keep its own copy of each file.
    (tmp_path / "site" / "worker.js").unlink()
    with Server(tmp_path / "site") as server:
        yield server


@pytest.mark.parametrize(
    ("part", "fault"),
    [
        ("pyodide-asm-wasm", "cut short"),
        ("python-stdlib-zip", "half a file"),
        ("pyxel-wheel", "half a file"),
        ("pyodide-lock-json", "missing"),
    ],
)
def test_a_part_of_the_runtime_that_does_not_arrive_whole_is_explained(new_context, server, part, fault):
    file = next(server.folder.glob(f"runtime-*/{part}.bin"))
    if fault == "cut short":
        server.cut_short.add(file.name)
    elif fault == "half a file":
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    else:
        file.unlink()
    status = ChromiumTab(new_context(), server.address).wait_for("failed").text("#status")
    assert "could not be fetched from 127.0.0.1" in status


@pytest.mark.parametrize("part", ["pyodide.asm.wasm", "python_stdlib.zip", ".whl"])
def test_half_a_part_from_the_online_page_s_server_is_explained_too(new_context, built, part):
    pyxel, pyodide = needs.web_runtime()
    whole = (next(pyxel.glob("wasm/*.whl")) if part == ".whl" else pyodide / part).read_bytes()
    serve_runtime(context := new_context())
    half = {"body": whole[: len(whole) // 2], "headers": {"Access-Control-Allow-Origin": "*"}}
    context.route(f"**/*{part}", lambda route: route.fulfill(**half))
    status = ChromiumTab(context, built[1].as_uri()).wait_for("failed").text("#status")
    assert "could not be fetched from cdn.jsdelivr.net" in status


def test_a_browser_that_cannot_compile_a_sound_runtime_is_told_that_it_is_too_old(open_tab, dist):
    refuse = "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('unknown opcode'))"
    tab = open_tab((dist / "psion-port-offline.html").as_uri(), before=refuse)
    assert "too old" in tab.wait_for("failed").text("#status")


def test_only_an_error_in_the_cart_ends_the_game(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee", before=REFUSE_SOUND).start())
    tab.evaluate(
        """() => {
          setTimeout(() => { throw new Error("stray"); });
          Promise.reject(new Error("stray"));
        }"""
    )
    assert tab.press("a b").shown_total() == 9
    assert tab.evaluate("() => window.soundRefused")
    tab.python("from psion_port.machine.dice import DiceCup; DiceCup.throw = None")
    tab.pause().key("c")
    assert "stopped because of an error" in tab.wait_for("failed").text("#status")


def test_with_storage_blocked_it_says_so_and_plays_on(open_tab):
    tab = open_tab("#yahtzee", before=BLOCKED).start()
    assert tab.says("blocks storage")
    assert new_yahtzee(tab).press("a b").shown_total() == 9


def test_a_save_that_failed_is_tried_again_as_the_page_goes(open_tab):
    tab = new_yahtzee(open_tab("#yahtzee").start())
    tab.evaluate(FILL)
    assert tab.press("a").says("storage is full")
    stored = tab.evaluate(
        """() => {
          Storage.prototype.setItem = setItem;
          dispatchEvent(new Event("pagehide"));
          return localStorage.getItem("psion-port:OPD/yahtzee.ini");
        }"""
    )
    assert save.FORMAT.decode(base64.b64decode(stored)).play.game.total == 3


def test_kept_bytecode_spares_the_compiling_and_never_stops_a_start(open_tab):
    tab = open_tab(before=COUNT_WRITES).start().until("window.wrote")
    assert tab.evaluate(EDIT_BYTECODE, False) == "sound"
    assert tab.evaluate("() => Object.keys(localStorage)") == []
    # Anything that had to be compiled would be written.
    assert not tab.reload().press("right").evaluate("() => window.wrote")
    tab.evaluate(EDIT_BYTECODE, True)
    assert tab.reload().until("window.wrote").evaluate(EDIT_BYTECODE, False) == "sound"
    assert [tab.python(IMPORT_FROM_ZIP.format(written=value, held=value)) for value in (1, 2)] == [1, 2]
    assert "damaged" in tab.python(IMPORT_FROM_ZIP.format(written=3, held=4))
    assert tab.python(IMPORT_FROM_ZIP.format(written=3, held=3)) == 3


def test_in_another_site_s_frame_a_click_on_the_picture_brings_the_keys_back(new_context, server, tmp_path):
    (tmp_path / "outer").mkdir()
    frame = f'<iframe src="{server.address}#farkle" width="700" height="560"></iframe>'
    (tmp_path / "outer" / "index.html").write_text(f"<input>{frame}")
    with Server(tmp_path / "outer") as outer:
        tab = ChromiumTab(new_context(), outer.address)
        tab.frame = tab.page.wait_for_selector("iframe").content_frame()
        tab.start().page.click("input")
        assert not tab.press("system").says("System")
        tab.frame.click("#view", position={"x": 300, "y": 8})
        assert tab.press("system").says("System")


def test_the_cart_plays_and_saves_in_pyxel_s_own_page(open_tab, built, tmp_path):
    if not (needs.web_runtime()[0] / "docs" / "images").is_dir():
        pytest.skip("needs PYXEL_WEB_RUNTIME, with wasm/ and docs/images/")
    with contextlib.chdir(tmp_path), contextlib.redirect_stdout(io.StringIO()):
        pyxel.cli.create_html_from_pyxel_app(str(built[0]))
    tab = open_tab((tmp_path / "psion-port.html").as_uri(), viewport={"width": 540, "height": 404})
    tab.until("window.pyxelContext?.resolveInput").click("#canvas")
    tab.until("pyxelContext.initialized")

    def has_scored():
        # These keys lead to a score from any screen on the way, so it does not matter if some are missed.
        for key in ("Enter", "m"):
            tab.page.keyboard.press(key, delay=100)
        play = save.FORMAT.peek(tab.drive()).play
        return play and play.game.total

    assert eventually(has_scored, 60)
