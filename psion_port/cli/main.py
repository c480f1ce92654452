"""Runs the command that is named, and turns each way that it can end into a status."""

import errno
import os
import signal
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from typing import NoReturn

from psion_port.cli.commands import COMMANDS, DEFAULT
from psion_port.cli.errors import PROGRAM, Failure, WrongCall, complain

# By custom, a process that a signal ends has this status plus the signal's number.
_SIGNALLED = 128


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        has_spare_word = message.startswith(("unrecognized arguments", "argument game"))
        if has_spare_word and "--players" in sys.argv:
            message += ". Give --players as one word, such as Ann,Bob, or in quotes"
        raise WrongCall(message)


def main() -> int:
    _prepare_streams()
    _unwind_on_signals()
    try:
        _run(sys.argv[1:])
    except WrongCall as error:
        complain(error)
        return 2
    except (Failure, ImportError) as error:
        complain(error)
        return 1
    except OSError as error:
        if _is_closed_pipe(error):
            return 0
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        return 1
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
    return 0


def _run(words: list[str]) -> None:
    if words and words[0] in COMMANDS:
        name, *words = words
        call = f"{PROGRAM} {name}"
    else:
        name, call = DEFAULT, PROGRAM
    command = import_module(f"psion_port.cli.commands.{name}")
    parser = _Parser(
        call, description=command.__doc__, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
    )
    command.declare(parser)
    try:
        command.run(parser.parse_args(words))
    finally:
        _flush()


def _prepare_streams() -> None:
    """Makes a closed stream an empty one, and turns a letter that the output's encoding lacks into `?`."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        getattr(sys, name).reconfigure(errors="replace")
    if not sys.stdin.isatty():
        # Windows would read a pipe in its old code page, and its programs may start with a byte-order mark.
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict")  # type: ignore[union-attr]


def _unwind_on_signals() -> None:
    """Makes a command that is told to stop tidy up, as it does after Ctrl-C."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(_SIGNALLED + number))


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes again as it exits, which would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_has_it = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_windows_has_it
