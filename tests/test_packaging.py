"""The cart, the page and the installed package."""

import ast
import base64
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import pyxel.cli
import pyxel.utils

from psion_port import __version__
from psion_port.cli.packager.build import build
from tests import needs
from tests.needs import ROOT


def test_the_cart_is_small_has_its_metadata_and_imports_only_pyxel_and_the_standard_library(built):
    assert built[0].stat().st_size <= 1_100_000
    metadata = pyxel.cli.get_pyxel_app_metadata(str(built[0]))
    assert (metadata["title"], metadata["version"]) == ("Psion Port", __version__)
    with zipfile.ZipFile(built[0]) as cart:
        nodes = [
            node
            for name in cart.namelist()
            if name.endswith(".py")
            for node in ast.walk(ast.parse(cart.read(name)))
        ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    others = {module.split(".")[0] for module in modules} - sys.stdlib_module_names
    assert others == {"pyxel", "psion_port", "standard_modules", "js", "pyodide", "psion_page"}


def test_app2exe_is_told_of_every_standard_module_and_of_none_of_ours(built, tmp_path):
    shutil.unpack_archive(built[0], tmp_path, "zip")
    found = set(pyxel.utils.list_imported_modules(str(tmp_path / "psion-port" / "main.py"))["system"])
    assert found >= {"dataclasses", "unicodedata", "zlib", "ctypes", "collections.abc"}
    assert not any(name.startswith("psion_port") for name in found)


def test_an_old_python_is_told_what_the_cart_needs(built, monkeypatch):
    with zipfile.ZipFile(built[0]) as cart:
        script = ast.parse(cart.read("psion-port/main.py"), feature_version=(3, 7))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11 or later"):
        patch.setattr(sys, "version_info", (3, 10, 0))
        exec(compile(script, "main.py", "exec"), {})


def test_the_page_holds_the_cart_and_can_pick_another_runtime(built, tmp_path):
    assert base64.b64encode(built[0].read_bytes()) in built[1].read_bytes()
    other = build(tmp_path, "2.9.9")[1].read_bytes()
    assert other == built[1].read_bytes().replace(b"pyxel@2.6.2/", b"pyxel@2.9.9/") != built[1].read_bytes()


@pytest.mark.parametrize("source", ["wheel", "git"])
@needs.thorough
def test_an_installed_copy_plays_and_builds_the_same_bytes(built, tmp_path, source, monkeypatch):
    # pip's settings may be in the real home folder.
    monkeypatch.undo()

    def call(*words, **options):
        return subprocess.run(
            list(map(str, words)), check=True, stdout=subprocess.PIPE, text=True, **options
        ).stdout

    copy, site, pip = tmp_path / "copy", tmp_path / "site", (sys.executable, "-m", "pip", "--quiet")
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "dist", "tests"))
    if source == "wheel":
        call(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, copy)
        package = next(tmp_path.glob("*.whl"))
    else:
        for step in ("init", "add .", "-c user.name=Test -c user.email=test@example.com commit -m Test"):
            call("git", *step.split(), cwd=copy)
        package = f"git+{copy.as_uri()}"
    call(*pip, "install", "--no-deps", "--target", site, package)
    shutil.rmtree(copy)
    (site / "pyxel").symlink_to(Path(pyxel.__file__).parent)

    def installed(*words):
        # -S hides the checkout's own editable install.
        command = (sys.executable, "-S", site / "bin" / "psion-port", *words)
        return call(*command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)})

    installed("register", "Ada", "--data-dir", "drive")
    lines = installed(
        "script", "yahtzee", "--data-dir", "drive", "--dice", "44444", "--keys", "enter diamond"
    )
    assert json.loads(lines.splitlines()[-1])["coach"]["move"] == "l"
    installed("build")
    assert [(tmp_path / "dist" / path.name).read_bytes() for path in built] == [
        path.read_bytes() for path in built
    ]
