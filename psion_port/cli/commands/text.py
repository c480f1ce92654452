"""Plays in plain lines, with no window, on the same saves. Once it has started, type help."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from psion_port.cli.errors import reading_input
from psion_port.cli.options import add_start_options, drive_for, start_for, start_shell
from psion_port.shell.events import Start


def declare(parser: ArgumentParser) -> None:
    add_start_options(parser)


def run(options: Namespace) -> None:
    start = start_for(options)
    from psion_port.hosts.terminal import terminal

    with closing(start_shell(Start(), drive_for(options), options.seed)) as shell, reading_input():
        terminal.run(shell, start)
