"""Registers every game."""

from argparse import ArgumentParser, Namespace

from psion_port.apps import PROGRAMS
from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for
from psion_port.games import kinds
from psion_port.machine.charset import fit_name


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    add_data_dir(parser)


def run(options: Namespace) -> None:
    from psion_port.apps.shared.saved import OWNER_LENGTH
    from psion_port.apps.shared.shareware import register

    name = fit_name(options.name, OWNER_LENGTH)
    if not name.strip("? "):
        raise WrongCall("NAME needs at least one letter of code page 850, the Psion's character set")
    drive = drive_for(options)
    troubles = {}
    for program in PROGRAMS:
        if program.name in kinds.NAMES:
            # The file of a game's first app holds its registration.
            form = program.entries[0].load().formats[0]
            troubles[kinds.named(program.name).title] = register(drive, form, name, complain)
    if any(troubles.values()):
        outcomes = (
            f"{game} is not registered: {trouble}" if trouble else f"{game} is registered to {name}"
            for game, trouble in troubles.items()
        )
        raise Failure(". ".join(outcomes))
    changed = "" if name == options.name else f" (the Psion keeps {OWNER_LENGTH} characters of code page 850)"
    *others, last = troubles
    print(f"{', '.join(others)} and {last} are registered to {name}{changed}")
