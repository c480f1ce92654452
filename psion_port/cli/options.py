"""The options that several commands share: where drive M: is, and what to start."""

import os
import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from psion_port.apps import PROGRAMS
from psion_port.cli.errors import WrongCall
from psion_port.games import Refused, kinds
from psion_port.games.farkle import house
from psion_port.games.farkle.rules import ALL_LIMITS, HOUSE, LIMITS, RULE_SETS
from psion_port.games.seats import Level
from psion_port.hosts.desktop.drive import FolderDrive, default_folder
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import Drive
from psion_port.shell.events import Start

if TYPE_CHECKING:
    from psion_port.shell.shell import Shell

GAMES = [program.name for program in PROGRAMS if program.name != "system"]

_USUAL_DRIVE = "PSION_PORT_DATA, or ~/.pyxel/psion-port"
_LARGEST_SCALE = 16
_TABLE_OPTIONS = ("players", "real_dice", "rules", "house", "limit", "level")


def add_data_dir(parser: ArgumentParser, default: str = _USUAL_DRIVE) -> None:
    about = f"the folder that is drive M: (default: {default})"
    parser.add_argument("--data-dir", type=folder, metavar="DIR", help=about)


def drive_for(options: Namespace) -> FolderDrive:
    return FolderDrive(options.data_dir or default_folder())


def add_start_options(parser: ArgumentParser, window: bool = False, drive: str = _USUAL_DRIVE) -> None:
    """Adds the options of a start. A command with no window takes the window's too, and ignores them."""
    add = parser.add_argument
    add("game", nargs="?", choices=GAMES, help="the game to open")
    add("--players", type=_names, default=(), metavar="A,B,...", help="start a new game with these players")
    add("--rules", default="", metavar="NAME", help="start a new game under these rules, such as boxed")
    add(
        "--house", type=_house, metavar="RULE=VALUE,...", help="change Farkle's house rules, and play by them"
    )
    limits = sorted(ALL_LIMITS)
    add("--limit", type=int, choices=limits, default=0, metavar="N", help="start a new Farkle game to N")
    add("--level", choices=[level.name.lower() for level in Level], default="", help="how COMPUTER plays")
    add("--real-dice", action="store_true", help="start a new game whose people throw real dice")
    add("--daily", type=_date, nargs="?", const="", metavar="YYYY-MM-DD", help="open Yahtzee's daily game")
    add("--seed", type=int, metavar="N", help="make the dice repeatable")
    add_data_dir(parser, drive)
    add("--scale", type=_scale, metavar="N", help="window pixels to one Psion pixel" if window else SUPPRESS)
    add("--bare", action="store_true", help="show the 480x160 LCD alone" if window else SUPPRESS)


def start_for(options: Namespace, drive: Drive | None = None) -> Start:
    """Returns what the options ask to start. The drive is for a command that does not use the usual one."""
    given = [name for name in _TABLE_OPTIONS if getattr(options, name)]
    flag = f"--{given[0].replace('_', '-')}" if given else ""
    if options.daily is not None:
        for game in (options.game, options.daily):
            if game in GAMES and game != "yahtzee":
                raise WrongCall(f"--daily is for yahtzee, not {game}")
        if given:
            raise WrongCall(f"{flag} does not go with --daily, which is one player's game by set rules")
        return Start("yahtzee", "daily", date="" if options.daily in GAMES else options.daily)
    game = options.game or ("farkle" if given else "system")
    if given and game not in kinds.NAMES:
        raise WrongCall(f"{flag} is for a game, not {game}")
    for name in ("limit", "house"):
        if name in given and game != "farkle":
            raise WrongCall(f"--{name} is for farkle, not {game}")
    if options.players:
        _check_count(options.players, game)
    start = Start(game, **{name: getattr(options, name) for name in given})
    if start.house:
        if start.rules not in ("", HOUSE.name):
            raise WrongCall(f"--house does not go with --rules {start.rules}")
        start = start._replace(rules=HOUSE.name)
    if start.rules:
        _check_rules(start.rules, game)
    if start.limit and start.limit not in LIMITS:
        _check_limit(start, drive or drive_for(options))
    return start


def start_shell(start: Start, drive: Drive, seed: int | None, faces: Iterable[int] = ()) -> "Shell":
    from psion_port.machine.machine import Machine
    from psion_port.shell.shell import Shell

    return Shell(Machine(drive, DiceCup(seed, faces)), PROGRAMS, start)


def folder(text: str) -> Path:
    path = Path(os.path.expanduser(text))
    if not text or any(os.path.exists(part) and not os.path.isdir(part) for part in (path, *path.parents)):
        raise ArgumentTypeError(f"{text!r} is not a folder")
    return path


def _check_count(names: tuple[str, ...], game: str) -> None:
    counts = kinds.named(game).player_counts
    if len(names) not in counts:
        wanted = f"{counts[0]} to {counts[-1]} names between commas"
        raise WrongCall(f"--players for {game} takes {wanted}, not {len(names)}")


def _check_rules(name: str, game: str) -> None:
    names = kinds.named(game).rule_names
    if name not in names:
        raise WrongCall(f"{game} has no {name} rules: choose from {', '.join(names)}")


def _check_limit(start: Start, drive: Drive) -> None:
    """Refuses a limit that the new game's rules lack. Unless they are given, they are the last ones used."""
    from psion_port.apps.farkle import save

    name = start.rules or save.FORMAT.peek(drive).seating.rules
    if start.limit not in RULE_SETS[name].limits:
        having = " or ".join(each.name for each in RULE_SETS.values() if start.limit in each.limits)
        raise WrongCall(f"the {name} rules have no --limit {start.limit}: it needs --rules {having}")


def _house(text: str) -> str:
    try:
        if not house.parse_changes(text):
            raise Refused(f"name a rule, as in ones=300: choose from {', '.join(house.VALUES)}")
    except Refused as error:
        raise ArgumentTypeError(str(error)) from error
    return text


def _names(text: str) -> tuple[str, ...]:
    """Splits a list of names as people write one. A spare comma seats nobody."""
    names = tuple(filter(None, map(str.strip, re.split("[,;，；、\t\n]", text))))
    if not names:
        raise ArgumentTypeError(f"{text!r} has no name in it: give names such as Ann,Bob")
    return names


def _date(text: str) -> str:
    """Checks a date. An empty one is today, as is the game's name in `--daily yahtzee`."""
    with suppress(ValueError):
        if text in ("", *GAMES) or date.fromisoformat(text).isoformat() == text:
            return text
    raise ArgumentTypeError(f"{text!r} is not a date such as 1997-03-28")


def _scale(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= _LARGEST_SCALE):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {_LARGEST_SCALE}")
    return int(text)
