"""Which name the System screen highlights, and how keys move that."""

from collections.abc import Callable, Sequence

from psion_port.machine.keys import Key
from psion_port.shell.programs import AppEntry, Program
from psion_port.ui.lists import next_match


class Highlight:
    """It stops at the edges, and each program's list keeps its own place, as on the machine."""

    def __init__(self, installed: Callable[[], Sequence[Program]]) -> None:
        self._installed = installed
        self._column = 0
        self._rows: dict[str, int] = {}

    @property
    def place(self) -> tuple[Program, AppEntry]:
        programs = self._installed()
        program = programs[min(self._column, len(programs) - 1)]
        return program, program.entries[self._rows.get(program.name, 0)]

    def go_to(self, program_name: str, entry_name: str) -> None:
        """Moves to a name, if that is on the screen."""
        for column, program in enumerate(self._installed()):
            for row, entry in enumerate(program.entries):
                if (program.name, entry.name) == (program_name, entry_name):
                    self._column, self._rows[program.name] = column, row

    def press(self, key: Key) -> None:
        programs, (program, entry) = self._installed(), self.place
        column, last_column = programs.index(program), len(programs) - 1
        row, last_row = program.entries.index(entry), len(program.entries) - 1
        columns = {"left": column - 1, "right": column + 1, "home": 0, "end": last_column}
        rows = {"up": row - 1, "down": row + 1, "page-up": 0, "page-down": last_row}
        if key.chord in columns:
            self._column = min(max(columns[key.chord], 0), last_column)
        elif key.chord in rows:
            self._rows[program.name] = min(max(rows[key.chord], 0), last_row)
        elif len(key.chord) == 1:
            places = [(each.name, listed.name) for each in programs for listed in each.entries]
            here = places.index((program.name, entry.name))
            self.go_to(*places[next_match([name for _, name in places], here, key.name)])
