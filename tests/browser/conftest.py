import pytest
from playwright.sync_api import sync_playwright

from tests import needs
from tests.browser.tab import Tab, launch, serve_runtime


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def new_context(browser):
    contexts = []

    def make(**options):
        contexts.append(browser.new_context(**options))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def open_tab(new_context, built):
    """Opens the built file, as a double click does, with the real runtime behind it."""
    runtime = needs.web_runtime()

    def make(address="", before="", missing="nothing", **options):
        context = new_context(**options)
        serve_runtime(context, runtime, missing)
        context.add_init_script(before)
        return Tab(context, built[1].as_uri() + address)

    return make
