"""Writes the files of `psion-port build`."""

from pathlib import Path

from psion_port.cli.packager import pages
from psion_port.cli.packager.cart import NAME, make_cart
from psion_port.cli.packager.packing import pack_runtime
from psion_port.cli.packager.runtime import read_runtime
from psion_port.cli.packager.versions import PINNED


def build(out: Path, version: str = PINNED) -> list[Path]:
    """Writes the cart, and the page that fetches that version of Pyxel."""
    cart = make_cart()
    return _write(out, {f"{NAME}.pyxapp": cart, f"{NAME}.html": pages.online_page(cart, version)})


def build_with_runtime(out: Path, offline: bool, site: bool) -> list[Path]:
    """Writes the page that holds everything, the folder for a static host, or both."""
    cart = make_cart()
    runtime = pack_runtime(read_runtime(), cart)
    files = {}
    if offline:
        files[f"{NAME}-offline.html"] = pages.offline_page(cart, runtime)
    if site:
        files |= {f"{NAME}-site/{name}": data for name, data in pages.site(cart, runtime).items()}
    return _write(out, files)


def _write(out: Path, files: dict[str, bytes]) -> list[Path]:
    for name, data in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    return [out / name for name in files]
