"""Makes the cart and the web page."""

import base64
import io
import shutil
import tempfile
import zipfile
from contextlib import chdir, redirect_stdout
from pathlib import Path

import pyxel.cli

import psion_port
from psion_port.apps.shared.icons import icon
from psion_port.hosts.headless import png
from psion_port.hosts.shared import shades

# The newest Pyxel whose web build we can get and so test. Code in the cart keeps to what it has.
WEB_RUNTIME = "2.6.2"

_NAME = "psion-port"
_PACKAGE = Path(psion_port.__file__).parent
_CART_FILES = ("*.py", "*.txt", "*.bin")
# The command line stays out, but for `script`, whose report helps to test and debug a running page.
_LEFT_OUT = ("solve", "cart", "cli", "__main__.py", "png.py")


def build(out: Path, runtime: str = WEB_RUNTIME) -> list[Path]:
    cart = _package_cart()
    files = {out / f"{_NAME}.pyxapp": cart, out / f"{_NAME}.html": _page(cart, runtime).encode()}
    out.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    return list(files)


def _source(name: str) -> str:
    """A wheel carries cart/ inside the package, and a checkout has it beside it."""
    folder = _PACKAGE / "cart" if (_PACKAGE / "cart").is_dir() else _PACKAGE.parent / "cart"
    return (folder / name).read_text(encoding="utf-8")


def _package_cart() -> bytes:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch), redirect_stdout(io.StringIO()):
        for file in (file for pattern in _CART_FILES for file in _PACKAGE.rglob(pattern)):
            place = file.relative_to(_PACKAGE)
            if set(place.parts).isdisjoint(_LEFT_OUT):
                copy = Path(_NAME, _PACKAGE.name, place)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
        script = Path(_NAME, "main.py")
        script.write_bytes(_source("main.py").replace("{{version}}", psion_port.__version__).encode())
        pyxel.cli.package_pyxel_app(_NAME, str(script))
        return _without_times(Path(f"{_NAME}.pyxapp"))


def _without_times(archive: Path) -> bytes:
    """Pyxel's packager records each file's time and mode, which would make every build differ."""
    result = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(result, "w") as target:
        target.comment = source.comment
        for name in sorted(source.namelist()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            target.writestr(entry, source.read(name), zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()


def _page(cart: bytes, runtime: str) -> str:
    parts = {
        "style": _source("page.css"),
        "script": _source("page.js") + _source("input.js") + _source("loader.js"),
        "icon": base64.b64encode(png.encode(icon("yahtzee"), [*shades.HIGH_CONTRAST, 0])).decode(),
        "runtime": runtime,
        "cart": base64.b64encode(cart).decode(),
    }
    page = _source("page.html")
    for name, text in parts.items():
        page = page.replace(f"{{{{{name}}}}}", text)
    return page
