"""Writes psion-port.pyxapp and psion-port.html."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from psion_port.cli.options import folder


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=folder, default="dist", metavar="DIR", help="where to write (default: dist)")
    add("--pyxel-version", type=_version, metavar="X.Y.Z", help="the Pyxel runtime that the page loads")


def run(options: Namespace) -> None:
    from psion_port.cli import packager as build

    for path in build.build(options.out, options.pyxel_version or build.WEB_RUNTIME):
        print(f"{path} ({path.stat().st_size:,} bytes)")


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]+\.[0-9]+\.[0-9]+", text):
        raise ArgumentTypeError(f"{text!r} is not a version such as 2.6.2")
    return text
