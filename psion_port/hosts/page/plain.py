"""The machine in one of Pyxel's own pages: `pyxel app2html`, or the web launcher."""

from typing import Any

from psion_port.hosts.case import layout
from psion_port.hosts.desktop.input import DesktopInput
from psion_port.hosts.shared.window import Window
from psion_port.machine.geometry import Rect
from psion_port.shell.shell import Shell

# Pyxel hides the browser's pointer.
_POINTER = "<style>canvas { cursor: pointer !important; }</style>"


class PlainWindow(Window):
    def __init__(self, shell: Shell, document: Any) -> None:
        shell.case_shown = True
        super().__init__(shell, layout.CASE)
        self._input = DesktopInput(self.controls)
        document.head.insertAdjacentHTML("beforeend", _POINTER)

    def read_input(self) -> None:
        self._input.poll(self.view)

    def present(self, changed: list[Rect]) -> None:
        self.copy_to_screen(changed)
        if not self.shell.case_shown:
            self.shell.switch_case()
            self.shell.notices.inform("This page always shows the case")
