"""Puts the cart in a page. The three kinds differ only in where the page finds its runtime."""

import base64
import hashlib
import html
import json

from psion_port.apps.shared.icons import icon
from psion_port.cli.packager.modules import join_modules
from psion_port.cli.packager.packing import PackedRuntime, part_name
from psion_port.cli.packager.runtime import PYODIDE, PYXEL
from psion_port.cli.packager.sources import source
from psion_port.hosts.headless import png
from psion_port.hosts.shared import shades
from psion_port.machine.canvas import CLEAR, PAPER, Canvas

_STYLES = ("page.css", "pad.css", "pad-upright.css", "pad-sideways.css", "readout.css")
# The side of each of the site's icons, and how many times the drawing is enlarged in it.
_ICONS = {180: 3, 192: 3, 512: 7}


def online_page(cart: bytes, version: str) -> bytes:
    sizes = {part_name(part.name): part.size for part in (*PYXEL.parts, *PYODIDE.parts)}
    # Pyodide imports this one by itself, out of the progress bar's sight.
    del sizes["pyodide-asm-js"]
    return _page("online", f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{version}/wasm/", {"cart": cart}, sizes)


def offline_page(cart: bytes, runtime: PackedRuntime) -> bytes:
    return _page("offline", "", {"cart": cart, **runtime.parts}, {}, runtime.notices)


def site(cart: bytes, runtime: PackedRuntime) -> dict[str, bytes]:
    """Returns the site's files by their paths. Their addresses are relative, so it can go anywhere."""
    # The folder is named for its content, so that no cache can pair a page with another page's runtime.
    folder = f"runtime-{_digest(runtime.parts)}/"
    page = _page("site", folder, {"cart": cart}, _sizes(runtime.parts), runtime.notices)
    files = {
        "manifest.json": source("site/manifest.json").encode(),
        **{f"icon-{side}.png": _home_screen_icon(side, scale) for side, scale in _ICONS.items()},
        **{f"{folder}{name}.bin": data for name, data in runtime.parts.items()},
    }
    sums = {path: _base64(hashlib.sha256(data).digest()) for path, data in files.items()}
    files |= {"index.html": page, "licences.txt": runtime.notices.encode()}
    worker = source("site/worker.js", build=_digest(files), files=json.dumps(sums))
    return files | {"worker.js": worker.encode()}


def _page(
    kind: str, folder: str, inside: dict[str, bytes], outside: dict[str, int], notices: str = ""
) -> bytes:
    """Returns a page that holds the parts `inside`, and will fetch those whose sizes are in `outside`."""
    parts = (
        f'<script type="application/octet-stream" id="{name}" data-part>{_base64(data)}</script>\n'
        for name, data in inside.items()
    )
    return source(
        "page/index.html",
        head=source("site/head.html") if kind == "site" else "",
        icon=_base64(png.encode(icon("yahtzee"), [*shades.HIGH_CONTRAST, 0])),
        style="".join(source(f"page/{name}") for name in _STYLES),
        notices=html.escape(notices),
        build=json.dumps({"kind": kind, "folder": folder, "sizes": _sizes(inside) | outside}),
        sitecustomize=source("page/bytecode.py"),
        support=source("page/support.js"),
        script=join_modules("main.js", lambda file: source(f"page/{file}")),
        parts="".join(parts),
    ).encode()


def _sizes(parts: dict[str, bytes]) -> dict[str, int]:
    return {name: len(data) for name, data in parts.items()}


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
