"""The site and the offline page, in all three engines. These need Pyxel's web build."""

import io
import shutil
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
PATH = "any/path/"


@pytest.fixture
def server(dist, tmp_path):
    shutil.copytree(dist / "psion-port-site", tmp_path / "host" / PATH)
    with Server(tmp_path / "host") as server:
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
    assert page.stat().st_size <= 12_000_000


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
