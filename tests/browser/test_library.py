"""The trimmed standard library lacks nothing that the cart can import. These need Pyodide, but no browser."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from psion_port.cli.packager import library
from psion_port.cli.packager.cart import imports_of, make_zip
from psion_port.cli.packager.runtime import LIBRARY
from tests import needs

NODE = """
const [folder, given, checks] = process.argv.slice(1);
require(folder).loadPyodide({ stdLibURL: `${given}/trimmed.zip` }).then(async (pyodide) => {
  pyodide.mountNodeFS("/given", given);
  pyodide.runPython(checks);
  // The page loads Pyxel in this way.
  await pyodide.loadPackage(`${given}/tiny-1.0-py3-none-any.whl`, { messageCallback() {} });
  console.log(pyodide.runPython("import tiny; check()"));
}).catch((error) => console.error(error.message));
"""
# These are all the places where the library itself would import something that was left out.
NEVER_REACHED = {
    "A module that is run as a command, or tests itself": (
        *(f"{module}.main: argparse" for module in ("ast", "calendar", "dis", "gzip", "tarfile", "tokenize")),
        *("zipfile.main: argparse", "inspect._main: argparse", "base64.main: getopt", "heapq: doctest"),
        *("pickle: argparse", "pickle._test: doctest"),
        *("random._parse_args: argparse", "random._test_generator: statistics"),
    ),
    "Python's own prompt": (
        *("_sitebuiltins.__call__: pydoc", "site.register_readline: rlcompleter"),
        *(f"site.register_readline: _pyrepl.{part}" for part in ("main", "readline")),
        *(f"site.register_readline: _pyrepl.{system}_console" for system in ("unix", "windows")),
    ),
    "Windows": ("asyncio: asyncio.windows_events", "encodings._alias_mbcs: encodings.mbcs"),
    "A Python that lacks the compiled module": ("datetime: _pydatetime",),
    "A pool of processes": ("concurrent.futures.__getattr__: concurrent.futures.process",),
    "PyZipFile, which compiles what it packs": ("zipfile._get_codename: py_compile",),
    "Reading an installed package's description": (
        "importlib.metadata.metadata: importlib.metadata._adapters",
        *(f"email.message_from_{kind}: email.parser" for kind in ("string", "bytes", "file", "binary_file")),
    ),
}


@pytest.fixture(scope="module")
def found(built, tmp_path_factory):
    given, pyodide = tmp_path_factory.mktemp("given"), needs.folder(needs.PYODIDE)
    shutil.unpack_archive(shutil.copy(built[0], given / "cart.zip"), given)
    with zipfile.ZipFile(shutil.copy(pyodide / LIBRARY, given / "whole.zip")) as whole:
        files = library.needed_files(whole, imports_of(built[0].read_bytes()))
    (given / "trimmed.zip").write_bytes(make_zip(files, zipfile.ZIP_STORED))
    (given / "tiny-1.0-py3-none-any.whl").write_bytes(make_zip({"tiny/__init__.py": b""}))
    checks = Path(__file__).with_name("library_checks.py").read_text(encoding="utf-8")
    command = [needs.program("node"), "-e", NODE, pyodide, given, checks]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert result.stdout, result.stderr[-2000:]
    return json.loads(result.stdout)


@needs.thorough
def test_nothing_that_the_cart_can_import_is_missing_on_any_path(found):
    # Every import statement is looked at, in whatever function or handler it stands.
    assert found["in the cart"] == []
    assert "heapq: doctest" in found["in the library"]
    assert set(found["in the library"]).difference(*NEVER_REACHED.values()) == set()

    # Compiled code imports too, for a codec or when something has gone wrong.
    assert found["missed"] == []
    reports = ("Did you mean", "ResourceWarning", "RecursionError", "JsException", "is encrypted", "lzma")
    assert [words for words in reports if words not in found["printed"]] == []

    # Without its comments, each module still compiles to the same code.
    assert found["altered"] == []


def test_comments_and_docstrings_go_but_strings_and_line_numbers_stay():
    source = 'def f():  # why\n    """One.\n\n    Two."""\n    return ["# not a comment",\n"""kept"""\n]\n'
    bare = 'def f():\n    ""\n\n\n    return ["# not a comment",\n"""kept"""\n]\n'
    assert library.without_comments(source) == bare
