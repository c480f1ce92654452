"""Opens the desktop window. This module imports little, so that the rest can load while OpenGL does."""

import atexit
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from psion_port.hosts.desktop import system
from psion_port.machine.drive import Drive
from psion_port.machine.geometry import Rect
from psion_port.shell import settings
from psion_port.shell.events import Start

if TYPE_CHECKING:
    from psion_port.hosts.desktop.window import DesktopWindow
    from psion_port.shell.shell import Shell


def open_window(
    drive: Drive,
    start_shell: Callable[[], "Shell"],
    scale: int | None = None,
    bare: bool = False,
    program: str = Start().program,
) -> "DesktopWindow":
    """Opens the window and only then starts the shell, since starting may replace a saved game.

    `program` is the one that it will open, which is worth loading in the meantime.
    """
    case_shown = settings.FORMAT.peek(drive).case and not bare
    # SDL then takes these as it does the close box, even while the window is hidden and no Python runs.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    with _silenced():
        screen = system.screen_size()
        with system.loading_opengl():
            from psion_port.hosts.desktop import window, zoom
            from psion_port.hosts.shared import rehearsal
            from psion_port.hosts.shared.window import init_pyxel
            from psion_port.ui.font import PSION

            rehearsal.draw_first_screen(program, drive)
        view, to_fill = window.view_for(case_shown), None if scale else screen
        size = zoom.size_for(view, to_fill)
        try:
            init_pyxel(Rect(0, 0, *size), 1 if to_fill else scale)
        except BaseException as error:  # A failure inside Pyxel is a Rust panic, which is not an Exception.
            raise system.NoWindow(f"it needs OpenGL 2.1, and Pyxel says: {str(error).strip()}") from error
    # With no desktop folder, Pyxel's Alt-1 leaves its screenshots in the working directory.
    with suppress(OSError):
        os.chdir(tempfile.gettempdir())
    shell = start_shell()
    shell.case_shown = case_shown
    if not case_shown:
        # The case's keys would have told of these.
        shell.notices.warn(f"F9 is Menu, F10 Help, F2 System, F4 ◆ and Alt {PSION}")
    # Pyxel's loop never returns, but it runs these on each of its ways out.
    atexit.register(shell.close)
    return window.DesktopWindow(shell, view, to_fill)


@contextmanager
def _silenced() -> Iterator[None]:
    """Hides what C libraries print, such as ALSA's complaints when there is no sound device."""
    streams = [stream.fileno() for stream in (sys.__stdout__, sys.__stderr__) if stream]
    saved = [os.dup(stream) for stream in streams]
    with open(os.devnull, "wb") as nowhere:
        for stream in streams:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in zip(streams, saved, strict=True):
            os.dup2(copy, stream)
            os.close(copy)
