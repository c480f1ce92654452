"""Joins the page's JavaScript modules into one script, so that building the page needs no Node.

Each module becomes a function that runs once and returns its exports, so no name becomes a global. The
modules keep to the forms that this can translate: named imports from a sibling, `export` before `function`
or `const`, and no circle of imports.
"""

import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (?:(?P<names>\{[\w\s,]*\}) from )?"\./(?P<file>[\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?P<start>(?:const|(?:async )?function) (?P<name>\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def join_modules(first: str, read: Callable[[str], str]) -> str:
    """Returns a script that runs the first module after all that it imports. `read` gives a file's text."""
    functions: dict[str, str] = {}

    def add(file: str, importers: tuple[str, ...]) -> None:
        if file in importers:
            raise ValueError(f"{file} imports itself, through {importers[-1]}")
        if file not in functions:
            text = read(file)
            for statement in _IMPORT.finditer(text):
                add(statement["file"], (*importers, file))
            functions[file] = _as_function(file, text)

    add(first, ())
    body = "".join(functions.values())
    return f'(() => {{\n"use strict";\nconst modules = {{}};\n{body}}})();\n'


def _as_function(file: str, text: str) -> str:
    exports = ", ".join(found["name"] for found in _EXPORT.finditer(text))
    body = _IMPORT.sub(_as_lookup, _EXPORT.sub(r"\g<start>", text))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{file} cannot be joined, because of this line: {other[0]}")
    return f'\nmodules["{file}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'


def _as_lookup(statement: re.Match[str]) -> str:
    if not statement["names"]:
        return ""
    names = statement["names"].replace(" as ", ": ")
    return f'const {names} = modules["{statement["file"]}"];'
