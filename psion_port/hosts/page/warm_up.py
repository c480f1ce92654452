"""Loads and rehearses all the code before the first frame, in steps between which a page can show progress.

This module imports little itself, since importing is most of the work.
"""

from collections.abc import Callable
from functools import cache, partial
from importlib import import_module

# Each of these brings in a layer or two, and they take about as long as each other.
_MODULES = ("machine.machine", "ui.dialog", "shell.shell", "hosts.shared.window", "hosts.page.start")


@cache
def steps() -> list[Callable[[], object]]:
    """Returns the steps that are still to be taken."""
    from psion_port.apps import PROGRAMS

    imports = [partial(import_module, f"psion_port.{name}") for name in _MODULES]
    apps = [entry.load for program in PROGRAMS for entry in program.entries]
    return [*imports, *apps, *(partial(_rehearse, program.name) for program in PROGRAMS)]


def take_step() -> int:
    """Takes the next step, if there is one, and returns how many are left."""
    if steps():
        steps().pop(0)()
    return len(steps())


def _rehearse(name: str) -> None:
    from psion_port.hosts.shared import rehearsal

    rehearsal.play(name)
