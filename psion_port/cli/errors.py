"""The two ways in which a command ends badly. Each is one line on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

PROGRAM = "psion-port"


class WrongCall(Exception):
    """The command line, or a key given to `script`, makes no sense."""


class Failure(Exception):
    """The call is right, but cannot be carried out."""


@contextmanager
def reading_input() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        raise Failure("standard input is not UTF-8: save it or send it in that encoding") from error


def complain(cause: object) -> None:
    print(f"{PROGRAM}: {' '.join(str(cause).splitlines())}", file=sys.stderr)
