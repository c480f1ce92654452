"""Remakes the coaches' solutions, or solves a drive's house rules so that Farkle's coach is exact."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for, folder
from psion_port.hosts.desktop.drive import FolderDrive


def declare(parser: ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "--out", type=folder, metavar="DIR", help="where to write (default: over the installed solutions)"
    )
    what.add_argument(
        "--house", action="store_true", help="solve the drive's house rules, and keep the solution on it"
    )
    add_data_dir(parser)


def run(options: Namespace) -> None:
    # The solvers' products are too small to share out, so NumPy's further threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if options.house:
        _solve_house(drive_for(options))
    elif options.data_dir:
        raise WrongCall("--data-dir goes with --house: the other solutions are not kept on a drive")
    else:
        with _needing_numpy():
            from psion_port.solve.remake import remake_solutions
        remake_solutions(options.out)


def _solve_house(drive: FolderDrive) -> None:
    from psion_port.apps.farkle import save, solution_files
    from psion_port.files.bits import Damaged
    from psion_port.files.format import NewerFormat
    from psion_port.files.savefile import change_file
    from psion_port.games.farkle import house, solutions
    from psion_port.games.farkle.rules import house_rules

    try:
        data = drive.read(save.FORMAT.name, save.FORMAT.most_bytes + 1)
        saved = save.FORMAT.blank if data is None else save.FORMAT.decode(data)
    except (Damaged, NewerFormat) as error:
        raise Failure(f"cannot tell the house rules: {save.FORMAT.name} is damaged or too new") from error
    rules = house_rules(saved.house_rules)
    print(f"House rules: {house.spell(saved.house_rules)}")
    if solutions.is_shipped(rules):
        print("These are the defaults, which come solved. The coach is already exact.")
        return
    form = solution_files.format_for(rules)
    if form.peek(drive):
        print(f"These are solved, in {form.name}. The coach is already exact.")
        return
    with _needing_numpy():
        from psion_port.solve.remake import solve_farkle
    content, check_values = solve_farkle(rules, form.name)
    if trouble := change_file(drive, form, complain, lambda _: content):
        raise Failure(f"cannot keep the solution: {trouble}")
    print(f"Wrote {form.name} on the drive ({len(content):,} bytes). The coach is now exact for two players.")
    print(*check_values, sep="\n")


@contextmanager
def _needing_numpy() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Failure(
            f"solving needs {error.name}, from the [solve] extra: run pip install 'numpy>=2' tqdm"
        ) from error
