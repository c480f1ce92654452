"""A saved file that loses nothing: it is set aside if damaged, and merged if another window wrote."""

from collections.abc import Callable
from itertools import count
from typing import Generic, TypeVar

from psion_port.files.bits import Damaged
from psion_port.files.format import Format, NewerFormat
from psion_port.machine.drive import Drive, NotAFile

T = TypeVar("T")

LOCK_SECONDS = 1.0


class SaveFile(Generic[T]):
    """Change `value`, then call `sync`."""

    def __init__(self, drive: Drive, form: Format[T], warn: Callable[[str], None]) -> None:
        self._drive, self._format, self._warn = drive, form, warn
        self.value = form.blank
        # Why the last `sync` failed, if it did.
        self.trouble = ""
        # What was last seen on the drive.
        self._seen = form.blank
        self._seen_bytes: bytes | None = None

    @property
    def unsaved(self) -> bool:
        return self.value != self._seen

    @property
    def warning(self) -> str:
        return f"Cannot save: {self.trouble}. {self._format.at_stake} will be lost when you leave."

    def sync(self, patience: float = LOCK_SECONDS) -> None:
        """Takes in what other windows have saved, and writes this one's changes, if it has any."""
        name = self._format.name
        try:
            # Files are replaced whole, so just reading needs no lock.
            if not self._take_in() or self.unsaved:
                with self._drive.locked(patience):
                    self._write()
            self.trouble = ""
        except NewerFormat:
            self.trouble = f"{name} is from a newer version"
        except OverflowError:
            self.trouble = f"{name} can hold no more"
        except OSError as error:
            self.trouble = self._drive.explain(error)

    def copy_to(self, drive: Drive) -> None:
        change_file(drive, self._format, self._warn, lambda _: self.value)

    def _write(self) -> None:
        if not self._take_in():
            self._set_aside()
        if self.unsaved:
            data = self._format.encode(self.value)
            if self._format.spare and len(data) > len(self._seen_bytes or b""):
                self._drive.require_room(len(data) + self._format.spare)
            self._drive.write(self._format.name, data)
            self._seen, self._seen_bytes = self.value, data

    def _take_in(self) -> bool:
        """Says whether the file is sound."""
        try:
            data = self._drive.read(self._format.name, self._format.most_bytes + 1)
            if data is None:
                self._forget()
            elif data != self._seen_bytes:
                theirs = self._format.decode(data)
                self.value = self._format.merge(self._seen, self.value, theirs)
                self._seen, self._seen_bytes = theirs, data
        except (Damaged, NotAFile):
            return False
        return True

    def _set_aside(self) -> None:
        name = self._format.name
        names = (f"{name}.bad{number if number > 1 else ''}" for number in count(1))
        free = next(candidate for candidate in names if not self._drive.exists(candidate))
        self._drive.rename(name, free)
        self._forget()
        self._warn(f"Cannot read {name}: set aside as {free}")

    def _forget(self) -> None:
        """With the file gone, all that this window has is unsaved."""
        self._seen, self._seen_bytes = self._format.blank, None


def change_file(drive: Drive, form: Format[T], warn: Callable[[str], None], change: Callable[[T], T]) -> str:
    """For a file that is not open. Returns why the change did not reach the drive, if it did not."""
    file = SaveFile(drive, form, warn)
    file.sync()
    file.value = change(file.value)
    file.sync()
    return file.trouble
