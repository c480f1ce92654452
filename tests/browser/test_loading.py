"""The page before the cart runs. These need no web build of Pyxel."""

import re

import pytest

from tests.browser.tab import Tab

# Stands in for pyxel.js as far as its wait for a click.
WAITING_RUNTIME = """
window.pyxelContext = {};
async function launchPyxel(params) {
  window.launched = params;
  document.getElementById("pyxel-screen").append(document.createElement("img"));
  await new Promise((resolve) => (pyxelContext.resolveInput = resolve));
  window.ran = true;
}
"""


@pytest.fixture
def tab_with(new_context, built):
    def make(answer):
        context = new_context()
        context.route(re.compile("^https:"), answer)
        return Tab(context, built[1].as_uri())

    return make


def script(body):
    return lambda route: route.fulfill(body=body, content_type="text/javascript")


def test_it_shows_that_it_is_loading_with_a_title_an_icon_and_a_legend(tab_with):
    asked = []
    page = tab_with(lambda route: asked.append(route)).page
    assert page.locator("#status").inner_text() == "Loading…"
    assert "Psion Port" in page.title()
    assert page.locator("#cover img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 48
    assert page.locator("link[rel=icon]").get_attribute("href").startswith("data:image/png")
    assert all(key in page.locator("#legend").inner_text() for key in ("Alt", "F9", "F10"))
    assert [route.request.url for route in asked] == [
        "https://cdn.jsdelivr.net/gh/kitao/pyxel@2.6.2/wasm/pyxel.js"
    ]
    asked[0].abort()


@pytest.mark.parametrize(
    "answer",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=404),
        script("async function launchPyxel() { throw new Error('no Pyodide'); }"),
        script("// a login page, or anything else that is not Pyxel"),
    ],
    ids=["offline", "not found", "half loaded", "not Pyxel"],
)
def test_a_runtime_that_cannot_be_fetched_is_explained(tab_with, answer):
    status = tab_with(answer).wait_for("failed").page.locator("#status")
    assert status.is_visible()
    assert "could not be fetched" in status.inner_text()


def test_a_key_starts_it_and_there_is_no_gamepad(tab_with):
    tab = tab_with(script(WAITING_RUNTIME)).wait_for("ready")
    assert tab.page.locator("#status").inner_text() == "Press any key to start"
    assert tab.page.evaluate("[window.ran, launched.gamepad]") == [None, "disabled"]
    tab.press("space")
    assert tab.page.evaluate("window.ran")
    assert "down" not in tab.press("enter enter").page.evaluate("psionPage.takeEvents()")


def test_our_keys_are_kept_from_the_browser_and_its_own_are_not(tab_with):
    page = tab_with(script(WAITING_RUNTIME)).wait_for("ready").page

    def kept(key, **fields):
        send = "fields => !document.body.dispatchEvent(new KeyboardEvent('keydown', fields))"
        return page.evaluate(send, {"key": key, "bubbles": True, "cancelable": True, **fields})

    assert all(kept(key) for key in ("Tab", " ", "Backspace", "F1", "F2", "F4", "F9", "F10", "/", "Alt"))
    assert all(kept(key, altKey=True) for key in ("n", "s", "h", "ArrowLeft", "Enter"))
    assert not any(kept(key) for key in ("F5", "F6", "F11", "F12"))
    assert not any(kept(key, **{modifier: True}) for key in "rl" for modifier in ("ctrlKey", "metaKey"))
    assert not kept("d", code="KeyD", altKey=True)
