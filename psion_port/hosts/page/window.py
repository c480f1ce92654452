"""The machine in our web page, whose script hands over the browser's events and lays out the picture."""

import gc
import json
from typing import Any

from psion_port.apps import PROGRAMS
from psion_port.hosts.case import layout
from psion_port.hosts.page.drive import BrowserDrive
from psion_port.hosts.shared import hostkeys
from psion_port.hosts.shared.window import Window, init_pyxel
from psion_port.machine.dice import DiceCup
from psion_port.machine.drive import MemoryDrive
from psion_port.machine.geometry import Rect
from psion_port.machine.keys import Key
from psion_port.machine.machine import Machine
from psion_port.shell.events import Start, SwitchCase
from psion_port.shell.shell import Shell

_NAMES = {
    "Escape": "esc",
    "Backspace": "delete",
    "PageUp": "page-up",
    "PageDown": "page-down",
    "F2": "system",
    "F4": "diamond",
    "F9": "menu",
    "F10": "help",
    "Alt": "psion",
    **{f"Arrow{way}": way.lower() for way in ("Up", "Down", "Left", "Right")},
    **{key: key.lower() for key in ("Enter", "Tab", "Delete", "Home", "End", "F1", "Shift", "Control")},
}
_PUNCTUATION = {"Comma": ",", "Period": ".", "Backquote": "menu"}


def open_page() -> "PageWindow":
    # Always the whole case, since Pyxel 2.6.2 cannot resize. For the LCD alone, the page crops it.
    init_pyxel(layout.CASE, 1)
    # Compiling a game and making its glyphs would stall the frame that opens it, so rehearse each one now.
    for program in PROGRAMS:
        Shell(Machine(MemoryDrive(), DiceCup()), PROGRAMS, Start(program.name)).redraw()
    # Any earlier, and Pyxel's `init` would ask the server for this module's source.
    import js

    # A full collection that went through all those modules would stall a frame too.
    gc.freeze()
    return PageWindow(Shell(Machine(BrowserDrive(js), DiceCup()), PROGRAMS), js.psionPage)


class PageWindow(Window):
    def __init__(self, shell: Shell, page: Any) -> None:
        super().__init__(shell, layout.CASE)
        self._page, self._take_events = page, page.takeEvents
        self._told: tuple[bool, bool] | None = None

    def read_input(self) -> None:
        events = self._take_events()
        for event in json.loads(events) if events else ():
            match event:
                case ["down", key, code, key_code, alt, control]:
                    if translated := translate(key, code, key_code, alt, control):
                        self.controls.press(translated, code)
                case ["up", code]:
                    self.controls.release(code)
                case ["text", text]:
                    self.controls.type_text(text)
                case ["point", x, y]:
                    self.controls.point(x, y)
                case ["lift"]:
                    self.controls.lift()
                case ["blur"]:
                    self.controls.release_all()
                case ["case"]:
                    self.shell.post(SwitchCase())
                case ["open", program] if program in self.shell.programs:
                    self.shell.post(Start(program))

    def present(self, changed: list[Rect]) -> None:
        self.copy_to_screen(changed)
        state = self.shell.case_shown, self.shell.takes_text
        if state != self._told:
            self._told = state
            self._page.show(*(layout.CASE if state[0] else layout.LCD), *state)


def translate(key: str, code: str, key_code: int, alt: bool, control: bool) -> Key | None:
    """From the fields of a browser's key event."""
    text = key if len(key) == 1 else ""
    if code[:-1] in ("Digit", "Numpad"):
        # By place, so that the digit row works on AZERTY, and the keypad without Num Lock.
        name, text = code[-1], code[-1] if code.startswith("Numpad") else text
    elif key in _NAMES:
        name = _NAMES[key]
    elif text and text.isascii() and (text.isalpha() or not alt):
        name = hostkeys.name_of(text)
    elif ord("A") <= key_code <= ord("Z"):
        # Option on a Mac, or another alphabet: the old key code still has the layout's Latin letter.
        name = chr(key_code).lower()
    elif alt and code[:-1] == "Key":
        # Option-N is a dead key, which has no key code either.
        name = code[-1].lower()
    elif alt and code in _PUNCTUATION:
        name = _PUNCTUATION[code]
    elif text:
        name = hostkeys.name_of(text)
    else:
        return None
    return hostkeys.key_for(name, text, alt, control)
