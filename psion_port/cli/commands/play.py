"""A Psion Series 3a that plays Yahtzee and Farkle. With no game named, it opens on the System screen."""

import gc
import os
from argparse import ArgumentParser, Namespace
from functools import partial

from psion_port import __version__
from psion_port.cli.commands import COMMANDS
from psion_port.cli.errors import PROGRAM
from psion_port.cli.options import add_start_options, drive_for, start_for, start_shell
from psion_port.shell.events import Start

_STARTED = "_PSION_PORT_STARTED"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    add_start_options(parser, window=True)
    summaries = (f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser.epilog = "\n".join(["other commands, each with its own --help:", *summaries])


def run(options: Namespace) -> None:
    start, seed = start_for(options), options.seed
    # Nearly all that the start makes lasts for the whole run, so looking for garbage in it only costs time.
    gc.disable()
    from psion_port.hosts.desktop.opening import open_window

    # Pyxel's Alt-R runs this command line again, which must only reopen the game.
    if _STARTED in os.environ:
        start, seed = Start(start.program, start.entry, date=start.date), None
    os.environ[_STARTED] = "1"
    drive = drive_for(options)
    starting = partial(start_shell, start, drive, seed)
    window = open_window(drive, starting, options.scale, options.bare, start.program)
    gc.freeze()
    gc.enable()
    window.run()
