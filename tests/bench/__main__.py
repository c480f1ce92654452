"""Measures the product beside an empty Pyxel app: `make bench`. docs/speed.md explains each figure."""

import os
import platform
import sys

import pytest
import pyxel

from tests.bench import browser, coach, desktop, estimate, log, long_game

parts = sys.argv[1:] or ["desktop", "log", "long-game", "coach", "browser"]
print(
    f"Python {platform.python_version()}, Pyxel {pyxel.VERSION}, {os.cpu_count()} cores, {platform.machine()}"
)
if "desktop" in parts:
    desktop.main()
if "log" in parts:
    log.main()
if "long-game" in parts:
    long_game.main()
if "coach" in parts:
    coach.main()
if "estimate" in parts:
    estimate.main()
if "browser" in parts:
    try:
        browser.main()
    except pytest.skip.Exception as reason:
        print(f"The browser was not measured: it {reason}")
