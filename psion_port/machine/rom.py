"""Reads the files that ship inside the package: the fonts and the coaches' solutions."""

from pathlib import Path


def read(path: Path) -> bytes:
    """Asks the loader of the package's code, because the page runs the cart without unpacking its zip."""
    content: bytes = __spec__.loader.get_data(str(path))  # type: ignore[union-attr]
    return content
