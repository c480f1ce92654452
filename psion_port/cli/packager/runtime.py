"""Finds the web runtime, Pyxel and Pyodide, in the user's folders or in a cache that it fills once."""

import hashlib
import os
import sys
import tempfile
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from psion_port.cli.packager.versions import PINNED

_PATIENCE_SECONDS = 30
_CHUNK = 1 << 16


class NoRuntime(OSError):
    pass


class Part(NamedTuple):
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


class Origin(NamedTuple):
    name: str
    # The environment variable that may name a folder with these parts.
    variable: str
    address: str
    parts: tuple[Part, ...]


WHEEL = f"pyxel-{PINNED}-cp38-abi3-emscripten_4_0_9_wasm32.whl"
LIBRARY = "python_stdlib.zip"
PYXEL = Origin(
    f"pyxel-{PINNED}",
    "PYXEL_WEB_RUNTIME",
    f"https://cdn.jsdelivr.net/gh/kitao/pyxel@{PINNED}/",
    (
        Part("wasm/pyxel.js", 21_462, "995ac620f5d37cf2dd9a32ad1e3ea8cca260d92844dea78acd9f2ac6624d69ca"),
        Part(f"wasm/{WHEEL}", 3_472_211, "9a0bd570d7731e9e70f18c99ac26cbbc971320a036693ff5fa52ae73839ce969"),
    ),
)
PYODIDE = Origin(
    "pyodide-0.29.3",
    "PYODIDE_DIR",
    "https://cdn.jsdelivr.net/npm/pyodide@0.29.3/",
    (
        Part("pyodide.js", 18_597, "718d40f1c015dd25ec724cc8fc4e2325d6a45a92ae225121ff6953f224a16f72"),
        Part("pyodide.asm.js", 1_074_322, "1263f02b5b26099b96112378156f242dd98b39a8201ba7765e5fe3d455c5ce91"),
        Part(
            "pyodide.asm.wasm", 8_647_684, "e2f4ee75b325e35eb31bfb8c613d4dd5098f5502c156a97847686875b5025480"
        ),
        Part(LIBRARY, 2_423_989, "4298b6ee445cb724c3973437da47789752b9e6ff4e26619026b283ec801fc46b"),
        Part(
            "pyodide-lock.json", 120_010, "3256ffc76388de0e37f4b34d42ab484268d1afc675179ff97b2a5bb14f84ccac"
        ),
    ),
)


def read_runtime(origins: tuple[Origin, ...] = (PYXEL, PYODIDE)) -> dict[str, bytes]:
    """Returns every part by its name. Nothing is cached unless all that was missing has arrived intact."""
    parts: dict[str, bytes] = {}
    downloaded: dict[Path, bytes] = {}
    for origin in origins:
        for part in origin.parts:
            path = folder_of(origin) / part.path
            if os.environ.get(origin.variable):
                parts[part.name] = _read_given(origin, part, path)
            elif path.is_file() and part.matches(cached := path.read_bytes()):
                parts[part.name] = cached
            else:
                parts[part.name] = downloaded[path] = _download(origin, part)
    for path, data in downloaded.items():
        _keep(path, data)
    return parts


def folder_of(origin: Origin) -> Path:
    given = os.environ.get(origin.variable)
    return Path(given) if given else _cache() / "psion-port" / origin.name


def _cache() -> Path:
    if named := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"):
        return Path(named)
    try:
        return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    except RuntimeError:
        return Path(tempfile.gettempdir())


def _read_given(origin: Origin, part: Part, path: Path) -> bytes:
    if not path.is_file():
        raise NoRuntime(f"{origin.variable} must be a folder with {part.path} from {origin.name}: no {path}")
    data = path.read_bytes()
    if not part.matches(data):
        print(f"{path} differs from the tested file in {origin.name}, and is used as it is", file=sys.stderr)
    return data


def _download(origin: Origin, part: Part) -> bytes:
    address, data = origin.address + part.path, bytearray()
    # Some CDNs turn away Python's own name.
    request = urllib.request.Request(address, headers={"User-Agent": "psion-port"})
    failed = f"cannot download {address}"
    way_out = f"Try again, or set {origin.variable} to a folder that has it"
    try:
        with urllib.request.urlopen(request, timeout=_PATIENCE_SECONDS) as response:
            while len(data) <= part.size and (chunk := response.read(_CHUNK)):
                data += chunk
                _show_progress(f"Downloading {part.name}: {min(len(data) / part.size, 1):.0%}")
    except (OSError, HTTPException) as error:
        raise NoRuntime(f"{failed} ({getattr(error, 'reason', error)}). {way_out}") from error
    finally:
        _show_progress("")
    if not part.matches(bytes(data)):
        fault = "it was cut short" if len(data) < part.size else "its SHA-256 sum is wrong"
        raise NoRuntime(f"{failed} ({fault}). {way_out}")
    print(f"Downloaded {part.name} ({part.size:,} bytes)")
    return bytes(data)


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{line:79}\r", end="", file=sys.stderr, flush=True)


def _keep(path: Path, data: bytes) -> None:
    # A file that a kill cuts short will fail its sum, and be fetched again.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        print(f"{path.name} cannot be kept for the next build: {error.strerror}", file=sys.stderr)
