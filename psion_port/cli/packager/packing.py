"""Trims the runtime to what the cart needs, and packs its parts for the site and the offline page."""

import gzip
import io
import zipfile
from pathlib import PurePosixPath
from typing import NamedTuple

from psion_port.cli.packager import library
from psion_port.cli.packager.cart import imports_of, make_zip
from psion_port.cli.packager.runtime import LIBRARY, WHEEL, NoRuntime
from psion_port.cli.packager.sources import source


class PackedRuntime(NamedTuple):
    # Each part is in gzip's format, under its `part_name`.
    parts: dict[str, bytes]
    notices: str


def pack_runtime(runtime: dict[str, bytes], cart: bytes) -> PackedRuntime:
    """Packs each part for the page to unpack, so it is small even if the host compresses nothing."""
    with _open_zip(runtime, WHEEL) as wheel:
        # Nearly half of Pyxel's wheel is its examples and its editor, which are in folders of their own.
        pyxel = {name: wheel.read(name) for name in wheel.namelist() if len(PurePosixPath(name).parts) == 2}
    with _open_zip(runtime, LIBRARY) as whole_library:
        modules = library.needed_files(whole_library, imports_of(cart))
    # Files pack smaller all together than one by one, so these two zips only store them.
    trimmed = {WHEEL: make_zip(pyxel, zipfile.ZIP_STORED), LIBRARY: make_zip(modules, zipfile.ZIP_STORED)}
    parts = {part_name(file): _gzip(data) for file, data in (runtime | trimmed).items()}
    return PackedRuntime(parts, source("notices.txt", pyxel=pyxel["pyxel/LICENSE"].decode().strip()))


def part_name(file: str) -> str:
    """Returns a name with no extension, since some hosts refuse `.whl`, `.wasm` or `.zip`."""
    return "pyxel-wheel" if file == WHEEL else file.replace(".", "-").replace("_", "-")


def _gzip(data: bytes) -> bytes:
    # `gzip.compress` writes a header that differs between versions of Python, and this does not.
    with gzip.GzipFile(fileobj=(packed := io.BytesIO()), mode="wb", mtime=0) as file:
        file.write(data)
    return packed.getvalue()


def _open_zip(runtime: dict[str, bytes], file: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(runtime[file]))
    except zipfile.BadZipFile as error:
        raise NoRuntime(f"{file} is damaged") from error
