"""Makes the cart: the package without its command line, as a Pyxel app."""

import ast
import io
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from contextlib import chdir, redirect_stdout
from pathlib import Path

import pyxel.cli

from psion_port import __version__
from psion_port.cli.packager.sources import PACKAGE, source

NAME = "psion-port"

_PATTERNS = ("*.py", "*.txt", "*.bin")
# The command line stays out, but for `script`, whose report helps to test and debug a running page.
_LEFT_OUT = ("solve", "cart", "cli", "terminal", "__main__.py", "png.py")


def make_cart() -> bytes:
    files = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes()
        for pattern in _PATTERNS
        for file in PACKAGE.rglob(pattern)
        if set(file.relative_to(PACKAGE).parts).isdisjoint(_LEFT_OUT)
    }
    files["main.py"] = source("main.py", version=__version__).encode()
    files["start.py"] = source("start.py").encode()
    files["standard_modules.py"] = _standard_imports(files[name] for name in files if name.endswith(".py"))
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
        for name, data in files.items():
            Path(NAME, name).parent.mkdir(parents=True, exist_ok=True)
            Path(NAME, name).write_bytes(data)
        pyxel.cli.package_pyxel_app(NAME, str(Path(NAME, "main.py")))
        with zipfile.ZipFile(f"{NAME}.pyxapp") as cart:
            return repack(cart, cart.namelist())


def repack(archive: zipfile.ZipFile, names: Iterable[str]) -> bytes:
    """Those files, without the times and modes that would make every build differ."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as target:
        target.comment = archive.comment
        for name in sorted(names):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            target.writestr(entry, archive.read(name), zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()


def _standard_imports(modules: Iterable[bytes]) -> bytes:
    """A module that names all that the others take from the standard library, for `pyxel app2exe`."""
    names: set[str] = set()
    for node in (node for module in modules for node in ast.walk(ast.parse(module))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    standard = (name for name in sorted(names) if name.partition(".")[0] in sys.stdlib_module_names)
    return "".join(f"import {name}\n" for name in standard).encode()
