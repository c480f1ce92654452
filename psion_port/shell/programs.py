"""How a program is declared. A program is an icon on the System screen, with a list of apps under it."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from psion_port.shell.events import Start
from psion_port.shell.settings import Settings

# The command line lists the programs without loading the code that draws.
if TYPE_CHECKING:
    from psion_port.shell.app import App


class AppEntry(NamedTuple):
    name: str
    # As `module:Class`. An app's code loads when it is first opened, which keeps start-up short.
    app: str
    # Where it keeps a game in progress.
    file: str = ""
    # What follows the # in the page's address, where that is shorter than program-app.
    address: str = ""

    def load(self) -> type[App]:
        module, _, name = self.app.partition(":")
        app: type[App] = getattr(import_module(module), name)
        return app


class Program(NamedTuple):
    name: str
    # The first has the program's own name.
    entries: tuple[AppEntry, ...]
    # The name of the entry for a start that names none, or nothing for the first.
    choose: Callable[[Start, Settings], str] = lambda start, settings: ""
    # Keys that lead from its first screen through its usual work, which a page runs unseen as it loads.
    rehearsal: str = ""
    # The chord that opens it from the System screen, such as `psion-y`.
    hot_key: str = ""

    def entry_for(self, start: Start, settings: Settings) -> AppEntry:
        name = start.entry or self.choose(start, settings)
        return next((entry for entry in self.entries if entry.name == name), self.entries[0])
