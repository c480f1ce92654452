"""Starts the machine in a browser: in our page, or in one of Pyxel's own."""

import gc

import js
from pyodide.ffi import create_proxy

from psion_port.apps import PROGRAMS
from psion_port.hosts.case import layout
from psion_port.hosts.page import warm_up
from psion_port.hosts.page.drive import BrowserDrive
from psion_port.hosts.page.plain import PlainWindow
from psion_port.hosts.page.saves import SavesDialog
from psion_port.hosts.page.window import PageWindow
from psion_port.hosts.shared.window import Window, init_pyxel
from psion_port.machine.dice import DiceCup
from psion_port.machine.machine import Machine
from psion_port.shell.shell import Shell


def open_page() -> Window:
    # The screen is always the whole case, since Pyxel 2.6.2 cannot resize. Our page crops it to the LCD.
    init_pyxel(layout.CASE, 1)
    # Our own page has taken these steps already, behind its progress bar.
    while warm_up.take_step():
        pass
    # A full collection that went through all those modules would stall a frame too.
    gc.freeze()
    shell = Shell(Machine(BrowserDrive(js), DiceCup()), PROGRAMS)
    # A phone may end a page in the background with no word but the second.
    for last_chance in ("pagehide", "visibilitychange"):
        js.addEventListener(last_chance, create_proxy(lambda event: shell.close()))
    try:
        # Only our own page has this module: it is cart/page/bridge.js.
        import psion_page
    except ModuleNotFoundError:
        return PlainWindow(shell, js.document)
    psion_page.attachSaves(create_proxy(SavesDialog(shell)))
    return PageWindow(shell, psion_page)
