"""Writes solutions in the format that `psion_port.games.solution` reads."""

import zlib
from collections.abc import Sequence

import numpy as np

from psion_port.games import solution
from psion_port.games.game import AnyRules
from psion_port.solve import Integers


def pack(rules: AnyRules, blocks: Sequence[Integers]) -> bytes:
    deflated = [_deflate(block) for block in blocks]
    entries = [
        solution.ENTRY.pack(block.shape[1], len(packed))
        for block, packed in zip(blocks, deflated, strict=True)
    ]
    body = b"".join([solution.COUNT.pack(len(blocks)), *entries, *deflated])
    return solution.CHECKSUMS.pack(*solution.checksums(rules, body)) + body


def _deflate(block: Integers) -> bytes:
    residues = block.astype(np.int64)
    residues[1:] -= block[[solution.base_row(row) for row in range(1, len(block))]]
    deltas = np.diff(residues, prepend=0).ravel()
    codes = np.where(deltas < 0, ~deltas * 2 + 1, deltas * 2)
    # The deltas are small noise with few long repeats, which is what the filtered strategy is for.
    deflater = zlib.compressobj(6, strategy=zlib.Z_FILTERED)
    return deflater.compress("".join(map(chr, codes.tolist())).encode(*solution.CODEC)) + deflater.flush()
