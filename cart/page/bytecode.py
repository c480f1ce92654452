"""Runs as Pyodide's `sitecustomize`, and spares Python from compiling a source that it has compiled before.

Compiling is most of Pyodide's start. The page puts what an earlier visit compiled in a file beside this one.
The standard library and the cart are both zips, which list a checksum for each source. So a stale entry is
found out without unpacking the source. The whole file has a checksum too.
"""

import _imp
import marshal
import sys
import zipimport
import zlib
from types import CodeType

# The import system's own module, which is loaded already. Each further import would have to be compiled.
_LOADERS = sys.modules["_frozen_importlib_external"]
_KEPT = __file__.replace(".py", ".kept")
_HASH_SIZE = 8


def _hash(data: bytes) -> bytes:
    """Keyed with this Python's version of bytecode, so that no other's can match."""
    return _imp.source_hash(int.from_bytes(_LOADERS.MAGIC_NUMBER[:2]), data)


def _read() -> dict[str, tuple[int, bytes]]:
    with open(_KEPT, "rb") as file:
        checksum, body = file.read(_HASH_SIZE), file.read()
    return marshal.loads(body) if checksum == _hash(body) else {}


# By each source's path: its CRC-32, and its code.
_entries = _read()
compiled = 0


def _listing(importer: zipimport.zipimporter, module: str) -> tuple[str, int]:
    """Returns the path and the CRC-32 of a module's source, from its zip's table of contents."""
    ending = "/__init__.py" if importer.is_package(module) else ".py"
    contents = vars(zipimport)["_zip_directory_cache"][importer.archive]
    path, *_, checksum = contents[importer.prefix + module.rpartition(".")[2] + ending]
    return path, checksum


def _get_code(importer: zipimport.zipimporter, module: str) -> CodeType:
    global compiled
    code: CodeType
    path, checksum = _listing(importer, module)
    known, packed = _entries.get(path, (None, b""))
    if known == checksum:
        code = marshal.loads(packed)
    else:
        source = importer.get_data(path)
        # Damaged code would otherwise be kept as the sound source's.
        if zlib.crc32(source) != checksum:
            raise ImportError(f"{path} is damaged")
        code = compile(source, path, "exec", dont_inherit=True)
        _entries[path] = checksum, marshal.dumps(code)
        compiled += 1
    return code


def to_keep() -> bytes:
    body = marshal.dumps(_entries)
    return _hash(body) + body


zipimport.zipimporter.get_code = _get_code  # type: ignore[method-assign, assignment]
# Python's own method compiles the module just to find its path.
zipimport.zipimporter.get_filename = lambda *call: _listing(*call)[0]  # type: ignore[method-assign]
sys.dont_write_bytecode = True
