"""Remakes the coaches' solutions."""

from argparse import ArgumentParser, Namespace

from psion_port.cli.errors import Failure
from psion_port.cli.options import folder


def declare(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=folder, metavar="DIR", help="where to write (default: over the installed solutions)"
    )


def run(options: Namespace) -> None:
    try:
        from psion_port.solve.remake import remake_solutions
    except ImportError as error:
        raise Failure(f"solving needs {error.name}: install psion-port with its [solve] extra") from error
    remake_solutions(options.out)
