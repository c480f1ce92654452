"""The page before the cart runs. These need no web build of Pyxel."""

import re

import pytest

from tests.browser.chromium import ChromiumTab
from tests.browser.posed import PosedTab
from tests.rig import farkle
from tests.window.desk import eventually


@pytest.fixture
def tab_with(new_context, built):
    def make(answer, before=""):
        context = new_context()
        context.route(re.compile("^https:"), answer)
        context.add_init_script(before)
        return ChromiumTab(context, built[1].as_uri())

    return make


def script(body):
    return lambda route: route.fulfill(body=body, headers={"Access-Control-Allow-Origin": "*"})


def test_it_shows_that_it_is_loading_with_a_title_an_icon_and_a_legend(tab_with):
    waiting = []
    tab = tab_with(lambda route: waiting.append(route))
    page = tab.page
    eventually(lambda: page.title() and waiting)
    assert tab.text("#status") == "Loading…"
    assert "Psion Port" in page.title()
    assert page.locator("#cover img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 48
    assert page.locator("link[rel=icon]").get_attribute("href").startswith("data:image/png")
    assert all(key in page.locator("#legend").inner_text() for key in ("Alt", "F9", "F10"))
    assert waiting[0].request.url == "https://cdn.jsdelivr.net/gh/kitao/pyxel@2.6.2/wasm/pyxel.js"
    for route in waiting:
        route.abort()


@pytest.mark.parametrize(
    "answer",
    [lambda route: route.abort(), lambda route: route.fulfill(status=404), script("<p>A login page")],
    ids=["offline", "not found", "not Pyxel"],
)
def test_a_runtime_that_cannot_be_fetched_is_explained(tab_with, answer):
    tab = tab_with(answer).wait_for("failed")
    assert "could not be fetched from cdn.jsdelivr.net" in tab.text("#status")
    assert tab.page.locator("#reload").is_visible()


def test_a_page_that_was_cut_short_says_so(new_context, built, tmp_path):
    (tmp_path / "half.html").write_bytes(built[1].read_bytes()[:-9000])
    tab = ChromiumTab(new_context(), (tmp_path / "half.html").as_uri())
    assert "cut short" in tab.wait_for("failed").text("#status")


def test_no_webgl_is_explained_before_anything_is_fetched(tab_with):
    asked = []
    tab = tab_with(asked.append, before="HTMLCanvasElement.prototype.getContext = () => null")
    assert "needs WebGL" in tab.wait_for("failed").text("#status")
    assert asked == []


@pytest.mark.parametrize("lacking", ["window.WebAssembly", "WebAssembly.Tag", "window.DecompressionStream"])
def test_a_browser_that_is_too_old_is_told_which_would_do(tab_with, lacking):
    asked = []
    tab = tab_with(lambda route: asked.append(route), before=f"delete {lacking}")
    status = tab.wait_for("failed").text("#status")
    assert all(words in status for words in ("too old", "Chrome or Edge 112", "Safari 16.4", "Firefox 113"))
    assert asked == []


def test_our_keys_are_kept_from_the_browser_and_its_own_are_not(new_context, built):
    tab = PosedTab(new_context(), built[1]).pose(farkle())

    def kept(key, **fields):
        send = "fields => !document.body.dispatchEvent(new KeyboardEvent('keydown', fields))"
        return tab.evaluate(send, {"key": key, "bubbles": True, "cancelable": True, **fields})

    assert all(kept(key) for key in ("Tab", " ", "Backspace", "F1", "F2", "F4", "F9", "F10", "/", "Alt"))
    assert all(kept(key, altKey=True) for key in ("n", "s", "h", "ArrowLeft", "Enter"))
    assert not any(kept(key) for key in ("F5", "F6", "F11", "F12"))
    assert not any(kept(key, **{modifier: True}) for key in "rlm" for modifier in ("ctrlKey", "metaKey"))
    assert kept("d", code="KeyD", altKey=True)
    assert len(tab.sent("down")) == 16
    assert not any(kept(key) for key in ("Super", "m"))
    assert tab.sent("down") == []
