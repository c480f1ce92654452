"""Runs the machine with no window, and prints a line of JSON at the start and after each key."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from psion_port.cli.errors import WrongCall, reading_input
from psion_port.cli.options import add_start_options, drive_for, start_for, start_shell
from psion_port.machine.drive import MemoryDrive
from psion_port.shell.events import Press


def declare(parser: ArgumentParser) -> None:
    add_start_options(parser, drive="none, and nothing is saved")
    add = parser.add_argument
    add("--keys", metavar='"KEY ..."', help="keys to press (default: read them from standard input)")
    add("--dice", type=_faces, default="", metavar="DIGITS", help="the faces of the first dice thrown")
    add("--moves", action="store_true", help="list every legal move, with its keys, on each line")
    add("--png", type=_new_file, metavar="FILE", help="save the last LCD")


def run(options: Namespace) -> None:
    drive = drive_for(options) if options.data_dir else MemoryDrive()
    start = start_for(options, drive)._replace(replaces=True)
    from psion_port.hosts.headless import png, script
    from psion_port.hosts.shared import shades

    presses: Iterable[Press]
    try:
        if options.keys is None:
            presses = map(script.parse_key, script.words_from(sys.stdin))
        else:
            # All are checked first, so that a wrong call changes nothing.
            presses = [script.parse_key(word) for word in options.keys.split()]
        with closing(start_shell(start, drive, options.seed, options.dice)) as shell, reading_input():
            script.run(shell, presses, sys.stdout, options.moves)
    except script.UnknownKey as error:
        raise WrongCall(error) from error
    if options.png:
        options.png.write_bytes(png.encode(shell.machine.lcd, shades.lcd_colours(shell.settings)))


def _faces(text: str) -> list[int]:
    faces = re.sub(r"[\s,]", "", text)
    if wrong := re.search("[^1-6]", faces):
        raise ArgumentTypeError(f"{wrong[0]!r} is not a face from 1 to 6")
    return [int(face) for face in faces]


def _new_file(text: str) -> Path:
    path = Path(text)
    if path.is_dir() or not path.parent.is_dir():
        raise ArgumentTypeError(f"{text!r} is not a file in a folder that exists")
    return path
