"""Writes a canvas as a PNG. Pyxel's own `save` picks the file's name and needs the window's palette."""

import struct
import zlib
from collections.abc import Sequence

from psion_port.machine.canvas import CLEAR, Canvas


def encode(canvas: Canvas, colours: Sequence[int]) -> bytes:
    _, _, width, height = canvas.area
    pixels = canvas.pixels()
    rows = b"".join(b"\0" + pixels[y * width : (y + 1) * width] for y in range(height))
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + b"".join(colour.to_bytes(3) for colour in colours),
        *([b"tRNS" + b"\xff" * CLEAR + b"\0"] if len(colours) > CLEAR else []),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    )
    framed = ((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
