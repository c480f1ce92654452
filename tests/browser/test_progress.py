"""The progress bar of each of the three pages. These need Pyxel's web build."""

import re
import shutil
import threading

import pytest

from tests import needs
from tests.browser.chromium import ChromiumTab
from tests.server import Server

CDN_FOLDER = re.compile(r'https://cdn\.jsdelivr\.net/[^"]*/')
BAR = "document.querySelector('#progress')"
RECORD_BAR = """
window.shown = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.id === "progress") shown.push(target.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""


@pytest.fixture
def server(dist, built, tmp_path):
    """Hosts all three pages, and the runtime in place of the online page's own server."""
    host = shutil.copytree(dist, tmp_path / "host")
    pyxel, pyodide = needs.web_runtime()
    shutil.copytree(pyodide, host / "cdn")
    shutil.copy(next(pyxel.glob("wasm/*.whl")), host / "cdn")
    with Server(host) as server:
        for source, target in ((built[1], host), (pyxel / "wasm" / "pyxel.js", host / "cdn")):
            text = CDN_FOLDER.sub(f"{server.address}cdn/", source.read_text("utf-8"))
            (target / source.name).write_text(text, "utf-8")
        yield server


@pytest.mark.parametrize(
    ("page", "held_up", "share_to_come"),
    [
        # Half of this file is so much of all that the page loads.
        ("psion-port.html", "pyodide.asm.wasm", 0.28),
        ("psion-port-site/", "pyodide-asm-wasm.bin", 0.22),
        ("psion-port-offline.html", "psion-port-offline.html", 0.5),
    ],
)
def test_the_bar_follows_the_bytes_and_then_the_start(new_context, server, page, held_up, share_to_come):
    server.held_up[held_up] = rest = threading.Event()
    context = new_context()
    context.add_init_script(RECORD_BAR)
    tab = ChromiumTab(context, "about:blank")
    tab.page.goto(server.address + page, wait_until="commit")
    try:
        # The bytes are the first 60% of the bar.
        wanted = 0.6 * (1 - share_to_come)
        tab.until(f"{BAR}?.value > {wanted - 0.02}").page.wait_for_timeout(300)
        assert tab.evaluate(f"() => {BAR}.value") == pytest.approx(wanted, abs=0.02)
        assert tab.page.get_by_role("progressbar").is_visible()
        assert tab.text("#status") == "Loading…"
    finally:
        rest.set()
    shown = tab.wait_for("ready").evaluate("() => shown")
    assert shown == sorted(shown)
    assert len({value for value in shown if value > 0.6}) > 10
    assert 0.95 < shown[-1] < 1
    assert not tab.page.get_by_role("progressbar").is_visible()
