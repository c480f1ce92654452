"""Runs as Pyodide's `sitecustomize`, and spares Python from compiling a source that it has compiled before.

Compiling is most of Pyodide's start. The page puts what an earlier visit compiled in a file beside this one.
Each entry holds the hash of its source, so a stale one is never used, and the whole has a checksum.
"""

import _imp
import marshal
import sys
import zipimport
from types import CodeType

# The import system's own module, which is loaded already. Each further import would have to be compiled.
_LOADERS = sys.modules["_frozen_importlib_external"]
_KEPT = __file__.replace(".py", ".kept")
_HASH_SIZE = 8


def _hash(data: bytes) -> bytes:
    """Keyed with this Python's version of bytecode, so that no other's can match."""
    return _imp.source_hash(int.from_bytes(_LOADERS.MAGIC_NUMBER[:2]), data)


def _read() -> dict[str, tuple[bytes, bytes]]:
    with open(_KEPT, "rb") as file:
        checksum, body = file.read(_HASH_SIZE), file.read()
    return marshal.loads(body) if checksum == _hash(body) else {}


# By each source's path: its hash, and its code.
_entries = _read()
compiled = 0


def _compile_once(source: bytes, path: str, mode: str, **options: int) -> CodeType:
    global compiled
    code: CodeType
    known, packed = _entries.get(path, (None, b""))
    if known == _hash(source):
        code = marshal.loads(packed)
    else:
        code = compile(source, path, mode, dont_inherit=True)
        _entries[path] = _hash(source), marshal.dumps(code)
        compiled += 1
    return code


def to_keep() -> bytes:
    body = marshal.dumps(_entries)
    return _hash(body) + body


# These two compile every import, from a zip or a folder. A name of their own hides the built-in one.
vars(zipimport)["compile"] = vars(_LOADERS)["compile"] = _compile_once
sys.dont_write_bytecode = True
