"""What some tests need from the machine. Without it they skip, except in CI, where they fail."""

import ctypes.util
import os
import shutil
import sys
from pathlib import Path

import pytest

from psion_port.cli.packager import runtime

ROOT = Path(__file__).parent.parent
# `make test` installs these three.
OLD_PYXEL = ROOT / ".venv" / "pyxel-web"
PYODIDE = ROOT / ".venv" / "node_modules" / "pyodide"
AXE = ROOT / ".venv" / "node_modules" / "axe-core"
# Now, because each test is given a home folder of its own.
_PYXEL_FOUND, _PYODIDE_FOUND = map(runtime.folder_of, (runtime.PYXEL, runtime.PYODIDE))
# CI, and anyone who sets THOROUGH, also runs the slowest proofs and the full length of the random tests.
THOROUGH = bool(os.environ.get("CI") or os.environ.get("THOROUGH"))
thorough = pytest.mark.skipif(not THOROUGH, reason="slow: set THOROUGH=1")


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on PATH")


def folder(path):
    return path if path.is_dir() else lacking(f"{path.relative_to(ROOT)}, which `make test` installs")


def old_pyxel():
    """On Linux it has no SDL of its own."""
    if sys.platform == "linux" and not ctypes.util.find_library("SDL2-2.0"):
        lacking("the system's SDL2 (libsdl2-2.0-0)")
    return folder(OLD_PYXEL) / "pyxel"


def web_runtime():
    """The folders of Pyxel's web build and of Pyodide. The first is in no registry, so CI may skip."""
    if not (_PYXEL_FOUND / runtime.PYXEL.parts[-1].path).is_file():
        pytest.skip("needs Pyxel's web build: run `psion-port build --offline`, or set PYXEL_WEB_RUNTIME")
    return _PYXEL_FOUND, _PYODIDE_FOUND if _PYODIDE_FOUND.is_dir() else folder(PYODIDE)
