"""The site and the offline page, in all three engines. These need Pyxel's web build."""

import gzip
import io
import os
import re
import shutil
import time
from contextlib import ExitStack

import pytest
from PIL import Image

from psion_port.hosts.shared import shades
from tests.browser import webdriver
from tests.browser.chromium import ChromiumTab
from tests.browser.whole_games import new_yahtzee, play_farkle, play_yahtzee
from tests.server import Server
from tests.window.desk import Desk

INSTALLED = "navigator.serviceWorker.controller"
# Has the browser look for a new worker, and returns the state in which that one ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
  return worker?.state;
}"""
PATH = "any/path/"


@pytest.fixture
def server(dist, tmp_path):
    shutil.copytree(dist / "psion-port-site", tmp_path / "host" / PATH)
    with Server(tmp_path / "host") as server:
        server.refused_extensions = (".whl", ".webmanifest", ".wasm", ".zip")
        yield server


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request, dist, tmp_path):
    if request.param == "chromium":
        yield ChromiumTab(request.getfixturevalue("new_context")(), "about:blank")
        return
    (tmp_path / "home").mkdir(exist_ok=True)
    with ExitStack() as stack:
        desk = stack.enter_context(Desk())
        driver = stack.enter_context(getattr(webdriver, request.param)(desk.environment))
        yield webdriver.WebDriverTab(driver, "about:blank")


def test_whole_games_on_the_site_with_its_server_stopped_and_in_the_offline_page(tab, server, dist):
    tab.goto(f"{server.address}{PATH}#yahtzee")
    tab.wait_for("ready").until(INSTALLED)
    server.stop()
    play_yahtzee(tab.reload())
    colours = Image.open(io.BytesIO(tab.png())).convert("RGB").getcolors(1 << 24)
    assert tuple(shades.ORIGINAL[0].to_bytes(3)) in [colour for count, colour in colours if count > 20_000]

    tab.goto(f"{(dist / 'psion-port-offline.html').as_uri()}#farkle")
    play_farkle(tab.start())


def test_the_offline_page_is_small_and_makes_no_request(new_context, dist):
    page, context, asked = dist / "psion-port-offline.html", new_context(), []
    context.on("request", lambda request: asked.append(request.url))
    ChromiumTab(context, page.as_uri()).start().press("enter")
    assert asked == [page.as_uri()]
    assert page.stat().st_size <= 9_500_000


def test_a_first_visit_to_the_site_is_light_and_downloads_the_runtime_once(new_context, server):
    ChromiumTab(new_context(), server.address + PATH).wait_for("ready").until(INSTALLED)
    sent = [server.folder / re.sub("/$", "/index.html", path)[1:] for path in server.sent]
    assert len(sent) > 10
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in sent) <= 6_800_000


def test_a_page_that_is_half_uploaded_never_displaces_the_offline_copy(new_context, server):
    tab, site = ChromiumTab(new_context(), server.address + PATH), server.folder / PATH
    tab.wait_for("ready").until(INSTALLED)
    page = (site / "index.html").read_bytes()
    (site / "index.html").write_bytes(page[: len(page) // 2])
    worker = site / "worker.js"
    worker.write_text(worker.read_text().replace("CACHE = `${PREFIX}", "CACHE = `${PREFIX}Second"))
    for file in site.iterdir():
        os.utime(file, (time.time() + 5,) * 2)
    assert tab.evaluate(UPDATE) == "redundant"
    for _ in ("with the host", "without it"):
        tab.refresh()
        assert tab.page.locator("#end").count() == 1
        server.stop()


def test_the_site_installs_asks_to_persist_and_takes_a_new_build_with_its_saves(new_context, server):
    context = new_context()
    context.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    tab = new_yahtzee(ChromiumTab(context, f"{server.address}{PATH}index.html#yahtzee").start()).press("a b")
    tab.until(f"{INSTALLED} && window.askedToPersist")
    assert context.new_cdp_session(tab.page).send("Page.getAppManifest")["errors"] == []

    site = server.folder / PATH
    for name, old in (("index.html", '<h1 class="unseen">'), ("worker.js", "CACHE = `${PREFIX}")):
        (site / name).write_text((site / name).read_text().replace(old, f"{old}Second"))
    assert tab.reload().text("h1").startswith("Second")
    tab.until("(await caches.keys()).every((name) => name.includes('Second'))")
    server.stop()
    assert tab.reload().text("h1").startswith("Second")
    assert tab.shown_total() == 9
