"""Checks of the trimmed standard library. test_library.py runs this file inside Pyodide, on that library."""

import ast
import codecs
import contextlib
import copy
import datetime
import gc
import importlib.util
import io
import json
import re
import sys
import traceback
import warnings
import zipfile
from pathlib import Path
from types import CodeType

# Some codecs have a plain word or a number for an alias, so a name must have letters and then digits.
CODEC = re.compile(r"[A-Za-z][A-Za-z_-]+\d[\w-]*|ascii|idna|\w+_escape")
WHOLE = zipfile.ZipFile("/given/whole.zip")
TRIMMED = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
CART = [path for path in Path("/given/psion-port").rglob("*.py") if path.name != "standard_modules.py"]


def module_names(archive):
    paths = (path for path in archive.namelist() if path.endswith(".py"))
    return {path[:-3].removesuffix("/__init__").replace("/", "."): path for path in paths}


KEPT = module_names(TRIMMED)
LEFT_OUT = module_names(WHOLE).keys() - KEPT.keys()


class Spy:
    """Comes last among the finders, and notes each module that was left out and is asked for."""

    def __init__(self):
        self.missed = set()

    def find_spec(self, name, path, target=None):
        self.missed |= {name} & LEFT_OUT


sys.meta_path.append(SPY := Spy())


def statements(node, function=""):
    """Yields each statement with the name of the outermost function that holds it."""
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, field, ()):
            yield child, function
            is_function = isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef)
            yield from statements(child, function or (child.name if is_function else ""))


def unmet_imports(source, package):
    """Yields the function and the module of each statement that imports something which was left out."""
    for statement, function in statements(ast.parse(source)):
        names = []
        if isinstance(statement, ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            origin = importlib.util.resolve_name("." * statement.level + (statement.module or ""), package)
            names = [origin, *(f"{origin}.{alias.name}" for alias in statement.names)]
        yield from ((function, name) for name in names if name in LEFT_OUT)


def look_up_codecs(source):
    """Tries every short string as a codec's name, since one may reach `decode` by any way."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and CODEC.fullmatch(node.value):
            with contextlib.suppress(LookupError):
                codecs.lookup(node.value)


def behaviour(code):
    """Returns what compiled code does, leaving out the places of its statements."""
    constants = [behaviour(each) if isinstance(each, CodeType) else each for each in code.co_consts]
    return code.co_code, code.co_names, code.co_firstlineno, constants


def is_altered(path):
    compiled = (compile(archive.read(path), path, "exec", optimize=2) for archive in (WHOLE, TRIMMED))
    whole, trimmed = map(behaviour, compiled)
    return whole != trimmed


def read_zip(method=zipfile.ZIP_STORED, flags=0):
    """Reads a damaged zip whose one name is in the old DOS code page."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("name", b"saves")
    packed = bytearray(data.getvalue().replace(b"name", b"nam\x82"))
    directory = packed.index(b"PK\1\2")
    packed[directory + 8], packed[directory + 10] = flags, method
    zipfile.ZipFile(io.BytesIO(packed)).read("namé")


class FailsToDie:
    def __del__(self):
        raise ValueError


def leak():
    open("/given/whole.zip", "rb")  # noqa: SIM115
    FailsToDie()
    gc.collect()


FAULTS = (
    *("misspelt_nmae", "sys.pth", "1 +", "from json import lods", "import no_such_module", "[][0]"),
    *("str(10**9000)", "int('9' * 4300) ** 40 // 7**9000", "'\\N{NO SUCH}'", "'\\ud800'.encode()"),
    *("b'\\xff'.decode()", "json.loads('{')", "json.loads(b'\\xff\\xfe{\\0')", "copy.deepcopy(sys)"),
    *("datetime.datetime.strptime('x', '%Y')", "datetime.date.fromisoformat('x')", "open('/none')"),
    *("warnings.warn('old')", "leak()", "import js; js.eval('throw new Error()')"),
    *("import re; re.compile('(')", "importlib.invalidate_caches()"),
    *("raise ExceptionGroup('two', [ValueError(), KeyError()])", "def deep(): deep()\ndeep()"),
    *("read_zip(flags=1)", *(f"read_zip({method})" for method in (8, 9, 12, 14))),
)


def suffer_faults():
    warnings.simplefilter("always")
    sys.setrecursionlimit(200)
    for fault in FAULTS:
        try:
            exec(fault, globals() | {"copy": copy, "datetime": datetime})
        except Exception as error:
            traceback.print_exc()
            sys.__excepthook__(type(error), error, error.__traceback__)
    sys.setrecursionlimit(1000)


def check():
    with contextlib.redirect_stderr(printed := io.StringIO()):
        suffer_faults()
        for name in KEPT:
            importlib.import_module(name)
        for path in CART:
            look_up_codecs(path.read_bytes())
    in_library = {
        f"{name}.{function}".rstrip(".") + f": {module}"
        for name, path in KEPT.items()
        for function, module in unmet_imports(TRIMMED.read(path), path.rpartition("/")[0].replace("/", "."))
    }
    return json.dumps(
        {
            "printed": printed.getvalue(),
            "missed": sorted(SPY.missed),
            "in the cart": [found for path in CART for found in unmet_imports(path.read_bytes(), "")],
            "in the library": sorted(in_library),
            "altered": [path for path in KEPT.values() if is_altered(path)],
        }
    )
