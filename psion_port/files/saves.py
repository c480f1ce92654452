"""All the files that one window has open. It tells of an outage once, and tries again until it is over."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from psion_port.files.format import Format
from psion_port.files.savefile import LOCK_SECONDS, SaveFile
from psion_port.machine.clock import NEVER, Clock
from psion_port.machine.drive import Drive

T = TypeVar("T")

RETRY_SECONDS = 2


class Saves:
    def __init__(self, drive: Drive, clock: Clock, warn: Callable[[str], None]) -> None:
        self._drive, self._clock, self._warn = drive, clock, warn
        self._files: dict[str, SaveFile[Any]] = {}
        # A failed save is tried again at this time.
        self.due = NEVER

    @property
    def trouble(self) -> str:
        """Returns why the games cannot be saved just now, or nothing if they can."""
        return next((file.trouble for file in self._files.values() if file.trouble), "")

    def open(self, form: Format[T]) -> SaveFile[T]:
        if form.name not in self._files:
            self._files[form.name] = SaveFile(self._drive, form, self._warn)
            self._sync([self._files[form.name]])
        return self._files[form.name]

    def refresh(self) -> None:
        """Takes in what other windows have saved."""
        self._sync(self._files.values())

    def write(self) -> None:
        unsaved = [file for file in self._files.values() if file.unsaved]
        # A kill between two writes must not leave a file without what it needs from the other.
        self._sync(sorted(unsaved, key=lambda file: not file.serves_another))

    def copy_unsaved_to(self, drive: Drive) -> None:
        for file in self._files.values():
            if file.unsaved:
                file.copy_to(drive)

    def _sync(self, files: Iterable[SaveFile[Any]]) -> None:
        known = self._troubles()
        for file in files:
            # After one wait in vain, no move waits again.
            file.sync(0 if self._troubles() else LOCK_SECONDS)
        troubles = self._troubles()
        for trouble in sorted(troubles - known):
            self._warn(trouble)
        if known and not troubles:
            self._warn("Saving works again")
        waiting = any(file.trouble and file.unsaved for file in self._files.values())
        self.due = self._clock.now + RETRY_SECONDS if waiting else NEVER

    def _troubles(self) -> set[str]:
        return {file.warning for file in self._files.values() if file.trouble}
