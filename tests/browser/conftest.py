import os
from unittest import mock

import pytest
from playwright.sync_api import sync_playwright

from psion_port.cli.packager.build import build_with_runtime
from psion_port.cli.packager.runtime import PYODIDE, PYXEL
from tests import needs
from tests.browser.chromium import ChromiumTab, launch, serve_runtime


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # With no GPU, the page is put together far more cheaply without software GL. WebGL still works.
        yield launch(playwright, "--disable-gpu-compositing", "--disable-gpu-rasterization")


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

    def make(address="", before="", **options):
        context = new_context(**options)
        serve_runtime(context)
        context.add_init_script(before)
        return ChromiumTab(context, address if "://" in address else built[1].as_uri() + address)

    return make


@pytest.fixture(scope="session")
def dist(tmp_path_factory):
    """A folder with the offline page and the site."""
    folder, variables = tmp_path_factory.mktemp("dist"), (PYXEL.variable, PYODIDE.variable)
    with mock.patch.dict(os.environ, zip(variables, map(str, needs.web_runtime()), strict=True)):
        build_with_runtime(folder, offline=True, site=True)
    return folder
