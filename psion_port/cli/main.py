"""The command line."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from psion_port.cli.arguments import PROGRAM, WrongCall, parse

# Each command imports what it needs, which keeps the window's start short and `--help` free of Pyxel.
if TYPE_CHECKING:
    from psion_port.machine.drive import Drive
    from psion_port.machine.keys import Key
    from psion_port.shell.events import Click
    from psion_port.shell.shell import Shell


_STARTED = "_PSION_PORT_STARTED"


class Failure(Exception):
    """A right call that cannot be carried out."""


def main() -> int:
    try:
        command, options = parse(sys.argv[1:])
        {"play": _play, "script": _script, "register": _register, "build": _build, "solve": _solve}[command](
            options
        )
    except WrongCall as error:
        return _complain(error, 2)
    except BrokenPipeError:
        # Python flushes standard output again as it exits, which would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (Failure, ImportError) as error:
        return _complain(error, 1)
    except OSError as error:
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else error, 1)
    except KeyboardInterrupt:
        return 130
    return 0


def _complain(cause: object, status: int) -> int:
    print(f"{PROGRAM}: {' '.join(str(cause).splitlines())}", file=sys.stderr)
    return status


def _disk(options: Namespace) -> "Drive":
    from psion_port.hosts.desktop.drive import FolderDrive, default_folder

    return FolderDrive(options.data_dir or default_folder())


def _shell(options: Namespace, drive: "Drive", faces: str = "") -> "Shell":
    from psion_port.apps import PROGRAMS
    from psion_port.machine.dice import DiceCup
    from psion_port.machine.machine import Machine
    from psion_port.shell.events import Start
    from psion_port.shell.shell import Shell

    start = Start(
        options.game,
        players=tuple(options.players or ()),
        limit=options.limit or 0,
        level=options.level or "",
    )
    shell = Shell(Machine(drive, DiceCup(options.seed, map(int, faces))), PROGRAMS, start)
    shell.case_shown &= not options.bare
    return shell


def _play(options: Namespace) -> None:
    from psion_port.hosts.desktop import window as desktop

    # Pyxel's Alt-R runs this command line again, which must not replace the game in progress.
    if _STARTED in os.environ:
        options.players = options.limit = options.seed = None
    os.environ[_STARTED] = "1"
    try:
        desktop.open_window(_shell(options, _disk(options)), options.scale).run()
    except desktop.NoDisplay as error:
        raise Failure(error) from error


def _script(options: Namespace) -> None:
    from psion_port.hosts.headless import png, script
    from psion_port.hosts.shared import shades
    from psion_port.machine.drive import MemoryDrive

    events: Iterable[Key | Click]
    try:
        if options.keys is None and sys.stdin:
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")  # type: ignore[union-attr]
            events = map(script.parse_key, script.words_from(sys.stdin))
        else:
            # All are checked first, so that a wrong call changes nothing.
            events = [script.parse_key(word) for word in (options.keys or "").split()]
        shell = _shell(options, _disk(options) if options.data_dir else MemoryDrive(), options.dice)
        script.run(shell, events, sys.stdout)
    except script.UnknownKey as error:
        raise WrongCall(error) from error
    if options.png:
        options.png.write_bytes(png.encode(shell.machine.lcd, shades.lcd_colours(shell.settings)))


def _register(options: Namespace) -> None:
    from psion_port.apps.farkle import save as farkle
    from psion_port.apps.shared.saved import OWNER_LENGTH
    from psion_port.apps.shared.shareware import register
    from psion_port.apps.yahtzee import save as yahtzee
    from psion_port.machine.charset import fit_name

    name = fit_name(options.name, OWNER_LENGTH)
    if not name.strip("? "):
        raise WrongCall("NAME needs at least one letter of code page 850, the Psion's character set")
    drive, warnings = _disk(options), list[str]()
    troubles = [
        register(drive, yahtzee.FORMAT, name, warnings.append),
        register(drive, farkle.FORMAT, name, warnings.append),
    ]
    if any(troubles):
        drive_folder = options.data_dir or "the folder of drive M:"
        raise Failure(f"not registered: {drive_folder} cannot be written, or a newer version saved its files")
    for warning in warnings:
        _complain(warning, 0)
    changed = f" (the Psion keeps {OWNER_LENGTH} characters of code page 850)" * (name != options.name)
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    print(f"Yahtzee and Farkle are registered to {name}{changed}")


def _build(options: Namespace) -> None:
    from psion_port.cli import packager as build

    for path in build.build(options.out, options.pyxel_version or build.WEB_RUNTIME):
        print(f"{path} ({path.stat().st_size:,} bytes)")


def _solve(options: Namespace) -> None:
    try:
        from psion_port.solve.remake import remake_solutions
    except ImportError as error:
        raise Failure(f"solving needs {error.name}: install psion-port with its [solve] extra") from error
    remake_solutions(options.out)
