"""What the saved files of all the games say about who plays here, so that nobody types a name twice."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from importlib import import_module

from psion_port.apps.shared.saved import AnySaved, owner_of
from psion_port.games import seats
from psion_port.machine.charset import fit_name
from psion_port.shell.services import Services
from psion_port.ui.hints import Hint, Hints

# This is the name of a high score that nobody claimed.
NO_NAME = "Anonymous"


def owner_elsewhere(shell: Services, program: str) -> str:
    """Returns the name to which any program but this one is registered, or nothing."""
    others = [name for name in shell.program_names if name != program]
    return next(filter(None, map(owner_of, _saved_states(shell, others))), "")


def names_used(shell: Services) -> list[str]:
    """Returns the names that people have given at a table, for a high score or to register."""
    states = _saved_states(shell, shell.program_names)
    return [name for saved in states for name in saved.names_given if is_own_name(name)]


def past_names(shell: Services, length: int, taken: Iterable[str] = ()) -> list[str]:
    """Returns each name used before, once and cut to this length, except those that are taken."""
    names: dict[str, str] = {}
    unwanted = {name.upper() for name in taken}
    for name in (fit_name(name, length) for name in names_used(shell)):
        if name.upper() not in unwanted:
            names.setdefault(name.upper(), name)
    return list(names.values())


def names_to_offer(shell: Services, taken: Iterable[str]) -> list[str]:
    """Returns COMPUTER, and then each name used before that is not already at the table."""
    return [seats.COMPUTER, *filter(is_own_name, past_names(shell, seats.NAME_LENGTH, taken))]


def offers_hints(shell: Services, offers: Sequence[str], *others: Hint) -> Hints:
    """Returns the row under a name field that says what it offers."""
    has_computer, past = seats.COMPUTER in offers, list(filter(is_own_name, offers))
    whom = " and ".join([seats.COMPUTER] * has_computer + ["past names"] * bool(past))
    hints = Hints(Hint(f"Tab offers {whom}", "tab", f"Touch for {whom}"), *others)
    sentences = [f"Tab offers {whom}."]
    if shell.in_words:
        sentences = [f"Past names: {', '.join(past)}."] * bool(past)
    sentences += [f"The machine plays any seat named {seats.COMPUTER}."] * has_computer
    hints.words = " ".join(sentences)
    return hints


def is_own_name(name: str) -> bool:
    """Says whether a person chose this name, which is not so of COMPUTER or of a stand-in like Player 2."""
    stand_ins = ("", NO_NAME, *(seats.seat_name("", seat) for seat in range(9)))
    return name not in stand_ins and not seats.is_computer(name)


def _saved_states(shell: Services, programs: Iterable[str]) -> Iterator[AnySaved]:
    """Yields the state in each file of these programs' games. An app's code loads only if its file exists."""
    drive = shell.machine.drive
    for program in programs:
        for entry in import_module(f"psion_port.apps.{program}").PROGRAM.entries:
            # The file's own app tells of any trouble with the drive.
            with suppress(OSError):
                if entry.file and drive.exists(entry.file):
                    yield entry.load().formats[0].peek(drive)
