"""What some tests need from the machine. Without it they skip, except in CI, where they fail."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# `make test` installs these two.
OLD_PYXEL = ROOT / ".venv" / "pyxel-web"
PYODIDE = ROOT / ".venv" / "node_modules" / "pyodide"


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or lacking(f"{names[0]} on PATH")


def folder(path):
    return path if path.is_dir() else lacking(f"{path.relative_to(ROOT)}, which `make test` installs")


def web_runtime():
    """Not in any package registry, so CI cannot have it and may skip."""
    if not os.environ.get("PYXEL_WEB_RUNTIME"):
        pytest.skip("set PYXEL_WEB_RUNTIME to a folder with wasm/ and docs/images/ from Pyxel at v2.6.2")
    return Path(os.environ["PYXEL_WEB_RUNTIME"])
