"""The two ways in which a command ends badly. Each is one line on standard error."""

import sys

PROGRAM = "psion-port"


class WrongCall(Exception):
    """The command line, or a key given to `script`, makes no sense."""


class Failure(Exception):
    """The call is right, but cannot be carried out."""


def complain(cause: object) -> None:
    print(f"{PROGRAM}: {' '.join(str(cause).splitlines())}", file=sys.stderr)
