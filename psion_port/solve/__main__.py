"""`python -m psion_port.solve` remakes the shipped tables."""

from argparse import ArgumentParser
from pathlib import Path

from psion_port.solve.remake import remake_tables


def main() -> None:
    parser = ArgumentParser(prog="python -m psion_port.solve", description="Remakes the coaches' tables.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write here, not over the shipped files")
    try:
        remake_tables(parser.parse_args().out)
    except OSError as error:
        parser.exit(2, f"Cannot write {error.filename}: {error.strerror}\n")


if __name__ == "__main__":
    main()
