"""Makes the cart: the package without its command line, as a Pyxel app."""

import ast
import io
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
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
    # `pyxel app2exe` bundles what this module imports.
    imported = _imports(files[name] for name in files if name.endswith(".py"))
    standard = (name for name in sorted(imported) if name.partition(".")[0] in sys.stdlib_module_names)
    files["standard_modules.py"] = "".join(f"import {name}\n" for name in standard).encode()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
        for name, data in files.items():
            Path(NAME, name).parent.mkdir(parents=True, exist_ok=True)
            Path(NAME, name).write_bytes(data)
        pyxel.cli.package_pyxel_app(NAME, str(Path(NAME, "main.py")))
        with zipfile.ZipFile(f"{NAME}.pyxapp") as cart:
            return make_zip({name: cart.read(name) for name in cart.namelist()}, comment=cart.comment)


def make_zip(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED, comment: bytes = b"") -> bytes:
    """Returns a zip of those files, without the times and modes that would make every build differ."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        archive.comment = comment
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[name], method, 9)
    return result.getvalue()


def imports_of(cart: bytes) -> set[str]:
    """Returns the full name of all that the cart imports, and of each thing that it takes from a module."""
    with zipfile.ZipFile(io.BytesIO(cart)) as archive:
        sources = [archive.read(name) for name in archive.namelist() if name.endswith(".py")]
    return _imports(sources, with_members=True)


def _imports(sources: Iterable[bytes], with_members: bool = False) -> set[str]:
    names: set[str] = set()
    for node in (node for text in sources for node in ast.walk(ast.parse(text))):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
            if with_members:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names
