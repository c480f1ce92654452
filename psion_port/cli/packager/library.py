"""Cuts Pyodide's standard library down to the modules that the cart can import, without their comments.

The library is for a newer Python than the one that may be building, so it is read as text and never parsed.
tests/browser/test_library.py checks the result inside Pyodide itself.
"""

import io
import re
import tokenize
import zipfile
from collections.abc import Iterable, Iterator

# No statement shows that these are imported: compiled code does it, in the interpreter, Pyodide or Pyxel.
_IMPORTED_UNSEEN = (
    *("_pylong", "_strptime", "ast", "copyreg", "ctypes", "inspect", "json.decoder", "linecache"),
    *("numbers", "traceback", "warnings", "zipimport", "asyncio", "pyodide.code", "pyodide._package_loader"),
    *("pyodide.webloop", "_pyodide._future_helper", "_pyodide.jsbind", "_pyodide.docstring"),
    *("encodings.ascii", "encodings.latin_1", "encodings.utf_8", "encodings.utf_8_sig", "encodings.utf_16"),
    *("encodings.utf_16_le", "encodings.unicode_escape", "encodings.raw_unicode_escape", "encodings.cp437"),
    # This is the Psion's own code page.
    "encodings.cp850",
)
# The library's own imports of these are not followed: they serve its command lines, self-tests and consoles,
# other systems, or stand in for a compiled module. One that the cart imports is kept all the same.
_NOT_FOLLOWED = {
    *("argparse", "getopt", "doctest", "pydoc", "_pyrepl", "rlcompleter", "py_compile", "statistics"),
    *("asyncio.windows_events", "asyncio.windows_utils", "concurrent.futures.process", "_pydatetime"),
    *("email.parser", "importlib.metadata._adapters", "encodings.mbcs"),
}

_IMPORT = re.compile(r"^\s*(?:from (\.*)([\w.]*) )?import (\([^)]*\)|(?:.*\\\n)*.*)", re.MULTILINE)
_NAME = re.compile(r"([\w.]+)(?:\s+as\s+\w+)?")
_BETWEEN_STATEMENTS = (tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT)


def needed_files(library: zipfile.ZipFile, imported: Iterable[str]) -> dict[str, bytes]:
    """Returns the files of those modules, and of all that they import at any depth and in any function."""
    paths = {_module_name(path): path for path in library.namelist() if path.endswith(".py")}
    files: dict[str, bytes] = {}
    wanted = [*imported, *_IMPORTED_UNSEEN]
    while wanted:
        module = wanted.pop()
        path = paths.get(module)
        if path and path not in files:
            source = library.read(path).decode()
            bare = without_comments(source)
            # Pyodide reads its own docstrings as it starts.
            files[path] = (source if path.startswith("_pyodide/") else bare).encode()
            package = path.rpartition("/")[0].replace("/", ".")
            wanted += (name for name in _imports(bare, package) if _is_followed(name))
        if "." in module:
            wanted.append(module.rpartition(".")[0])
    return files


def without_comments(source: str) -> str:
    """Removes the comments and empties the docstrings. Every statement keeps its line number."""
    lines = io.StringIO(source).readlines()
    tokens = list(tokenize.generate_tokens(iter(lines).__next__))
    for comment in (token for token in tokens if token.type == tokenize.COMMENT):
        row, column = comment.start
        lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    for docstring in _docstrings(tokens):
        (first, column), (last, _) = docstring.start, docstring.end
        lines[first - 1 : last] = [lines[first - 1][:column] + '""\n'] + ["\n"] * (last - first)
    return "".join(lines)


def _docstrings(tokens: list[tokenize.TokenInfo]) -> Iterator[tokenize.TokenInfo]:
    """Yields each string in triple quotes that is a whole statement."""
    code = [token for token in tokens if token.type not in (tokenize.COMMENT, tokenize.NL)]
    for place, token in enumerate(code):
        if token.type == tokenize.STRING and token.string.lstrip("r").startswith(('"""', "'''")):
            starts_statement = place == 0 or code[place - 1].type in _BETWEEN_STATEMENTS
            if starts_statement and code[place + 1].type == tokenize.NEWLINE:
                yield token


def _imports(source: str, package: str) -> Iterator[str]:
    """Yields the full name of everything that the source imports, whether or not it is a module."""
    for dots, origin, names in _IMPORT.findall(source):
        base = package.rsplit(".", len(dots) - 1)[0] if dots else ""
        for name in _NAME.findall(names) or [""]:
            yield ".".join(filter(None, (base, origin, name)))


def _is_followed(module: str) -> bool:
    return not any(f"{module}.".startswith(f"{name}.") for name in _NOT_FOLLOWED)


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
