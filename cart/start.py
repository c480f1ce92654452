"""Starts the cart, in a browser or in a window."""

import sys


def start_in_browser() -> None:
    # The hook of Pyxel's own page looks for missing modules on the server, slowly. The cart has them all.
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "ImportHook"]

    from psion_port.hosts.page.start import open_page

    open_page().run()


def start_in_window() -> None:
    from psion_port.apps import PROGRAMS
    from psion_port.hosts.desktop.drive import FolderDrive, default_folder
    from psion_port.hosts.desktop.opening import open_window
    from psion_port.machine.dice import DiceCup
    from psion_port.machine.machine import Machine
    from psion_port.shell.shell import Shell

    try:
        drive = FolderDrive(default_folder())
        open_window(drive, lambda: Shell(Machine(drive, DiceCup()), PROGRAMS)).run()
    except OSError as error:
        sys.exit(f"psion-port: {error}")


if sys.platform == "emscripten":
    start_in_browser()
else:
    start_in_window()
