"""Registers both games."""

from argparse import ArgumentParser, Namespace

from psion_port.cli.errors import Failure, WrongCall, complain
from psion_port.cli.options import add_data_dir, drive_for
from psion_port.machine.charset import fit_name


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")
    add_data_dir(parser)


def run(options: Namespace) -> None:
    from psion_port.apps.farkle import save as farkle
    from psion_port.apps.shared.saved import OWNER_LENGTH
    from psion_port.apps.shared.shareware import register
    from psion_port.apps.yahtzee import save as yahtzee

    name = fit_name(options.name, OWNER_LENGTH)
    if not name.strip("? "):
        raise WrongCall("NAME needs at least one letter of code page 850, the Psion's character set")
    drive = drive_for(options)
    troubles = {
        "Yahtzee": register(drive, yahtzee.FORMAT, name, complain),
        "Farkle": register(drive, farkle.FORMAT, name, complain),
    }
    if any(troubles.values()):
        outcomes = (
            f"{game} is not registered: {trouble}" if trouble else f"{game} is registered to {name}"
            for game, trouble in troubles.items()
        )
        raise Failure(". ".join(outcomes))
    changed = "" if name == options.name else f" (the Psion keeps {OWNER_LENGTH} characters of code page 850)"
    print(f"Yahtzee and Farkle are registered to {name}{changed}")
