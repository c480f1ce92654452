"""Reads and checks the command line."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import NoReturn

from psion_port import __version__
from psion_port.apps import PROGRAMS
from psion_port.games.farkle import rules

PROGRAM = "psion-port"
GAMES = [program.name for program in PROGRAMS if program.name != "system"]
LEVELS = ("easy", "good", "perfect")

_LARGEST_SCALE = 16
_DESCRIPTIONS = {
    "play": "A Psion Series 3a that plays Yahtzee and Farkle.",
    "script": "Runs the machine with no window, and prints a line of JSON at the start and after each key.",
    "register": "Registers both games.",
    "build": "Writes psion-port.pyxapp and psion-port.html.",
    "solve": "Remakes the coaches' tables.",
}


class WrongCall(Exception):
    pass


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(message)


def parse(words: list[str]) -> tuple[str, Namespace]:
    """The command and its options. With no command named, it is `play`: the window."""
    named = bool(words) and words[0] in _DESCRIPTIONS and words[0] != "play"
    command = words[0] if named else "play"
    parser = _Parser(
        f"{PROGRAM} {command}" if named else PROGRAM, description=_DESCRIPTIONS[command], allow_abbrev=False
    )
    add = parser.add_argument
    if command == "play":
        parser.epilog = "Other commands, each with its own --help: script, register, build, solve."
        add("--version", action="version", version=f"{PROGRAM} {__version__}")
    if command in ("play", "script"):
        _add_machine_options(parser)
    if command == "script":
        add("--keys", metavar='"KEY ..."', help="keys to press (default: read them from standard input)")
        add("--dice", type=_faces, default="", metavar="DIGITS", help="the faces of the first dice thrown")
        add("--png", type=_new_file, metavar="FILE", help="save the last LCD")
    if command == "register":
        add("name", metavar="NAME")
    if command in ("play", "script", "register"):
        add(
            "--data-dir",
            type=_folder,
            metavar="DIR",
            help="the folder that is drive M: (also PSION_PORT_DATA)",
        )
    if command == "build":
        add("--out", type=_folder, default="dist", metavar="DIR", help="where to write (default: dist)")
        add("--pyxel-version", type=_version, metavar="X.Y.Z", help="the Pyxel runtime that the page loads")
    if command == "solve":
        add("--out", type=_folder, metavar="DIR", help="where to write (default: over the installed tables)")
    options = parser.parse_args(words[named:])
    if command in ("play", "script"):
        _choose_game(options)
    return command, options


def _add_machine_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", choices=GAMES, help="the game to open (default: the System screen)")
    add("--seed", type=int, metavar="N", help="make the dice repeatable")
    add("--scale", type=_scale, metavar="N", help="window pixels to one Psion pixel")
    add("--bare", action="store_true", help="show the 480x160 LCD alone")
    add("--players", type=_players, metavar="A,B,...", help="start a new Farkle game with these players")
    add("--limit", type=int, choices=rules.LIMITS, metavar="N", help="start a new Farkle game to this limit")
    add("--level", choices=LEVELS, help="how well Farkle's COMPUTER plays")


def _choose_game(options: Namespace) -> None:
    for_farkle = [name for name in ("players", "limit", "level") if getattr(options, name)]
    if for_farkle and options.game == "yahtzee":
        raise WrongCall(f"--{for_farkle[0]} is for farkle, not yahtzee")
    options.game = options.game or ("farkle" if for_farkle else "system")


def _scale(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= _LARGEST_SCALE):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_LARGEST_SCALE}")
    return int(text)


def _players(text: str) -> list[str]:
    names, counts = text.split(","), rules.PLAYER_COUNTS
    if len(names) not in counts:
        raise ArgumentTypeError(f"give {counts[0]} to {counts[-1]} names between commas, not {len(names)}")
    return names


def _faces(text: str) -> str:
    faces = re.sub(r"[\s,]", "", text)
    if wrong := re.search("[^1-6]", faces):
        raise ArgumentTypeError(f"{wrong[0]!r} is not a face from 1 to 6")
    return faces


def _folder(text: str) -> Path:
    path = Path(os.path.expanduser(text))
    if not text or any(part.exists() and not part.is_dir() for part in (path, *path.parents)):
        raise ArgumentTypeError(f"{text!r} is not a folder")
    return path


def _new_file(text: str) -> Path:
    path = Path(text)
    if path.is_dir() or not path.parent.is_dir():
        raise ArgumentTypeError(f"{text!r} is not a file in a folder that exists")
    return path


def _version(text: str) -> str:
    if not re.fullmatch(r"[0-9]+\.[0-9]+\.[0-9]+", text):
        raise ArgumentTypeError(f"{text!r} is not a version such as 2.6.2")
    return text
