"""Puts the cart in a page. The three kinds differ only in where the page finds its runtime."""

import base64
import gzip
import hashlib
import html
import io
import json
import zipfile
from pathlib import PurePosixPath

from psion_port.apps.shared.icons import icon
from psion_port.cli.packager.cart import repack
from psion_port.cli.packager.modules import join_modules
from psion_port.cli.packager.runtime import WHEEL, NoRuntime
from psion_port.cli.packager.sources import source
from psion_port.hosts.headless import png
from psion_port.hosts.shared import shades
from psion_port.machine.canvas import CLEAR, PAPER, Canvas

_STYLES = ("page.css", "pad.css", "pad-sideways.css")
# The side of each of the site's icons, and how many times the drawing is enlarged in it.
_ICONS = {180: 3, 192: 3, 512: 7}


def online_page(cart: bytes, version: str) -> bytes:
    return _page(cart, {"pyxel": f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/wasm/"})


def offline_page(cart: bytes, runtime: dict[str, bytes]) -> bytes:
    packed = (
        f'<script type="application/gzip" id="{name}">{_base64(gzip.compress(data, mtime=0))}</script>\n'
        for name, data in _trimmed(runtime).items()
    )
    return _page(cart, {"inside": True}, notices=_notices(runtime), parts="".join(packed))


def site(cart: bytes, runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Its files by their paths. Every address in them is relative, so the folder can be put anywhere."""
    parts, notices = _trimmed(runtime), _notices(runtime)
    # Named for its content, so that no cache can pair a page with another page's runtime.
    folder = f"runtime-{_digest(parts)}/"
    page = _page(cart, {"pyxel": folder, "pyodide": folder}, source("site/head.html"), notices)
    files = {
        "index.html": page,
        "manifest.webmanifest": source("site/manifest.webmanifest").encode(),
        "licences.txt": notices.encode(),
        **{f"icon-{side}.png": _home_screen_icon(side, scale) for side, scale in _ICONS.items()},
        **{folder + name: data for name, data in parts.items()},
    }
    worker = source("site/worker.js", build=_digest(files), files=" ".join(files))
    return files | {"worker.js": worker.encode()}


def _page(cart: bytes, runtime: object, head: str = "", notices: str = "", parts: str = "") -> bytes:
    return source(
        "page/index.html",
        head=head,
        icon=_base64(png.encode(icon("yahtzee"), [*shades.HIGH_CONTRAST, 0])),
        style="".join(source(f"page/{name}") for name in _STYLES),
        notices=html.escape(notices),
        cart=_base64(cart),
        parts=parts,
        runtime=json.dumps(runtime),
        sitecustomize=source("page/bytecode.py"),
        script=join_modules("main.js", lambda file: source(f"page/{file}")),
    ).encode()


def _trimmed(runtime: dict[str, bytes]) -> dict[str, bytes]:
    """Nearly half of Pyxel's wheel is its examples and its editor."""
    with _wheel(runtime) as wheel:
        needed = (name for name in wheel.namelist() if len(PurePosixPath(name).parts) == 2)
        return runtime | {WHEEL: repack(wheel, needed)}


def _notices(runtime: dict[str, bytes]) -> str:
    with _wheel(runtime) as wheel:
        return source("notices.txt", pyxel=wheel.read("pyxel/LICENSE").decode().strip())


def _wheel(runtime: dict[str, bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(runtime[WHEEL]))
    except zipfile.BadZipFile as error:
        raise NoRuntime(f"{WHEEL} is damaged") from error


def _home_screen_icon(side: int, scale: int) -> bytes:
    drawing, canvas = icon("yahtzee"), Canvas(side, side, PAPER)
    _, _, width, height = drawing.area
    # Pyxel enlarges about the centre.
    canvas.image.blt(*canvas.area.centre(width, height)[:2], drawing.image, *drawing.area, CLEAR, scale=scale)
    return png.encode(canvas, shades.ORIGINAL)


def _digest(files: dict[str, bytes]) -> str:
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:10]


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
